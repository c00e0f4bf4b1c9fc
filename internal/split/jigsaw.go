package split

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A turn is a class of pieces, turned to show a face.
type turn struct {
	class int
	face  jigsaw.Face
}

// A corner is what a cell's earlier neighbours and the rim ask of it.
type corner struct {
	top, left jigsaw.Edge
	rims      [4]bool
}

// A branching is one slot of a jigsaw's split: a side of a cell.
type branching struct {
	cell grid.Cell
	side grid.Side
}

type jigsawRule struct {
	puzzle     *jigsaw.Puzzle
	grid       grid.Grid
	branchings []branching
	depthOf    map[grid.Seam]int
	fitting    map[corner][]turn
}

// Jigsaw branches on the seams of the first half of the board, cell by cell
// along its shorter side.
func Jigsaw(p *jigsaw.Puzzle) Rule {
	rows, cols := p.Size()
	j := &jigsawRule{puzzle: p, grid: grid.Grid{Rows: rows, Cols: cols}, depthOf: map[grid.Seam]int{}, fitting: map[corner][]turn{}}
	rule := Rule{Next: j.next}
	const deepest = 64 // cells
	for _, cell := range j.grid.ShortLines()[:min(j.grid.Cells()/2, deepest)] {
		for _, side := range [2]grid.Side{grid.Right, grid.Bottom} {
			if seam := j.grid.Seam(cell, side); seam != grid.Rim {
				j.depthOf[seam] = len(rule.Slots)
				rule.Slots = append(rule.Slots, Slot(seam))
				j.branchings = append(j.branchings, branching{cell, side})
			}
		}
	}
	for class, c := range p.Classes() {
		for _, face := range c.Face.Turns() {
			key := corner{top: face[grid.Top], left: face[grid.Left]}
			for side, edge := range face {
				key.rims[side] = edge == jigsaw.Border
			}
			j.fitting[key] = append(j.fitting[key], turn{class, face})
		}
	}
	return rule
}

// face returns what the cube says of a cell; the rest reads as border.
func (j *jigsawRule) face(cube Cube, cell grid.Cell) (face jigsaw.Face) {
	for _, side := range grid.Sides {
		if depth, branched := j.depthOf[j.grid.Seam(cell, side)]; branched && depth < len(cube) {
			face[side] = jigsaw.Edge(cube[depth])
		}
	}
	return face
}

// next returns the colours of the pieces that fit and are not used up.
func (j *jigsawRule) next(cube Cube) (values []Value) {
	at := j.branchings[len(cube)]
	var placed []jigsaw.Face
	for depth, earlier := range j.branchings[:len(cube)] {
		if earlier.cell != j.branchings[depth+1].cell {
			placed = append(placed, j.face(cube, earlier.cell))
		}
	}
	known := j.face(cube, at.cell)
	anchor, anchored := j.puzzle.Anchor()
	onlyAnchor := anchored && j.puzzle.UpToRotation() && at.cell == 0 && j.grid.Rows == j.grid.Cols
	for _, t := range j.fitting[corner{known[grid.Top], known[grid.Left], j.grid.Rims(at.cell)}] {
		if at.side == grid.Bottom && t.face[grid.Right] != known[grid.Right] || onlyAnchor && t.class != anchor {
			continue
		}
		spare := len(j.puzzle.Classes()[t.class].Numbers)
		for _, face := range placed {
			if face == t.face || face == t.face.Turned(1) || face == t.face.Turned(2) || face == t.face.Turned(3) {
				spare--
			}
		}
		if spare > 0 {
			values = append(values, Value(t.face[at.side]))
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}
