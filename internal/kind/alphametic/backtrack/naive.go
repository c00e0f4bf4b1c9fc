package backtrack

import (
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// naive gives the letters digits in order of appearance, and tests the
// conditions only when all are set.
func (s *letterSearch) naive(p system.System) {
	if len(s.digits) == 0 {
		return
	}
	for l := range s.digits {
		s.order = append(s.order, alphametic.Letter(l))
	}
	for _, c := range p.Conditions() {
		last := len(s.order) - 1
		s.filters[last] = append(s.filters[last], lastFilter{newGeneralFilter(&s.assignment, c)})
	}
}

// A lastFilter knows no bounds: it only does the arithmetic.
type lastFilter struct{ *generalFilter }

func (f lastFilter) narrow(depth int, candidates digitSet) (kept digitSet) {
	for ; candidates != 0 && f.meter.Poll(); candidates &= candidates - 1 {
		f.digits[f.order[depth]] = alphametic.Digit(candidates.lowest())
		if (!f.hasRemainders() || f.remainder(largePrime) == 0) && f.holdsExactly() {
			kept |= candidates & -candidates
		} else {
			f.meter.Nodes++ // the search counts those that are kept
		}
	}
	return kept
}
