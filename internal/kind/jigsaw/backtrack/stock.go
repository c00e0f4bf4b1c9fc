package backtrack

import (
	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A colour is an edge, numbered densely. The border is 0.
type colour uint16

// A fit is a turned piece, as far as it matters once its top and left match.
type fit struct {
	class         uint16
	right, bottom colour
}

// A run is a range of jigsawSearch.fits.
type run struct{ start, end uint16 }

// A fitIndex finds the fits for a top and a left colour.
type fitIndex []run

// cellKind picks the index for a cell.
func cellKind(rightIsRim, bottomIsRim bool) (kind int) {
	if rightIsRim {
		kind |= 1
	}
	if bottomIsRim {
		kind |= 2
	}
	return kind
}

func (s *jigsawSearch) indexPieces() {
	type entry struct {
		kind      int
		top, left colour
		fit       fit
	}
	s.edges, s.colourOf = []jigsaw.Edge{jigsaw.Border}, map[jigsaw.Edge]colour{jigsaw.Border: 0}
	var entries []entry
	for class, c := range s.puzzle.Classes() {
		s.spare = append(s.spare, int16(len(c.Numbers)))
		for _, edge := range c.Face {
			if _, known := s.colourOf[edge]; !known {
				s.colourOf[edge], s.edges = colour(len(s.edges)), append(s.edges, edge)
			}
		}
		for _, face := range c.Face.Turns() {
			f := fit{uint16(class), s.colourOf[face[grid.Right]], s.colourOf[face[grid.Bottom]]}
			entries = append(entries, entry{cellKind(f.right == 0, f.bottom == 0), s.colourOf[face[grid.Top]], s.colourOf[face[grid.Left]], f})
		}
	}
	for kind := range s.indexes {
		s.indexes[kind] = make(fitIndex, len(s.edges)*len(s.edges))
	}
	runOf := func(e entry) *run { return &s.indexes[e.kind][int(e.top)*len(s.edges)+int(e.left)] }
	sizes := map[*run]uint16{}
	for _, e := range entries {
		sizes[runOf(e)]++
	}
	s.fits = make([]fit, len(entries))
	var taken uint16
	for _, e := range entries {
		r := runOf(e)
		if r.end == 0 {
			r.start, r.end, taken = taken, taken, taken+sizes[r]
		}
		s.fits[r.end] = e.fit
		r.end++
	}
}
