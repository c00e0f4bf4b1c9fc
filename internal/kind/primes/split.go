package primes

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// splitRule branches on the falling diagonal, which touches every other line: on its ends, and then from
// its middle outwards. The ends of the rising one follow.
func splitRule(p primes.Puzzle) cube.Rule {
	n := p.Side()
	places := []int{0, n - 1} // places orders the cells of the diagonal.
	for place := 1; place < n-1; place++ {
		places = append(places, place)
	}
	slices.SortStableFunc(places[2:], func(a, b int) int { return max(2*a-n+1, n-1-2*a) - max(2*b-n+1, n-1-2*b) })
	var slots []cnf.Slot
	for _, place := range places {
		slots = append(slots, cnf.Slot(place*(n+1)))
	}
	slots = append(slots, cnf.Slot(n*(n-1)), cnf.Slot(n-1))

	// follows holds the digits that can come next. Its key is a 1 followed by the diagonal's digits
	// so far.
	follows := map[int][10]bool{}
	for _, prime := range p.Primes() {
		index := 1
		for _, place := range places {
			next := follows[index]
			next[prime[place]] = true
			follows[index], index = next, 10*index+int(prime[place])
		}
	}
	givens := p.Givens()
	return cube.Rule{
		Slots: slots[:min(len(slots), n*n-1)],
		Next: func(values []cnf.Value, cube cube.Cube) []cnf.Value {
			index, cell := 1, primes.Cell(slots[len(cube)])
			for _, digit := range cube {
				index = 10*index + int(digit)
			}
			for digit := range primes.Digit(10) {
				isPinnedElse := slices.ContainsFunc(givens, func(pin primes.Pin) bool {
					return p.CellOf(pin) == cell && pin.Digit != digit
				})
				isCorner := cell == 0 && digit == p.Corner
				if !isPinnedElse && (isCorner || len(cube) < n && follows[index][digit] || len(cube) >= n && primes.EndsAPrime(digit)) {
					values = append(values, cnf.Value(digit))
				}
			}
			return values
		},
	}
}
