package jigsaw

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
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
	colours []colour // ascending
	lits    []cnf.Lit
}

func (s seamVars) shows(c colour) cnf.Lit {
	if i, found := slices.BinarySearch(s.colours, c); found {
		return s.lits[i]
	}
	return gadget.False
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

// cellOrder is the order of the variables, in which solvers start out. Where
// two edges leave about one tile, the diagonals close cells in soonest; where
// they leave many, finishing whole lines keeps the stock of pieces balanced.
func (e *encoder) cellOrder() []grid.Cell {
	order := e.ShortLines()
	if e.tilesPerPair() < 2 {
		diagonal := func(cell grid.Cell) int {
			row, col := e.Position(cell)
			return row + col
		}
		slices.SortStableFunc(order, func(a, b grid.Cell) int { return diagonal(a) - diagonal(b) })
	}
	return order
}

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
		if side := grid.Side(side); e.Recipe.Unpruned && !e.Rims(cell)[side] { // the neighbour's tiles may show others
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
		vars.lits = gadget.NewFacts(e.Builder, cnf.Slot(seam), edges, func(i int) string { return e.SeamShows(cell, grid.Side(side), edges[i]) })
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
	for i, lit := range e.NewGroup(len(choices), func(i int) string { return e.CellHolds(cell, choices[i].tiles...) }) {
		choices[i].lit = lit
	}
	e.choices[cell] = choices
}
