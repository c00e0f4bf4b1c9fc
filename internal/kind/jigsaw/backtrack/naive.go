package backtrack

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A naiveSearch fills the cells row by row, and tries every piece in every rotation in each.
type naiveSearch struct {
	*kind.Meter
	*placement.Board
	used    []int // by class
	seams   []jigsaw.Edge
	demands kind.Demands
	yield   func([]jigsaw.Edge) bool
}

func naive(ctx context.Context, p *jigsaw.Puzzle, scope kind.Scope, yield func([]jigsaw.Edge) bool) (int64, error) {
	s := &naiveSearch{Meter: kind.NewMeter(ctx, scope), Board: placement.New(p), used: make([]int, len(p.Classes())), yield: yield}
	s.seams = make([]jigsaw.Edge, s.Seams())
	order := make([]int, s.Cells())
	for cell := range order {
		order[cell] = cell
	}
	kind.ShowPlan(s.Meter, order)
	scope.EachCube(func(cube kind.Demands) bool {
		s.demands = cube
		return s.fill(0)
	})
	return s.Nodes, s.Err
}

// fill tries each tile in a cell, and reports whether the search should go on.
func (s *naiveSearch) fill(cell grid.Cell) bool {
	if cell == s.Cells() {
		return s.isAnotherRotation() || s.yield(slices.Clone(s.seams))
	}
	for _, id := range s.Fitting(cell) {
		t := s.Tiles[id]
		if s.used[t.Class] == s.Copies(t.Class) || !s.put(cell, t) {
			continue
		}
		s.used[t.Class]++
		s.Show(int(cell), t.Class, t.QuarterTurns)
		more := s.Step(1<<8-1) && s.fill(cell+1)
		s.used[t.Class]--
		if !more {
			return false
		}
	}
	return true
}

// put reports whether a tile matches its neighbours. If so, it has set the seams that are new.
func (s *naiveSearch) put(cell grid.Cell, t placement.Tile) bool {
	rims := s.Rims(cell)
	for _, side := range grid.Sides {
		switch seam, edge := s.Seam(cell, side), t.Seams[side]; {
		case seam == grid.Rim:
		case !rims[side] && (side == grid.Top || side == grid.Left):
			if s.seams[seam] != edge {
				return false
			}
		case !s.demands.Allow(cnf.Slot(seam), cnf.Value(edge)):
			return false
		default:
			s.seams[seam] = edge
		}
	}
	return true
}

// isAnotherRotation reports whether a full board is a rotation that the puzzle does not count.
func (s *naiveSearch) isAnotherRotation() bool {
	if !s.Puzzle.UpToRotation() {
		return false
	}
	_, err := s.Puzzle.Assemble(s.seams)
	return err != nil
}
