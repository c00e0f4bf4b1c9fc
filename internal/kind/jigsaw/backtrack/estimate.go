package backtrack

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/view/tiles"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// beamWidth is how many partial boards an estimate follows. It gets within about
// a tenth, in a few milliseconds.
const beamWidth = 1000

// Estimate returns about how many nodes a complete search has. It extends a random
// sample of the partial boards, cell by cell, and multiplies up their growth.
func Estimate(p *jigsaw.Puzzle) float64 {
	s := newJigsawSearch(nil, tiles.New(p), nil)
	s.plan(scanOrder(s.Grid, 2))
	return s.estimate()
}

func (s *jigsawSearch) estimate() (nodes float64) {
	type link struct {
		parent int32
		fit    fit
	}
	source, boards := random.New(1), 1.0
	levels := [][]link{{{}}}
	for depth := range s.stops {
		var next []link
		for i := range levels[depth] {
			for d, at := depth, int32(i); d > 0; d-- {
				s.stops[d-1].placed, at = levels[d][at].fit, levels[d][at].parent
				s.spare[s.stops[d-1].placed.class]--
			}
			here := &s.stops[depth]
			r := s.candidates(here)
			for _, f := range s.fits[r.start:r.end] {
				if s.spare[f.class] > 0 && (!here.restricted || !s.refuses(here, f)) {
					next = append(next, link{int32(i), f})
				}
			}
			for d := range depth {
				s.spare[s.stops[d].placed.class]++
			}
		}
		if len(next) == 0 {
			break
		}
		boards *= float64(len(next)) / float64(len(levels[depth]))
		nodes += boards
		random.Shuffle(source, next)
		levels = append(levels, slices.Clone(next[:min(len(next), beamWidth)]))
	}
	return nodes
}
