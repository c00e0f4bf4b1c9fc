package backtrack

import (
	"context"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// naive fills the square column by column. It keeps a digit if every line through its cell is still
// the start of a prime. It checks that the lines differ only when the square is full.
func naive(ctx context.Context, p primes.Puzzle, scope kind.Scope, yield func(primes.Square) bool) (int64, error) {
	isPrefix := make([]bool, 2*int(math.Pow10(p.Side()))) // The index is a 1 followed by the digits.
	for _, prime := range p.Primes() {
		index := 1
		for _, digit := range prime {
			index = index*10 + int(digit)
			isPrefix[index] = true
		}
	}
	lines, order := p.Lines(), cellorder.Columns(p)
	starts := make([][]primes.Line, p.Cells()) // starts holds, by cell, each line through it up to that cell.
	for _, line := range lines {
		for place, cell := range line {
			starts[cell] = append(starts[cell], line[:place+1])
		}
	}
	given := make([][]primes.Digit, p.Cells())
	for _, pin := range p.Givens() {
		given[p.CellOf(pin)] = append(given[p.CellOf(pin)], pin.Digit)
	}
	square := make(primes.Square, p.Cells())
	fits := func(cell primes.Cell) bool {
		for _, start := range starts[cell] {
			index := 1
			for _, cell := range start {
				index = index*10 + int(square[cell])
			}
			if !isPrefix[index] {
				return false
			}
		}
		return !slices.ContainsFunc(given[cell], func(digit primes.Digit) bool { return digit != square[cell] })
	}

	meter := kind.NewMeter(ctx, scope)
	kind.ShowPlan(meter, order)
	var try func(depth int, demands kind.Demands) bool
	try = func(depth int, demands kind.Demands) bool {
		if depth == len(order) {
			return p.Distinct && repeatsALine(p, square, lines, nil) || yield(square)
		}
		cell := order[depth]
		for digit := range primes.Digit(10) {
			square[cell] = digit
			if !fits(cell) || !demands.Allow(cnf.Slot(cell), cnf.Value(digit)) {
				continue
			}
			meter.Show(depth, int(digit), 0)
			if !meter.Step(1<<12-1) || !try(depth+1, demands) {
				return false
			}
		}
		return true
	}
	scope.EachCube(func(cube kind.Demands) bool { return try(0, cube) })
	return meter.Nodes, meter.Err
}
