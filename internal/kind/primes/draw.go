package primes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// drawText draws the square in a grid.
func drawText(s primes.Square) string {
	var rows []string
	for at := 0; at < len(s); at += 5 {
		rows = append(rows, fmt.Sprintf("│ %d │ %d │ %d │ %d │ %d │\n", s[at], s[at+1], s[at+2], s[at+3], s[at+4]))
	}
	return "┌───┬───┬───┬───┬───┐\n" + strings.Join(rows, "├───┼───┼───┼───┼───┤\n") + "└───┴───┴───┴───┴───┘"
}

// drawPicture draws the square, with its diagonals shaded.
func drawPicture(at kind.Position, clashes []kind.Clash) *picture.Picture {
	const size = 36
	out := picture.New(5*size, 5*size)
	for cell := range len(primes.Square{}) {
		row, col := float64(cell/5), float64(cell%5)
		fill := picture.Paper
		if row == col || row+col == 4 {
			fill = "#dce9f7"
		}
		if slices.ContainsFunc(clashes, func(c kind.Clash) bool { return slices.Contains(c.Places, kind.Place(cell)) }) {
			fill = picture.Blush
		}
		out.Box(fill, picture.Ink, picture.Point{X: col * size, Y: row * size}, picture.Point{X: (col + 1) * size, Y: (row + 1) * size})
		if c, isFilled := at.At(kind.Place(cell)); isFilled {
			out.Text(kind.Digit(c.Value), picture.Point{X: (col + 0.5) * size, Y: (row + 0.5) * size}, picture.Middle, 20, picture.Ink)
		}
	}
	return out
}
