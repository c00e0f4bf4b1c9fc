package sat

import (
	"context"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// enumerate yields models, and rules each out before it asks for the next.
func enumerate(ctx context.Context, f *cnf.Formula, options Options, yield func(cnf.Model) bool) error {
	start, err := options.backend()
	if err != nil {
		return err
	}
	solver, err := start(ctx, f)
	for seen := map[string]bool{}; err == nil; {
		var model cnf.Model
		model, err = solver.solve(ctx)
		if model == nil {
			break
		}
		if err := f.Check(model); err != nil {
			return fmt.Errorf("%w: %w", ErrFailed, err)
		}
		clause := blockingClause(f, model)
		if seen[keyOf(clause)] {
			return fmt.Errorf("%w: it gave a model that was ruled out", ErrFailed)
		}
		seen[keyOf(clause)] = true
		if !yield(model) || len(clause) == 0 {
			break
		}
		solver.add(clause)
	}
	return err
}

// blockingClause rules out the model's values for the facts, or for all
// variables if there are no facts.
func blockingClause(f *cnf.Formula, model cnf.Model) (clause []cnf.Lit) {
	// A puzzle's slots have one value each, so its true facts imply the rest.
	onlyTrue := f.Source.Kind != "" && len(f.Facts) > 0
	block := func(v cnf.Var) {
		if model.Holds(v.Lit()) {
			clause = append(clause, -v.Lit())
		} else if !onlyTrue {
			clause = append(clause, v.Lit())
		}
	}
	for _, fact := range f.Facts {
		block(fact.Var)
	}
	for v := cnf.Var(1); len(f.Facts) == 0 && int(v) <= f.NumVars(); v++ {
		block(v)
	}
	return clause
}

func keyOf(clause []cnf.Lit) string {
	key := make([]byte, 0, 4*len(clause))
	for _, l := range clause {
		key = append(key, byte(l), byte(l>>8), byte(l>>16), byte(l>>24))
	}
	return string(key)
}
