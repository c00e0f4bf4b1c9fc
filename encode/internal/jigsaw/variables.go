package jigsaw

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A choice is a variable that puts one of some tiles, all of one class, in a
// cell. In the placement encoding it has one tile.
type choice struct {
	lit   cnf.Lit
	tiles []placement.ID
}

// A seamVars holds the variables of one seam.
type seamVars struct {
	colours []colour  // colours is in ascending order.
	lits    []cnf.Lit // lits[i] is true if the seam shows colours[i].
}

func (s seamVars) shows(c colour) cnf.Lit {
	if i, found := slices.BinarySearch(s.colours, c); found {
		return s.lits[i]
	}
	return cnf.False
}

// shows returns the literal for a colour on a side of a cell.
func (e *encoder) shows(cell grid.Cell, side grid.Side, c colour) cnf.Lit {
	return e.varsAt(cell, side).shows(c)
}

func (e *encoder) varsAt(cell grid.Cell, side grid.Side) seamVars {
	if seam := e.seams[cell][side]; seam != grid.Rim {
		return e.seamVars[seam]
	}
	return e.frame
}

// cellOrder is the order of the variables. With a frame it goes line by line along the short side,
// where the frame and the last line hem each cell in. Without a frame the first line would be
// almost free, so it grows a square from one corner instead.
func (e *encoder) cellOrder() []grid.Cell {
	if e.Open {
		return e.sortedCells(func(row, col int) int { return max(row, col) })
	}
	return e.ShortLines()
}

// decisionOrder is cellOrder, except that the last square of a framed board is filled in L-shaped
// layers. Each line then runs along the shorter side of the area that is still empty.
func (e *encoder) decisionOrder() []grid.Cell {
	if e.Open {
		return e.cellOrder()
	}
	return e.sortedCells(func(row, col int) int { return min(row-e.Rows, col-e.Cols) })
}

// sortedCells lists the cells by layer, and within a layer along the short side.
func (e *encoder) sortedCells(layer func(row, col int) int) []grid.Cell {
	order := e.ShortLines()
	slices.SortStableFunc(order, func(a, b grid.Cell) int { return layer(e.Position(a)) - layer(e.Position(b)) })
	return order
}

// cellsPerGroup is how many cells share a rank in the branching order. Among them VSIDS picks the
// one that recent conflicts point to, which took fewer conflicts than a strict order.
const cellsPerGroup = 4

// orderBranching has the solver fill the cells in order, much as a backtracker does. An
// under-constrained board gets no order: it goes wrong only when the pieces run out, far from the
// decision that is to blame, and VSIDS with restarts recovers from that sooner.
func (e *encoder) orderBranching() {
	if placement.IsUnderConstrained(e.Puzzle) {
		return
	}
	for cells := range slices.Chunk(e.decisionOrder(), cellsPerGroup) {
		var group []cnf.Lit
		for _, cell := range cells {
			group = append(group, e.litsOf(cell)...)
		}
		e.BranchOn(group)
	}
}

// litsOf returns the variables of a cell's choices.
func (e *encoder) litsOf(cell grid.Cell) []cnf.Lit {
	lits := make([]cnf.Lit, len(e.choices[cell]))
	for i, c := range e.choices[cell] {
		lits[i] = c.lit
	}
	return lits
}

// allocate makes the variables of all seams, and then those of all cells.
func (e *encoder) allocate() {
	e.seamVars = make([]seamVars, e.Seams())
	e.choices = make([][]choice, e.Cells())
	order := e.cellOrder()
	for _, cell := range order {
		e.allocateSeams(cell)
	}
	for _, cell := range order {
		e.allocateChoices(cell)
	}
}

func (e *encoder) allocateSeams(cell grid.Cell) {
	for side, seam := range e.seams[cell] {
		if seam == grid.Rim || e.seamVars[seam].lits != nil {
			continue
		}
		shown := make([]bool, len(e.edges))
		for _, id := range e.domains[cell] {
			shown[e.tiles[id].colours[side]] = true
		}
		if side := grid.Side(side); e.Recipe.Unpruned && !e.Rims(cell)[side] { // Unpruned, the neighbour may show other colours.
			for _, id := range e.domains[e.Neighbour(cell, side)] {
				shown[e.tiles[id].colours[side.Opposite()]] = true
			}
		}
		vars := &e.seamVars[seam]
		var edges []jigsaw.Edge
		for c, edge := range e.edges {
			if shown[c] {
				vars.colours, edges = append(vars.colours, colour(c)), append(edges, edge)
			}
		}
		label := func(i int) string { return e.SeamShows(cell, grid.Side(side), edges[i]) }
		vars.lits = emit.NewSlot(e.Builder, cnf.Slot(seam), edges, label)
	}
}

func (e *encoder) allocateChoices(cell grid.Cell) {
	choices := make([]choice, 0, len(e.domains[cell]))
	for rest := e.domains[cell]; len(rest) > 0; {
		n := 1
		for e.encoding == PieceCell && n < len(rest) && e.tiles[rest[n]].class == e.tiles[rest[0]].class {
			n++
		}
		choices, rest = append(choices, choice{tiles: rest[:n]}), rest[n:]
	}
	for i, lit := range e.NewVars(len(choices), func(i int) string { return e.CellHolds(cell, choices[i].tiles...) }) {
		choices[i].lit = lit
	}
	e.choices[cell] = choices
}
