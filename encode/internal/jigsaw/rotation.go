package jigsaw

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
)

// keepTheLeastRotation picks one turn of each assembly where no anchor piece
// does: its seams must not compare greater than those of any other turn.
func (e *encoder) keepTheLeastRotation() {
	if _, anchored := e.Puzzle.Anchor(); anchored || !e.Puzzle.UpToRotation() {
		return
	}
	e.Begin("no turn of the board is less")
	for i, moved := range e.Rotations() {
		// Every rotation's inverse is in the list too, so the direction is free.
		e.notGreater(moved, fmt.Sprintf("turn %d of the board has the same seams up to number", i+1))
	}
}

func (e *encoder) notGreater(rotation grid.Rotation, subject string) {
	ties := e.NewGroup(len(e.seamVars), func(seam int) string { return fmt.Sprint(subject, " ", seam) })
	tied := gadget.True // implied while all earlier seams are equal
	for seam, vars := range e.seamVars {
		rival, stillTied := e.seenFromBefore(rotation[seam]), ties[seam]
		for i, c := range vars.colours {
			clause := []cnf.Lit{-vars.lits[i]}
			for j, rivalColour := range rival.colours {
				if rivalColour >= c {
					clause = append(clause, rival.lits[j])
				}
			}
			e.Implies(tied, clause...)
			e.Implies(tied, -vars.lits[i], -rival.shows(c), stillTied)
			if !e.Lean {
				e.Implies(stillTied, -vars.lits[i], rival.shows(c))
			}
		}
		if !e.Lean {
			e.Implies(stillTied, tied)
		}
		tied = stillTied
	}
}

// seenFromBefore returns the variables of the seam that a move leads to, by the
// colours that they stand for at its start.
func (e *encoder) seenFromBefore(move grid.Move) (vars seamVars) {
	there := e.seamVars[move.To]
	for c, edge := range e.edges {
		if move.Flips {
			edge = e.Puzzle.Mate(edge)
		}
		if lit := there.shows(e.colourOf[edge]); lit != gadget.False {
			vars.colours, vars.lits = append(vars.colours, colour(c)), append(vars.lits, lit)
		}
	}
	return vars
}
