package sat

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// maxRepeats is how many models in a row may repeat an earlier one's facts before a listing is
// abandoned. External solvers list whole models, and free auxiliary variables can give a single
// solution astronomically many. The next run has a blocking clause against them all.
const maxRepeats = 16

// An enumeration passes on each solution of a formula once, over one or more runs of a solver.
type enumeration struct {
	formula *cnf.Formula
	solver  session
	yield   func(cnf.Model) bool
	// run numbers the runs of the solver, from 1.
	run int
	// foundIn has the run that found each solution, by the key of its blocking clause.
	foundIn map[string]int
	// repeats counts the models since the last new solution.
	repeats int
	// isOver is true once no further run is needed, and err is then the result.
	isOver bool
	err    error
}

// enumerate yields models, and adds a blocking clause against each for the runs that follow.
func enumerate(ctx context.Context, f *cnf.Formula, options Options, yield func(cnf.Model) bool) error {
	start, err := options.backend()
	if err != nil {
		return err
	}
	solver, err := start(ctx, f)
	if err != nil {
		return err
	}
	e := enumeration{formula: f, solver: solver, yield: yield, foundIn: map[string]int{}}
	external, _ := solver.(*externalSession)
	canList := external != nil && external.program.listCommand != nil
	for e.run = 1; !e.isOver; e.run++ {
		var isComplete bool
		if canList && (options.ExpectMany || e.run > 1) {
			isComplete, err = external.listModels(ctx, e.take)
		} else {
			var model cnf.Model
			if model, err = solver.solve(ctx); model != nil {
				e.take(model)
			}
			isComplete = model == nil
		}
		if !e.isOver && (isComplete || err != nil) {
			return err
		}
	}
	return e.err
}

// take checks a model, and yields it if it is a new solution. It reports whether the solver's
// current run should go on.
func (e *enumeration) take(model cnf.Model) bool {
	if err := e.formula.Check(model); err != nil {
		e.isOver, e.err = true, fmt.Errorf("%w: %w", ErrFailed, err)
		return false
	}
	clause := blockingClause(e.formula, model)
	key := keyOf(clause)
	switch run := e.foundIn[key]; {
	case run == e.run:
		e.repeats++
		return e.repeats <= maxRepeats
	case run > 0:
		e.isOver, e.err = true, fmt.Errorf("%w: it returned a model that was already excluded", ErrFailed)
		return false
	}
	e.foundIn[key], e.repeats = e.run, 0
	// An empty blocking clause means that no other solution can exist.
	if e.isOver = !e.yield(model) || len(clause) == 0; !e.isOver {
		e.solver.add(clause)
	}
	return !e.isOver
}

// blockingClause returns a clause that is false exactly in the models that agree with this one on
// all facts, or on all variables if the formula has no facts.
//
// In general that takes a literal for every fact. But a formula whose Source names a kind of puzzle
// promises that each slot has exactly one value. Its true facts then imply that all others are
// false, so the clause needs only one literal for each slot, and propagates much sooner. Without
// that promise, the short clause would also rule out models in which further facts are true.
func blockingClause(f *cnf.Formula, model cnf.Model) (clause []cnf.Lit) {
	hasOneValuePerSlot := f.Source.Kind != "" && len(f.Facts) > 0
	block := func(v cnf.Var) {
		if model.Holds(v.Lit()) {
			clause = append(clause, -v.Lit())
		} else if !hasOneValuePerSlot {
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

// keyOf packs a clause into a short map key.
func keyOf(clause []cnf.Lit) string {
	key := make([]byte, 0, 3*len(clause))
	for _, l := range clause {
		key = binary.AppendVarint(key, int64(l))
	}
	return string(key)
}
