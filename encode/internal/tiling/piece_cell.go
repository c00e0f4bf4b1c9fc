package tiling

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/grid"
)

// seamsShowOneTurn ties a piece to its seams without a variable for its turn.
// From each side on, the colours seen so far imply those of the next side.
func (e *encoder) seamsShowOneTurn(cell grid.Cell, c choice) {
	sides := slices.DeleteFunc(slices.Clone(grid.Sides[:]), func(s grid.Side) bool { return e.seams[cell][s] == grid.Rim })
	for start := range sides {
		e.implyNextSide(cell, []cnf.Lit{-c.lit}, c.tiles, slices.Concat(sides[start:], sides[:start]))
	}
}

func (e *encoder) implyNextSide(cell grid.Cell, premises []cnf.Lit, tiles []tileID, sides []grid.Side) {
	if len(sides) == 0 {
		return
	}
	side := sides[0]
	vars := e.seamVars[e.seams[cell][side]]
	var options []cnf.Lit
	for _, id := range tiles {
		if lit := vars.shows(e.tiles[id].colours[side]); !slices.Contains(options, lit) {
			options = append(options, lit)
		}
	}
	e.Add(slices.Concat(premises, options)...)
	for _, lit := range options {
		showing := slices.DeleteFunc(slices.Clone(tiles), func(id tileID) bool { return vars.shows(e.tiles[id].colours[side]) != lit })
		next := premises
		if len(options) > 1 {
			next = append(slices.Clip(premises), -lit)
		}
		e.implyNextSide(cell, next, showing, sides[1:])
	}
}
