package primes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// drawText draws rows of digits in a grid.
func drawText(digits string, side int) string {
	rule := func(left, middle, right string) string {
		return left + strings.Repeat("───"+middle, side-1) + "───" + right
	}
	var rows []string
	for row := range strings.Lines(digits) {
		rows = append(rows, "│ "+strings.Join(strings.Split(strings.TrimSpace(row), ""), " │ ")+" │\n")
	}
	return rule("┌", "┬", "┐\n") + strings.Join(rows, rule("├", "┼", "┤\n")) + rule("└", "┴", "┘")
}

func (p adapter) sketch(at kind.Position) string {
	var rows []string
	for _, line := range p.Lines()[:p.Side()] {
		rows = append(rows, string(patternOf(line, at)))
	}
	return drawText(strings.Join(rows, "\n"), p.Side())
}

func (p adapter) key() string {
	if p.Sum == primes.AnySum {
		return "Each row, column and diagonal must be a prime, with any digit sum."
	}
	return fmt.Sprintf("Each row, column and diagonal must be a prime whose digits add up to %d.", p.Sum)
}

// traitsOf describes the prime in a variable's name by its digits.
func traitsOf(verb, prime string) (noun string, traits []text.Trait) {
	if verb != "reads" {
		return "", nil
	}
	for place, digit := range prime {
		traits = append(traits, text.Trait{Verb: "show", Format: "%s as digit " + strconv.Itoa(place+1), Value: string(digit)})
	}
	traits[0].Verb, traits[0].Format = "start", "with %s"
	traits[len(prime)-1].Verb, traits[len(prime)-1].Format = "end", "in %s"
	return "prime", traits
}

// drawPicture draws the square, with its diagonals shaded.
func drawPicture(p primes.Puzzle, at kind.Position, clashes []kind.Clash) *picture.Picture {
	const size = 36
	n := p.Side()
	out := picture.New(float64(n)*size, float64(n)*size)
	for cell := range n * n {
		row, col := float64(cell/n), float64(cell%n)
		fill := picture.Paper
		if row == col || row+col == float64(n-1) {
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
