package jigsaw

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
)

// keepSmallestRotation keeps one rotation of each assembly where no anchor piece does that. It adds
// a lex-leader constraint for each rotation of the board.
func (e *encoder) keepSmallestRotation() {
	if _, anchored := e.Puzzle.Anchor(); anchored || !e.Puzzle.UpToRotation() {
		return
	}
	e.Begin("only the smallest rotation of the board counts")
	// Every rotation's inverse is in the list too, so the direction is free.
	for i, rotation := range e.Rotations() {
		var seams, rotated []constraint.OneHot
		for seam, move := range rotation {
			seams, rotated = append(seams, e.seenThrough(grid.Move{To: grid.Seam(seam)})), append(rotated, e.seenThrough(move))
		}
		e.LexLessOrEqual(seams, rotated, func(seam int) string {
			return fmt.Sprintf("rotation %d of the board has the same colours up to seam %d", i+1, seam)
		})
	}
}

// seenThrough returns the variables of the seam that a move leads to, by the
// colours that they stand for at its start.
func (e *encoder) seenThrough(move grid.Move) (seam constraint.OneHot) {
	for c, edge := range e.edges {
		if move.Flips {
			edge = e.Puzzle.Mate(edge)
		}
		if lit := e.seamVars[move.To].shows(e.colourOf[edge]); lit != cnf.False {
			seam.Values, seam.Lits = append(seam.Values, c), append(seam.Lits, lit)
		}
	}
	return seam
}
