// Package cellorder holds the orders in which the cells of a prime square can be filled.
package cellorder

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Rows returns the cells row by row.
func Rows(p primes.Puzzle) []primes.Cell { return slices.Concat(p.Lines()[:p.Side()]...) }

// Columns returns the cells column by column.
func Columns(p primes.Puzzle) []primes.Cell {
	return slices.Concat(p.Lines()[p.Side() : 2*p.Side()]...)
}

// MostConstrained returns the given cells, then the cells of the lines in first, and then the rest.
// Within each group it always takes the cell that is likely to have the fewest digits left, judged
// by how full its lines are.
func MostConstrained(p primes.Puzzle, first ...primes.Line) (order []primes.Cell) {
	lines := p.Lines()
	linesAt, tightness := make([][]int, p.Cells()), slices.Repeat([]int{1}, len(lines))
	for i, line := range lines {
		for _, cell := range line {
			linesAt[cell] = append(linesAt[cell], i)
		}
	}
	score := func(cell primes.Cell) (total int) {
		for _, line := range linesAt[cell] {
			total += tightness[line]
		}
		if p.Ends(cell) { // Such a cell has only four digits to start with.
			total *= 2
		}
		return total
	}
	var given primes.Line
	for _, pin := range p.Givens() {
		given = append(given, p.CellOf(pin))
	}
	isTaken := make([]bool, p.Cells())
	for _, group := range slices.Concat([]primes.Line{given}, first, []primes.Line{Rows(p)}) {
		for open := slices.Clone(group); ; {
			if open = slices.DeleteFunc(open, func(cell primes.Cell) bool { return isTaken[cell] }); len(open) == 0 {
				break
			}
			next := slices.MaxFunc(open, func(a, b primes.Cell) int { return score(a) - score(b) })
			order, isTaken[next] = append(order, next), true
			for _, line := range linesAt[next] {
				tightness[line] *= 4
			}
		}
	}
	return order
}
