package backtrack

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

const (
	firstSample  = 30_000 // nodes in the first short search
	sampleGrowth = 300    // each has one part in so many more; long ones seldom pay
	sampleShare  = 4      // their nodes for each node of the complete search
)

// sampler returns a pause for the complete search, in which s searches afresh
// in a new random order. One bad early choice can bury the complete search for
// good, even on a board with countless assemblies.
func sampler(s *jigsawSearch) func() (next int64, more bool) {
	s.plan(scanOrder(s.Grid, 3))
	full := slices.Clone(s.spare)
	source := random.New(1)
	budget, ranOut := int64(firstSample), false
	s.pause = func() (int64, bool) {
		ranOut = true
		return 0, false
	}
	return func() (int64, bool) {
		s.shuffle(source)
		copy(s.spare, full)
		s.pauseAt, ranOut = s.Nodes+budget, false
		s.scan()
		budget += budget / sampleGrowth
		return s.Nodes + budget/sampleShare, ranOut
	}
}

func (s *jigsawSearch) shuffle(source random.Source) {
	for _, index := range s.indexes {
		for _, r := range index {
			random.Shuffle(source, s.fits[r.start:r.end])
		}
	}
}
