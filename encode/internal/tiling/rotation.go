package tiling

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/grid"
)

// keepTheLeastRotation picks one turn of each assembly where no anchor piece
// does: its seams must not compare greater than those of any other turn.
func (e *encoder) keepTheLeastRotation() {
	if _, anchored := e.puzzle.Anchor(); anchored || !e.puzzle.UpToRotation() {
		return
	}
	e.Begin("no turn of the board is less")
	for _, moved := range e.Rotations() {
		// Every rotation's inverse is in the list too, so the direction is free.
		e.notGreater(moved)
	}
}

func (e *encoder) notGreater(other []grid.Seam) {
	tied := gadget.True // implied while all earlier seams are equal
	for seam, vars := range e.seamVars {
		rival, stillTied := e.seamVars[other[seam]], e.NewLit()
		for i, c := range vars.colours {
			clause := []cnf.Lit{-vars.lits[i]}
			for j, rivalColour := range rival.colours {
				if rivalColour >= c {
					clause = append(clause, rival.lits[j])
				}
			}
			e.Implies(tied, clause...)
			e.Implies(tied, -vars.lits[i], -rival.shows(c), stillTied)
		}
		tied = stillTied
	}
}
