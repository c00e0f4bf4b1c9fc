package primes

import (
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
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

func (p adapter) Picture(shown []string) *picture.Picture {
	digits := map[string]string{cellName(0): fmt.Sprint(p.Corner)}
	for _, feature := range shown {
		cell, digit, _ := strings.Cut(feature, "=")
		digits[cell] = digit
	}
	return drawPicture(func(cell int) string { return digits[cellName(cell)] })
}

// drawPicture draws the square, with its diagonals shaded.
func drawPicture(digitAt func(cell int) string) *picture.Picture {
	const size = 36
	out := picture.New(5*size, 5*size)
	for cell := range len(primes.Square{}) {
		row, col := float64(cell/5), float64(cell%5)
		fill := picture.Paper
		if row == col || row+col == 4 {
			fill = "#dce9f7"
		}
		out.Box(fill, picture.Ink, picture.Point{X: col * size, Y: row * size}, picture.Point{X: (col + 1) * size, Y: (row + 1) * size})
		out.Text(digitAt(cell), picture.Point{X: (col + 0.5) * size, Y: (row + 0.5) * size}, picture.Middle, 20, picture.Ink)
	}
	return out
}
