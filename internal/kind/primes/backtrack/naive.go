package backtrack

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// naive fills the square column by column. A digit stands if every line through
// its cell is still the start of a prime.
func naive(ctx context.Context, p primes.Puzzle, scope kind.Scope, yield func(primes.Square) bool) (int64, error) {
	var isPrefix [200_000]bool // by a 1 and the digits
	for _, prime := range p.Primes() {
		index := 1
		for _, digit := range prime {
			index = index*10 + int(digit)
			isPrefix[index] = true
		}
	}
	var starts [25][][]primes.Cell // by cell: each line through it, up to it
	for _, line := range primes.Lines() {
		for place, cell := range line {
			starts[cell] = append(starts[cell], line[:place+1])
		}
	}
	var square primes.Square
	isDead := func(start []primes.Cell) bool {
		index := 1
		for _, cell := range start {
			index = index*10 + int(square[cell])
		}
		return !isPrefix[index]
	}
	meter, order := kind.NewMeter(ctx, scope), make([]primes.Cell, len(square))
	for depth := range order {
		order[depth] = primes.Cell(depth%5*5 + depth/5)
	}
	kind.ShowPlan(meter, order)
	var fill func(depth int, demands kind.Demands) bool
	fill = func(depth int, demands kind.Demands) bool {
		if depth == len(square) {
			return yield(square)
		}
		cell := depth%5*5 + depth/5 // as in the order
		for digit := range primes.Digit(10) {
			square[cell] = digit
			if cell == 0 && digit != p.Corner || !demands.Allow(cnf.Slot(cell), cnf.Value(digit)) || slices.ContainsFunc(starts[cell], isDead) {
				continue
			}
			meter.Show(depth, int(digit), 0)
			if !meter.Step(1<<12-1) || !fill(depth+1, demands) {
				return false
			}
		}
		return true
	}
	scope.EachCube(func(cube kind.Demands) bool { return fill(0, cube) })
	return meter.Nodes, meter.Err
}
