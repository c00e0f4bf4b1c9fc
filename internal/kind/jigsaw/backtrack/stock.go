package backtrack

import (
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A colour is a seam's value, numbered densely from 1. The colour 0 is the frame
// or, where there is none, stands for anything.
type colour uint16

// A fit is a tile, as far as it matters once its top and left match.
type fit struct {
	class         uint16
	right, bottom colour
	tile          placement.ID
}

// A run is a range of stock.fits.
type run struct{ start, end uint16 }

// A fitIndex finds the fits for a top and a left colour.
type fitIndex []run

// A stock is the tiles, ready to be looked up.
type stock struct {
	*placement.Board
	colourOf map[jigsaw.Edge]colour
	colours  [][4]colour // by tile
	fits     []fit
	indexes  [4]fitIndex // by cellKind
	spare    []int16     // spare counts the unpinned pieces of each class. One more class stands for the pinned ones.
}

// cellKind picks the index for a cell.
func (s *stock) cellKind(rightIsRim, bottomIsRim bool) (kind int) {
	if rightIsRim && !s.Open {
		kind |= 1
	}
	if bottomIsRim && !s.Open {
		kind |= 2
	}
	return kind
}

func newStock(board *placement.Board) *stock {
	s := &stock{Board: board, colourOf: map[jigsaw.Edge]colour{}, colours: make([][4]colour, len(board.Tiles))}
	for id, t := range s.Tiles {
		for side, edge := range t.Seams {
			if _, known := s.colourOf[edge]; !known && (s.Open || edge != jigsaw.Border) {
				s.colourOf[edge] = colour(len(s.colourOf) + 1)
			}
			s.colours[id][side] = s.colourOf[edge]
		}
	}
	for class, pinned := range s.Pinned {
		s.spare = append(s.spare, int16(s.Copies(class)-pinned))
	}
	s.spare = append(s.spare, int16(s.Cells()))
	s.index()
	return s
}

func (s *stock) stride() int { return len(s.colourOf) + 1 }

func (s *stock) fitOf(id placement.ID) fit {
	return fit{uint16(s.Tiles[id].Class), s.colours[id][grid.Right], s.colours[id][grid.Bottom], id}
}

func (s *stock) index() {
	var runs []*run // runs holds the run of each entry.
	var entries []fit
	for id, c := range s.colours {
		if s.spare[s.Tiles[id].Class] == 0 {
			continue
		}
		keys := [][2]colour{{c[grid.Top], c[grid.Left]}}
		if s.Open {
			keys = append(keys, [2]colour{0, c[grid.Left]}, [2]colour{c[grid.Top], 0}, [2]colour{})
		}
		for _, key := range keys {
			index := s.indexFor(s.cellKind(c[grid.Right] == 0, c[grid.Bottom] == 0))
			runs, entries = append(runs, &index[int(key[0])*s.stride()+int(key[1])]), append(entries, s.fitOf(placement.ID(id)))
		}
	}
	sizes := map[*run]uint16{}
	for _, r := range runs {
		sizes[r]++
	}
	s.fits = make([]fit, len(entries))
	var taken uint16
	for i, r := range runs {
		if r.end == 0 {
			r.start, r.end, taken = taken, taken, taken+sizes[r]
		}
		s.fits[r.end] = entries[i]
		r.end++
	}
}

func (s *stock) indexFor(kind int) fitIndex {
	if s.indexes[kind] == nil {
		s.indexes[kind] = make(fitIndex, s.stride()*s.stride())
	}
	return s.indexes[kind]
}

// pinnedIndex returns an index with a single run, which holds the tiles that the cell's pin allows.
func (s *stock) pinnedIndex(cell grid.Cell) fitIndex {
	start := len(s.fits)
	for _, id := range s.Fitting(cell) {
		f := s.fitOf(id)
		f.class = uint16(len(s.Pinned))
		s.fits = append(s.fits, f)
	}
	return fitIndex{{uint16(start), uint16(len(s.fits))}}
}
