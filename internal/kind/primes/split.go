package primes

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// splitRule branches on the falling diagonal, which touches every other line, and
// then on the ends of the rising one.
func splitRule(p primes.Puzzle) split.Rule {
	diagonal := [5]int{0, 4, 2, 1, 3} // places, in the order of their slots
	candidates := p.Primes()
	return split.Rule{
		Slots: []cnf.Slot{0, 24, 12, 6, 18, 20, 4},
		Next: func(values []cnf.Value, cube split.Cube) []cnf.Value {
			switch depth := len(cube); {
			case depth == 0:
				return append(values, cnf.Value(p.Corner))
			case depth >= len(diagonal):
				return append(values, 1, 3, 7, 9) // each of these cells ends a prime
			}
			for _, prime := range candidates {
				if slices.EqualFunc(cube, diagonal[:len(cube)], func(v cnf.Value, place int) bool { return v == cnf.Value(prime[place]) }) {
					values = append(values, cnf.Value(prime[diagonal[len(cube)]]))
				}
			}
			return values
		},
	}
}
