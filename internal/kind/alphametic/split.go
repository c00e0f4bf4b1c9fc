package alphametic

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func eachWord(p equations.System, visit func([]alphametic.Symbol)) {
	var descend func(alphametic.Expr)
	descend = func(e alphametic.Expr) {
		visit(e.Symbols)
		for _, arg := range e.Args {
			descend(arg)
		}
	}
	for _, c := range p.Conditions() {
		descend(c.Left)
		descend(c.Right)
	}
}

// byFallingScore returns the indexes of the scores, the highest score first.
func byFallingScore[Index ~int](scores []int) []Index {
	order := make([]Index, len(scores))
	for i := range order {
		order[i] = Index(i)
	}
	slices.SortStableFunc(order, func(a, b Index) int { return cmp.Compare(scores[b], scores[a]) })
	return order
}

// splitRule branches on half of the letters, those in the highest places first.
func splitRule(p equations.System) cube.Rule {
	highest := make([]int, len(p.Letters()))
	eachWord(p, func(word []alphametic.Symbol) {
		for i, symbol := range word {
			if !symbol.IsDigit {
				highest[symbol.Letter] = max(highest[symbol.Letter], len(word)-i)
			}
		}
	})
	slots := byFallingScore[cnf.Slot](highest)
	isWild := func(depth int) bool { return p.Letters()[slots[depth]] == alphametic.Wildcard }
	isTaken := func(cube cube.Cube, digit cnf.Value) bool {
		for depth, value := range cube {
			if value == digit && !isWild(depth) && !isWild(len(cube)) {
				return true
			}
		}
		return false
	}
	return cube.Rule{
		Slots: slots[:len(slots)/2],
		Next: func(values []cnf.Value, cube cube.Cube) []cnf.Value {
			for digit := range cnf.Value(p.Options().Base) {
				if !isTaken(cube, digit) && (digit != 0 || !p.Nonzero(alphametic.Letter(slots[len(cube)]))) {
					values = append(values, digit)
				}
			}
			return values
		},
	}
}
