package backtrack

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A naiveSearch fills the cells row by row, and tries every piece and turn in each.
type naiveSearch struct {
	*kind.Meter
	grid.Grid
	puzzle  *jigsaw.Puzzle
	turns   [][]jigsaw.Face // by class
	spare   []int           // by class
	seams   []jigsaw.Edge
	demands kind.Demands
	yield   func([]jigsaw.Edge) bool
}

func naive(ctx context.Context, p *jigsaw.Puzzle, scope kind.Scope, yield func([]jigsaw.Edge) bool) (int64, error) {
	rows, cols := p.Size()
	s := &naiveSearch{Meter: kind.NewMeter(ctx, scope), Grid: grid.Grid{Rows: rows, Cols: cols}, puzzle: p, yield: yield}
	s.seams = make([]jigsaw.Edge, s.Seams())
	for _, class := range p.Classes() {
		s.turns, s.spare = append(s.turns, class.Face.Turns()), append(s.spare, len(class.Numbers))
	}
	scope.EachCube(func(cube kind.Demands) bool {
		s.demands = cube
		return s.fill(0)
	})
	return s.Nodes, s.Err
}

// fill reports whether the search should go on.
func (s *naiveSearch) fill(cell grid.Cell) bool {
	if cell == s.Cells() {
		return s.isAnotherTurn() || s.yield(slices.Clone(s.seams))
	}
	for class, faces := range s.turns {
		for _, face := range faces {
			if s.spare[class] == 0 || !s.put(cell, face) {
				continue
			}
			s.spare[class]--
			more := s.Step(1<<8-1) && s.fill(cell+1)
			s.spare[class]++
			if !more {
				return false
			}
		}
	}
	return true
}

// put reports whether a face fits, and if so has set the seams that are new.
func (s *naiveSearch) put(cell grid.Cell, face jigsaw.Face) bool {
	for _, side := range grid.Sides {
		switch seam, edge := s.Seam(cell, side), face[side]; {
		case (seam == grid.Rim) != (edge == jigsaw.Border):
			return false
		case seam == grid.Rim:
		case side == grid.Top || side == grid.Left:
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

// isAnotherTurn throws out, at the very end, what does not count up to rotation.
func (s *naiveSearch) isAnotherTurn() bool {
	if !s.puzzle.UpToRotation() {
		return false
	}
	_, err := s.puzzle.Assemble(s.seams)
	return err != nil
}
