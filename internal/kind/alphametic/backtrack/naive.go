package backtrack

import (
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// naive gives the letters digits in order of appearance, and tests the
// conditions only when all are set.
func (s *letterSearch) naive(p system.System) {
	for l := range s.digits {
		s.order = append(s.order, alphametic.Letter(l))
	}
	for _, c := range p.Conditions() {
		s.tests = append(s.tests, newGeneralFilter(&s.assignment, c))
	}
}

// passesTests knows no bounds: it only does the arithmetic.
func (s *letterSearch) passesTests() bool {
	for _, f := range s.tests {
		if f.hasRemainders() && f.remainder(largePrime) != 0 || !f.holdsExactly() {
			return false
		}
	}
	return true
}
