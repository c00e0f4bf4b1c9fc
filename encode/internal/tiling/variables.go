package tiling

import (
	"fmt"
	"slices"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/grid"
)

// A choice is a variable that puts one of some tiles, all of one class, in a
// cell. In the placement encoding it has one tile.
type choice struct {
	lit   cnf.Lit
	tiles []tileID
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

// rimVars stands for a side that always shows the border.
var rimVars = seamVars{[]colour{0}, []cnf.Lit{gadget.True}}

func (e *encoder) varsAt(cell grid.Cell, side grid.Side) seamVars {
	if seam := e.seams[cell][side]; seam != grid.Rim {
		return e.seamVars[seam]
	}
	return rimVars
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
	names := sync.OnceValue(e.names) // only an export asks for them
	e.Name = func(v cnf.Var) string { return names()[v] }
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
		vars := &e.seamVars[seam]
		for c, edge := range e.edges {
			if shown[c] {
				vars.colours = append(vars.colours, colour(c))
				vars.lits = append(vars.lits, e.NewFact(cnf.Slot(seam), cnf.Value(edge)))
			}
		}
	}
}

func (e *encoder) allocateChoices(cell grid.Cell) {
	e.choices[cell] = make([]choice, 0, len(e.domains[cell]))
	for rest := e.domains[cell]; len(rest) > 0; {
		n := 1
		for e.Source.Encoding == PieceCell && n < len(rest) && e.tiles[rest[n]].class == e.tiles[rest[0]].class {
			n++
		}
		e.choices[cell] = append(e.choices[cell], choice{e.NewLit(), rest[:n]})
		rest = rest[n:]
	}
}

func (e *encoder) names() map[cnf.Var]string {
	names := map[cnf.Var]string{}
	for cell := range e.Cells() {
		row, col := e.Position(cell)
		place := fmt.Sprintf("r%dc%d", row+1, col+1)
		for _, side := range [2]grid.Side{grid.Right, grid.Bottom} {
			if seam := e.seams[cell][side]; seam != grid.Rim {
				for i, c := range e.seamVars[seam].colours {
					names[e.seamVars[seam].lits[i].Var()] = fmt.Sprintf("%s %v edge is %s", place, side, e.puzzle.EdgeName(e.edges[c]))
				}
			}
		}
		for _, c := range e.choices[cell] {
			t := e.tiles[c.tiles[0]]
			name := fmt.Sprintf("%s holds piece %d", place, e.classes[t.class].Numbers[0])
			if e.copies(t.class) > 1 {
				name += " or a twin"
			}
			if len(c.tiles) == 1 {
				name += fmt.Sprintf(" turned %d", 90*t.turns)
			}
			names[c.lit.Var()] = name
		}
	}
	return names
}
