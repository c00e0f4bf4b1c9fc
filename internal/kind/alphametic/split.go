package alphametic

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// splitRule branches on half of the letters, those in the highest places first.
func splitRule(p *alphametic.Puzzle) split.Rule {
	highest := make([]int, len(p.Letters()))
	var visit func(alphametic.Expr)
	visit = func(e alphametic.Expr) {
		for i, symbol := range e.Symbols {
			if !symbol.IsDigit {
				highest[symbol.Letter] = max(highest[symbol.Letter], len(e.Symbols)-i)
			}
		}
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	for _, c := range p.Conditions() {
		visit(c.Left)
		visit(c.Right)
	}
	slots := make([]cnf.Slot, len(highest))
	for l := range slots {
		slots[l] = cnf.Slot(l)
	}
	slices.SortStableFunc(slots, func(a, b cnf.Slot) int { return cmp.Compare(highest[b], highest[a]) })
	isWild := func(depth int) bool { return p.Letters()[slots[depth]] == alphametic.Wildcard }
	isTaken := func(cube split.Cube, digit cnf.Value) bool {
		for depth, value := range cube {
			if value == digit && !isWild(depth) && !isWild(len(cube)) {
				return true
			}
		}
		return false
	}
	return split.Rule{
		Slots: slots[:len(slots)/2],
		Next: func(values []cnf.Value, cube split.Cube) []cnf.Value {
			for digit := range cnf.Value(p.Options().Base) {
				if !isTaken(cube, digit) && (digit != 0 || !p.Nonzero(alphametic.Letter(slots[len(cube)]))) {
					values = append(values, digit)
				}
			}
			return values
		},
	}
}
