package sat

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// modelsPerCube bounds the blocking clauses in one solver. Each slows every
// later search, so one solver for all models would take quadratic time.
const modelsPerCube = 1024

var errEnough = errors.New("the caller wants no more models")

type enumeration struct {
	formula *cnf.Formula
	start   backend
	yield   func(cnf.Model) bool
}

// cube yields the models in which the units hold, except those that the
// blocking clauses rule out. Once there are too many, it halves the cube.
func (e *enumeration) cube(ctx context.Context, units []cnf.Lit, blocked [][]cnf.Lit) error {
	solver, err := e.start(ctx, e.formula, units)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, clause := range blocked {
		solver.add(clause)
		seen[keyOf(clause)] = true
	}
	for limit := max(modelsPerCube, len(blocked)+1); len(blocked) < limit; {
		model, err := solver.solve(ctx)
		if model == nil {
			return err
		}
		if err := e.formula.Check(model); err != nil {
			return fmt.Errorf("%w: %w", ErrFailed, err)
		}
		clause := e.blockingClause(model)
		if seen[keyOf(clause)] || slices.ContainsFunc(units, func(l cnf.Lit) bool { return !model.Holds(l) }) {
			return fmt.Errorf("%w: it gave a model that was ruled out", ErrFailed)
		}
		if !e.yield(model) {
			return errEnough
		}
		if len(clause) == 0 {
			return nil
		}
		solver.add(clause)
		seen[keyOf(clause)] = true
		blocked = append(blocked, clause)
	}
	return e.halve(ctx, units, blocked)
}

// halve splits on the literal that best divides the models found so far.
func (e *enumeration) halve(ctx context.Context, units []cnf.Lit, blocked [][]cnf.Lit) error {
	count := map[cnf.Lit]int{}
	for _, clause := range blocked {
		for _, lit := range clause {
			count[lit]++
		}
	}
	var pivot cnf.Lit
	best := 0
	for _, clause := range blocked {
		for _, lit := range clause {
			if smaller := min(count[lit], len(blocked)-count[lit]); smaller > best {
				pivot, best = lit, smaller
			}
		}
	}
	for _, unit := range [2]cnf.Lit{-pivot, pivot} {
		inside := slices.DeleteFunc(slices.Clone(blocked), func(clause []cnf.Lit) bool {
			return slices.Contains(clause, pivot) == (unit == pivot)
		})
		if err := e.cube(ctx, append(slices.Clip(units), unit), inside); err != nil {
			return err
		}
	}
	return nil
}

// blockingClause rules out the model's values for the facts, or for all
// variables if there are no facts.
func (e *enumeration) blockingClause(model cnf.Model) (clause []cnf.Lit) {
	// A puzzle's slots have one value each, so its true facts imply the rest.
	onlyTrue := e.formula.Source.Kind != "" && len(e.formula.Facts) > 0
	block := func(v cnf.Var) {
		if model.Holds(v.Lit()) {
			clause = append(clause, -v.Lit())
		} else if !onlyTrue {
			clause = append(clause, v.Lit())
		}
	}
	for _, fact := range e.formula.Facts {
		block(fact.Var)
	}
	for v := cnf.Var(1); len(e.formula.Facts) == 0 && int(v) <= e.formula.NumVars(); v++ {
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
