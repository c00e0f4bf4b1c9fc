package jigsaw

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A branching is one level of the tree of cubes, which chooses the colour of one side of a cell.
type branching struct {
	side     grid.Side
	depths   [4]int // depths holds the level of each of the cell's seams, or -1 on the frame.
	fitting  []placement.ID
	byCorner map[[2]jigsaw.Edge][]placement.ID // byCorner indexes fitting by the top and left seams.
	endsCell bool
}

type jigsawRule struct {
	*placement.Board
	classOf    map[[4]jigsaw.Edge]int
	branchings []branching
	placed     []int // placed is a buffer for the classes that a cube has used.
}

// splitRule branches on the seams of the first half of the board, cell by cell
// along its shorter side.
func splitRule(p *jigsaw.Puzzle) cube.Rule {
	const deepest = 64 // Only this many cells are branched on.
	j := &jigsawRule{Board: placement.New(p), classOf: map[[4]jigsaw.Edge]int{}}
	for _, t := range j.Tiles {
		j.classOf[t.Seams] = t.Class
	}
	rule := cube.Rule{Next: j.next}
	for _, cell := range j.ShortLines()[:min(j.Cells()/2, deepest)] {
		var sides []grid.Side
		for _, side := range [4]grid.Side{grid.Top, grid.Left, grid.Right, grid.Bottom} {
			if seam := j.Seam(cell, side); seam != grid.Rim && !slices.Contains(rule.Slots, cnf.Slot(seam)) {
				rule.Slots, sides = append(rule.Slots, cnf.Slot(seam)), append(sides, side)
			}
		}
		b := j.branchingAt(cell)
		for _, side := range grid.Sides {
			b.depths[side] = slices.Index(rule.Slots, cnf.Slot(j.Seam(cell, side)))
		}
		for i, side := range sides {
			b.side, b.endsCell = side, i == len(sides)-1
			j.branchings = append(j.branchings, b)
		}
	}
	return rule
}

func cornerKey(seams [4]jigsaw.Edge) [2]jigsaw.Edge {
	return [2]jigsaw.Edge{seams[grid.Top], seams[grid.Left]}
}

func (j *jigsawRule) branchingAt(cell grid.Cell) branching {
	anchor, anchored := j.Puzzle.Anchor()
	onlyAnchor := anchored && j.Puzzle.UpToRotation() && cell == 0 && j.Rows == j.Cols
	b := branching{byCorner: map[[2]jigsaw.Edge][]placement.ID{}}
	for _, id := range j.Fitting(cell) {
		if t := j.Tiles[id]; !onlyAnchor || t.Class == anchor {
			b.fitting, b.byCorner[cornerKey(t.Seams)] = append(b.fitting, id), append(b.byCorner[cornerKey(t.Seams)], id)
		}
	}
	return b
}

// seams returns the colours that the cube gives the cell, and the sides for which it gives one.
func (b *branching) seams(cube cube.Cube) (seams [4]jigsaw.Edge, known [4]bool) {
	for side, depth := range b.depths {
		known[side] = depth >= 0 && depth < len(cube)
		if known[side] {
			seams[side] = jigsaw.Edge(cube[depth])
		}
	}
	return seams, known
}

// next appends the colours of the pieces that fit and are not used up.
func (j *jigsawRule) next(values []cnf.Value, cube cube.Cube) []cnf.Value {
	j.placed = j.placed[:0]
	for depth := range cube {
		if earlier := &j.branchings[depth]; earlier.endsCell {
			seams, _ := earlier.seams(cube)
			j.placed = append(j.placed, j.classOf[seams])
		}
	}
	at := &j.branchings[len(cube)]
	seams, known := at.seams(cube)
	fitting := at.fitting
	if at.side.IsAhead() {
		fitting = at.byCorner[cornerKey(seams)]
	}
	for _, id := range fitting {
		t := &j.Tiles[id]
		spare := j.Copies(t.Class)
		for _, class := range j.placed {
			if class == t.Class {
				spare--
			}
		}
		if spare > 0 && !slices.ContainsFunc(grid.Sides[:], func(side grid.Side) bool {
			return known[side] && seams[side] != t.Seams[side]
		}) {
			values = append(values, cnf.Value(t.Seams[at.side]))
		}
	}
	return values
}
