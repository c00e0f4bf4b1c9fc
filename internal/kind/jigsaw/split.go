package jigsaw

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A turn is a class of pieces, turned to show a face.
type turn struct {
	face   jigsaw.Face
	all    []jigsaw.Face // the class's faces
	copies int
}

// A branching is one slot of a jigsaw's split: a side of a cell.
type branching struct {
	side     grid.Side
	depths   [4]int // of the cell's seams, or -1 on the rim
	fitting  map[[2]jigsaw.Edge][]turn
	endsCell bool
}

type jigsawRule struct {
	branchings []branching
	placed     []jigsaw.Face // scratch
}

// splitRule branches on the seams of the first half of the board, cell by cell
// along its shorter side.
func splitRule(p *jigsaw.Puzzle) split.Rule {
	const deepest = 64 // cells
	rows, cols := p.Size()
	board, j := grid.Grid{Rows: rows, Cols: cols}, &jigsawRule{}
	rule := split.Rule{Next: j.next}
	for _, cell := range board.ShortLines()[:min(board.Cells()/2, deepest)] {
		var sides []grid.Side
		for _, side := range [2]grid.Side{grid.Right, grid.Bottom} {
			if seam := board.Seam(cell, side); seam != grid.Rim {
				rule.Slots, sides = append(rule.Slots, cnf.Slot(seam)), append(sides, side)
			}
		}
		b := branching{fitting: fittingTurns(p, board, cell)}
		for _, side := range grid.Sides {
			b.depths[side] = slices.Index(rule.Slots, cnf.Slot(board.Seam(cell, side)))
		}
		for i, side := range sides {
			b.side, b.endsCell = side, i == len(sides)-1
			j.branchings = append(j.branchings, b)
		}
	}
	return rule
}

func cornerKey(f jigsaw.Face) [2]jigsaw.Edge { return [2]jigsaw.Edge{f[grid.Top], f[grid.Left]} }

// fittingTurns returns the turns that suit a cell's rim, by top and left edge.
func fittingTurns(p *jigsaw.Puzzle, board grid.Grid, cell grid.Cell) map[[2]jigsaw.Edge][]turn {
	anchor, anchored := p.Anchor()
	onlyAnchor := anchored && p.UpToRotation() && cell == 0 && board.Rows == board.Cols
	fitting, rims := map[[2]jigsaw.Edge][]turn{}, board.Rims(cell)
	for class, c := range p.Classes() {
		faces := c.Face.Turns()
		for _, f := range faces {
			borders := [4]bool{f[0] == jigsaw.Border, f[1] == jigsaw.Border, f[2] == jigsaw.Border, f[3] == jigsaw.Border}
			if borders == rims && (!onlyAnchor || class == anchor) {
				fitting[cornerKey(f)] = append(fitting[cornerKey(f)], turn{f, faces, len(c.Numbers)})
			}
		}
	}
	return fitting
}

// face returns what the cube says of the cell; the rest reads as border.
func (b *branching) face(cube split.Cube) (face jigsaw.Face) {
	for side, depth := range b.depths {
		if depth >= 0 && depth < len(cube) {
			face[side] = jigsaw.Edge(cube[depth])
		}
	}
	return face
}

// next appends the colours of the pieces that fit and are not used up.
func (j *jigsawRule) next(values []cnf.Value, cube split.Cube) []cnf.Value {
	j.placed = j.placed[:0]
	for depth := range cube {
		if earlier := &j.branchings[depth]; earlier.endsCell {
			j.placed = append(j.placed, earlier.face(cube))
		}
	}
	at := &j.branchings[len(cube)]
	known := at.face(cube)
	for _, t := range at.fitting[cornerKey(known)] {
		if at.side == grid.Bottom && t.face[grid.Right] != known[grid.Right] {
			continue
		}
		spare := t.copies
		for _, face := range j.placed {
			if slices.Contains(t.all, face) {
				spare--
			}
		}
		if spare > 0 {
			values = append(values, cnf.Value(t.face[at.side]))
		}
	}
	return values
}
