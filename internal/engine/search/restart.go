package search

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/sat"
)

// solveWithRestarts looks for any one solution of an under-constrained puzzle. Search times have
// a heavy tail there, so gophersat gets many short attempts on shuffled variants. A backtracker
// restarts by itself, and an external solver cannot be given a budget, so those get one attempt.
func (r *run) solveWithRestarts(ctx context.Context) error {
	for try := 0; ; try++ {
		a := attempt{subproblem: &subproblem{Reduction: r.puzzle.Variants.Nth(r.FirstVariant + try)}}
		if r.Solver == Gophersat {
			a.maxConflicts = conflictBudget(try)
		}
		err := r.solve(ctx, a)
		if a.maxConflicts == 0 || ctx.Err() != nil || !errors.Is(err, sat.ErrUndecided) {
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
