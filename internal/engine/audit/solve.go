package audit

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// CanCount reports whether each solution of the puzzle is exactly one projection, so that counting
// projections counts solutions.
func (m *Map) CanCount(p *kind.Puzzle) bool {
	leavesRotationOpen := func(c choice) bool { return c.Rotation == kind.AnyRotation }
	return p.EveryRotation().MapBack == nil && !slices.ContainsFunc(m.choices, leavesRotationOpen)
}

// Solve has the request's solver list the projections of a formula, as if it were one of ours. It
// stops at the first that is no solution.
func Solve(
	ctx context.Context, p *kind.Puzzle, f *cnf.Formula, m *Map, request search.Request,
) (o search.Outcome, wrong *Wrong, err error) {
	a := newAuditor(p, f, m)
	formula := a.formula
	if request.Limit != 1 || request.Solver == search.DPLL { // DPLL needs the facts to know the places.
		formula = a.projected()
	}
	o.Stats = search.Stats{Solver: request.Solver, Variables: f.NumVars(), Clauses: f.NumClauses()}
	for model, err := range o.Models(ctx, p, formula, request) {
		if err == nil {
			wrong, err = a.judge(ctx, model)
		}
		if wrong != nil || err != nil {
			return o, wrong, err
		}
		if o.Count++; o.Count == request.Limit {
			return o, nil, nil
		}
	}
	o.Complete = true
	return o, nil, nil
}
