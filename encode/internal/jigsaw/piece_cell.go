package jigsaw

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
)

// seamsShowOneRotation ties a piece to its seams without a variable for its rotation: the piece and
// the colours seen so far imply the colour of the next side. The top and the left come first,
// because the branching order settles those before the piece.
func (e *encoder) seamsShowOneRotation(cell grid.Cell, c choice) {
	var premises [16]cnf.Lit
	premises[0] = -c.lit
	e.implyNextSide(cell, premises[:1], c.tiles, []grid.Side{grid.Top, grid.Left, grid.Right, grid.Bottom})
}

// implyNextSide adds the clause for the first of the sides, and recurs for each colour that the
// tiles show there. The premises are negated already.
func (e *encoder) implyNextSide(cell grid.Cell, premises []cnf.Lit, ids []placement.ID, sides []grid.Side) {
	if len(sides) == 0 {
		return
	}
	side := sides[0]
	colours, clause := make([]colour, 0, 4), premises
	for _, id := range ids {
		if c := e.tiles[id].colours[side]; !slices.Contains(colours, c) {
			colours, clause = append(colours, c), append(clause, e.shows(cell, side, c))
		}
	}
	e.Clause(clause...)
	for _, c := range colours {
		showing, next := make([]placement.ID, 0, 4), premises
		for _, id := range ids {
			if e.tiles[id].colours[side] == c {
				showing = append(showing, id)
			}
		}
		if len(colours) > 1 {
			next = append(next, -e.shows(cell, side, c))
		}
		e.implyNextSide(cell, next, showing, sides[1:])
	}
}

// goesByPairs reports whether twoSeamsNameThePiece covers a cell. It does not
// where colours are so many that nearly no pair has a piece.
func (e *encoder) goesByPairs(cell grid.Cell) bool {
	const alwaysAffordable, pairsPerTile = 400, 2
	if e.encoding != PieceCell || e.Recipe.Minimal {
		return false
	}
	maximum := 0
	for _, side := range grid.Sides {
		maximum = max(maximum, len(e.varsAt(cell, side).colours)*len(e.varsAt(cell, (side+1)%4).colours))
	}
	return maximum <= max(alwaysAffordable, pairsPerTile*len(e.domains[cell]))
}

// twoSeamsNameThePiece says which pieces fit each pair of colours at a corner of
// a cell. These clauses are short, unlike those that list all the pieces for a
// cell or a colour, and so are the clauses that a solver learns from them.
func (e *encoder) twoSeamsNameThePiece() {
	e.Begin("two seams determine the piece")
	var fitting [][]cnf.Lit // fitting is indexed by pair of colours.
	for cell := range e.Cells() {
		if !e.goesByPairs(cell) {
			continue
		}
		for _, side := range grid.Sides {
			next := (side + 1) % 4
			first, second := e.varsAt(cell, side), e.varsAt(cell, next)
			fitting = slices.Grow(fitting[:0], len(first.lits)*len(second.lits))[:len(first.lits)*len(second.lits)]
			for pair := range fitting {
				fitting[pair] = append(fitting[pair][:0], -second.lits[pair%len(second.lits)])
			}
			for _, c := range e.choices[cell] {
				for _, id := range c.tiles {
					i, _ := slices.BinarySearch(first.colours, e.tiles[id].colours[side])
					j, _ := slices.BinarySearch(second.colours, e.tiles[id].colours[next])
					fitting[i*len(second.lits)+j] = append(fitting[i*len(second.lits)+j], c.lit)
				}
			}
			for pair, options := range fitting {
				e.Implies(first.lits[pair/len(second.lits)], options...)
			}
		}
	}
}
