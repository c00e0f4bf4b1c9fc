package search

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// findOne looks for any one solution. On a loose puzzle, search times have a
// heavy tail, so gophersat gets many short tries on shuffled variants.
func (r *run) findOne(ctx context.Context, variants *kind.Variants) error {
	loose := variants.IsLoose()
	for try := 0; ; try++ {
		e := effort{restarts: loose}
		if loose && r.Solver == Gophersat {
			e.maxConflicts = conflictBudget(try)
		}
		err := r.solve(ctx, &subproblem{StandIn: variants.Nth(r.Variant + try)}, e)
		if e.maxConflicts == 0 || ctx.Err() != nil || !errors.Is(err, sat.ErrUndecided) {
			return err
		}
	}
}

// conflictBudget ends each round of short tries with a long one. The long ones
// grow without bound, so a puzzle with no solution is decided too.
func conflictBudget(try int) int64 {
	const shortTries, shortest = 16, 500
	round := min(try/(shortTries+1), 20)
	if try%(shortTries+1) == shortTries {
		return shortTries * shortest << (2 * round)
	}
	return shortest << round
}
