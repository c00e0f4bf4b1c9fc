package backtrack

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// repeatsALine reports whether one of some full lines reads the same as another, or as an earlier one.
func repeatsALine(p primes.Puzzle, square primes.Square, lines, earlier []primes.Line) bool {
	for i, line := range lines {
		isSame := func(other primes.Line) bool {
			forwards, backwards := true, p.Reversible
			for place, cell := range line {
				forwards = forwards && square[cell] == square[other[place]]
				backwards = backwards && square[cell] == square[other[len(other)-1-place]]
			}
			return forwards || backwards
		}
		if slices.ContainsFunc(lines[:i], isSame) || slices.ContainsFunc(earlier, isSame) {
			return true
		}
	}
	return false
}
