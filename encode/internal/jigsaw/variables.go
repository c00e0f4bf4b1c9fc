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

// cellOrder is the order of the variables, and of the solver's decisions. With a frame it goes line
// by line along the short side, where the frame and the last line hem each cell in. Without a
// frame the first line would be almost free, so it grows a square from one corner instead.
func (e *encoder) cellOrder() []grid.Cell {
	order := e.ShortLines()
	if e.Open {
		ring := func(cell grid.Cell) int {
			row, col := e.Position(cell)
			return max(row, col)
		}
		slices.SortStableFunc(order, func(a, b grid.Cell) int { return ring(a) - ring(b) })
	}
	return order
}

// orderBranching has the solver fill the cells in order, as a backtracker does. An
// under-constrained board gets no order: it goes wrong only when the pieces run out, far from the
// decision that is to blame, and VSIDS with restarts recovers from that sooner.
func (e *encoder) orderBranching() {
	if placement.IsUnderConstrained(e.Puzzle) {
		return
	}
	for _, cell := range e.cellOrder() {
		e.BranchOn(e.litsOf(cell))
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
