// Package backtrack solves jigsaw puzzles by plain search. It shares no logic with
// the encoders, so that each can be held against the other.
package backtrack

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A stop is one cell of the scan, ready for the search.
type stop struct {
	index       fitIndex
	top, left   *fit // the earlier neighbours; all border on the rim
	placed      fit
	untried     run
	restricted  bool   // whether any of the next three applies
	barred      int    // a class, or -1
	right, down colour // demanded by a cube, or 0
}

type jigsawSearch struct {
	*kind.Meter
	puzzle   *jigsaw.Puzzle
	grid     grid.Grid
	edges    []jigsaw.Edge // by colour
	colourOf map[jigsaw.Edge]colour
	fits     []fit
	indexes  [4]fitIndex // by cellKind
	spare    []int16     // by class
	cells    []grid.Cell // in scan order
	stops    []stop      // in scan order
	stopAt   []*stop     // by cell
	yield    func([]jigsaw.Edge) bool

	rotations [][]grid.Seam // if only the least turn of an assembly counts

	// At pauseAt nodes, pause returns the count for the next pause, or false to stop.
	pauseAt int64
	pause   func() (int64, bool)
}

// Search yields the seams of assemblies until yield returns false, and returns
// the number of nodes that it visited.
func Search(ctx context.Context, p *jigsaw.Puzzle, scope kind.Scope, yield func(seams []jigsaw.Edge) bool) (int64, error) {
	if scope.Naive {
		return naive(ctx, p, scope, yield)
	}
	m := kind.NewMeter(ctx, scope)
	s := newJigsawSearch(m, p, yield)
	if scope.Restarts {
		s.pause, s.pauseAt = sampler(newJigsawSearch(m, p, yield)), firstSample
	}
	if scope.Region == nil {
		s.plan(scanOrder(s.grid, 2))
	} else {
		s.plan(s.grid.ShortLines()) // the order of the cubes' slots
	}
	scope.EachCube(func(cube kind.Demands) bool {
		s.restrict(cube)
		return s.scan()
	})
	return m.Nodes, m.Err
}

func newJigsawSearch(m *kind.Meter, p *jigsaw.Puzzle, yield func([]jigsaw.Edge) bool) *jigsawSearch {
	rows, cols := p.Size()
	s := &jigsawSearch{Meter: m, puzzle: p, grid: grid.Grid{Rows: rows, Cols: cols}, pauseAt: math.MaxInt64, yield: yield}
	if _, anchored := p.Anchor(); p.UpToRotation() && !anchored {
		s.rotations = s.grid.Rotations()
	}
	s.indexPieces()
	return s
}

// scanOrder goes along the short side, so that a mistake soon meets the next
// line. It crosses the last few lines the other way, for the same reason.
func scanOrder(g grid.Grid, lastLines int) []grid.Cell {
	cells, width := g.ShortLines(), min(g.Rows, g.Cols)
	lastLines = min(lastLines, len(cells)/width)
	tail := cells[len(cells)-lastLines*width:]
	for i, cell := range slices.Clone(tail) {
		tail[i%width*lastLines+i/width] = cell
	}
	return cells
}

// plan lays out a scan in which each cell follows its top and left neighbours.
func (s *jigsawSearch) plan(cells []grid.Cell) {
	s.cells, s.stops, s.stopAt = cells, make([]stop, len(cells)), make([]*stop, len(cells))
	anchor, anchored := s.puzzle.Anchor()
	rim := new(fit)
	for i, cell := range cells {
		rims := s.grid.Rims(cell)
		here := stop{index: s.indexes[cellKind(rims[grid.Right], rims[grid.Bottom])], top: rim, left: rim, barred: -1}
		if !rims[grid.Top] {
			here.top = &s.stopAt[s.grid.Neighbour(cell, grid.Top)].placed
		}
		if !rims[grid.Left] {
			here.left = &s.stopAt[s.grid.Neighbour(cell, grid.Left)].placed
		}
		isCorner := (rims[grid.Top] || rims[grid.Bottom]) && (rims[grid.Left] || rims[grid.Right])
		if anchored && s.puzzle.UpToRotation() && isCorner && !s.grid.IsAnchorCell(cell) {
			here.barred, here.restricted = anchor, true
		}
		s.stops[i], s.stopAt[cell] = here, &s.stops[i]
	}
}

// restrict demands a cube's colours. They replace the last cube's, whose slots
// were the same.
func (s *jigsawSearch) restrict(cube kind.Demands) {
	for i, slot := range cube.Slots {
		cell, side := s.grid.Before(grid.Seam(slot))
		here, c := s.stopAt[cell], s.colourOf[jigsaw.Edge(cube.Values[i])]
		if side == grid.Right {
			here.right = c
		} else {
			here.down = c
		}
		here.restricted = true
	}
}

func (h *stop) refuses(f fit) bool {
	return int(f.class) == h.barred || h.right != 0 && h.right != f.right || h.down != 0 && h.down != f.bottom
}

// candidates returns the fits for a stop whose neighbours are placed.
func (s *jigsawSearch) candidates(at *stop) run {
	return at.index[int(at.top.bottom)*len(s.edges)+int(at.left.right)]
}

// scan searches the whole plan, and reports whether it got to the end. It is a
// loop, not a recursion, because this is where all the time goes.
func (s *jigsawSearch) scan() bool {
	stops, fits, spare := s.stops, s.fits, s.spare
	depth, here := 0, &s.stops[0]
	for untried := s.candidates(here); ; {
		if untried.start == untried.end {
			if depth == 0 {
				return true
			}
			depth--
			here = &stops[depth]
			spare[here.placed.class]++
			untried = here.untried
			continue
		}
		f := fits[untried.start]
		untried.start++
		if spare[f.class] == 0 || here.restricted && here.refuses(f) {
			continue
		}
		here.placed = f
		if !s.Step(1<<14-1) || s.Nodes >= s.pauseAt && !s.resume() {
			return false
		}
		if depth == len(stops)-1 {
			if seams := s.seams(); s.isCounted(seams) && !s.yield(seams) {
				return false
			}
		} else if next := s.candidates(&stops[depth+1]); next.start != next.end {
			spare[f.class]--
			here.untried, untried = untried, next
			depth++
			here = &stops[depth]
		}
	}
}

func (s *jigsawSearch) isCounted(seams []jigsaw.Edge) bool {
	return !slices.ContainsFunc(s.rotations, func(moved []grid.Seam) bool {
		return slices.CompareFunc(moved, seams, func(from grid.Seam, edge jigsaw.Edge) int { return cmp.Compare(seams[from], edge) }) < 0
	})
}

func (s *jigsawSearch) resume() (more bool) {
	s.pauseAt, more = s.pause()
	return more
}

func (s *jigsawSearch) seams() []jigsaw.Edge {
	seams := make([]jigsaw.Edge, s.grid.Seams())
	for i, cell := range s.cells {
		if seam := s.grid.Seam(cell, grid.Right); seam != grid.Rim {
			seams[seam] = s.edges[s.stops[i].placed.right]
		}
		if seam := s.grid.Seam(cell, grid.Bottom); seam != grid.Rim {
			seams[seam] = s.edges[s.stops[i].placed.bottom]
		}
	}
	return seams
}
