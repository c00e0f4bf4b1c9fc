package split

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Primes branches on the falling diagonal, which touches every other line, and
// then on the ends of the rising one.
func Primes(p primes.Puzzle) Rule {
	diagonal := [5]int{0, 4, 2, 1, 3} // places, in the order of their slots
	candidates := p.Primes()
	return Rule{
		Slots: []Slot{0, 24, 12, 6, 18, 20, 4},
		Next: func(values []Value, cube Cube) []Value {
			switch depth := len(cube); {
			case depth == 0:
				return append(values, Value(p.Corner))
			case depth >= len(diagonal):
				return append(values, 1, 3, 7, 9) // each of these cells ends a prime
			}
			for _, prime := range candidates {
				if slices.EqualFunc(cube, diagonal[:len(cube)], func(v Value, place int) bool { return v == Value(prime[place]) }) {
					values = append(values, Value(prime[diagonal[len(cube)]]))
				}
			}
			return values
		},
	}
}

// Alphametic branches on half of the letters, those in the highest places first.
func Alphametic(p *alphametic.Puzzle) Rule {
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
	slots := make([]Slot, len(highest))
	for l := range slots {
		slots[l] = Slot(l)
	}
	slices.SortStableFunc(slots, func(a, b Slot) int { return cmp.Compare(highest[b], highest[a]) })
	return Rule{
		Slots: slots[:len(slots)/2],
		Next: func(values []Value, cube Cube) []Value {
			for digit := range Value(p.Options().Base) {
				if !slices.Contains(cube, digit) && (digit != 0 || !p.Nonzero(alphametic.Letter(slots[len(cube)]))) {
					values = append(values, digit)
				}
			}
			return values
		},
	}
}
