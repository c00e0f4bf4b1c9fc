package sat

import (
	"context"
	"errors"
	"fmt"

	"github.com/crillab/gophersat/solver"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// lock is held while gophersat searches: its solvers share one buffer, and two
// at once give wrong verdicts. Unlike a mutex, it can be waited for with a
// context.
var lock = make(chan struct{}, 1)

// A gophersatSession keeps to the calls that are known to be right:
// ParseSliceNb, SetCostFunc, New, AppendClause, Solve and Model.
type gophersatSession struct {
	// solver holds the formula, the added clauses and what it has learned from them.
	solver *solver.Solver
	// vars is the formula's number of variables.
	vars int32
	// options is the caller's, except that Proof is nil after the first search.
	options Options
	// spent counts the conflicts of all searches so far, for Options.MaxConflicts.
	spent int64

	// spare is the unused rest of a block of clauses. Blocks save two allocations for each clause.
	spare []storedClause
	// scratch holds the literals of the clause that is being converted.
	scratch []solver.Lit
	// number counts the converted clauses, and lastSeen has for each literal the number of the last
	// clause that held it. Together they find repeated literals without sorting.
	number   uint32
	lastSeen []uint32
}

// A storedClause has room for a short clause's literals in the same cache line.
// Propagation spends most of its time waiting for them.
type storedClause struct {
	clause solver.Clause
	lits   [6]solver.Lit
}

func gophersatBackend(options Options) backend {
	return func(ctx context.Context, f *cnf.Formula) (session, error) {
		g := &gophersatSession{vars: int32(f.NumVars()), options: options, lastSeen: make([]uint32, 2*f.NumVars())}
		const quickToLoad = 100_000 // clauses
		if f.NumClauses() < quickToLoad {
			return g, g.load(ctx, f)
		}
		// gophersat can take seconds to load a large formula, and cannot be interrupted. If the context
		// ends first, the goroutine is left to finish on its own copy.
		loaded, frozen := make(chan error, 1), f.Clone()
		go func() { loaded <- g.load(ctx, frozen) }()
		select {
		case err := <-loaded:
			return g, err
		case <-ctx.Done():
			return nil, interrupted(ctx)
		}
	}
}

func (g *gophersatSession) load(ctx context.Context, f *cnf.Formula) error {
	// ParseSliceNb takes quadratic time over long clauses, so the clauses are added afterwards.
	problem := solver.ParseSliceNb(nil, f.NumVars())
	problem.Clauses = make([]*solver.Clause, 0, f.NumClauses())
	var units []cnf.Lit
	isRefuted := false
	for clause := range f.Clauses() {
		switch kept := g.convert(clause); {
		case kept == nil:
		case kept.Len() == 0:
			isRefuted = true
		case kept.Len() == 1:
			units = append(units, clause[0])
		default:
			problem.Clauses = append(problem.Clauses, kept)
		}
		if g.number%(1<<14) == 0 && pace.Err(ctx) != nil {
			return interrupted(ctx)
		}
	}
	// Adding a unit clause to a solver costs a pass over all variables. So only the first is added,
	// and binary clauses make it imply the others.
	for _, unit := range units[min(1, len(units)):] {
		switch kept := g.convert([]cnf.Lit{-units[0], unit}); {
		case kept == nil:
		case kept.Len() == 1:
			isRefuted = true
		default:
			problem.Clauses = append(problem.Clauses, kept)
		}
	}
	g.solver = g.newSolver(problem, f)
	if isRefuted {
		g.add(nil)
	}
	if len(units) > 0 {
		g.add(units[:1])
	}
	return nil
}

// renumber is its own inverse. gophersat decides its variables in the order
// 1, n, n-1, ... until conflicts guide it; this makes that the formula's order.
func (g *gophersatSession) renumber(v int32) int32 {
	if v == 1 {
		return 1
	}
	return g.vars + 2 - v
}

func (g *gophersatSession) renumberLit(l int32) int32 {
	if l < 0 {
		return -g.renumber(-l)
	}
	return g.renumber(l)
}

func (g *gophersatSession) add(clause []cnf.Lit) {
	if kept := g.convert(clause); kept != nil {
		g.solver.AppendClause(kept)
	}
}

// convert drops repeated literals, on which gophersat panics. It returns nil for a tautology.
func (g *gophersatSession) convert(clause []cnf.Lit) *solver.Clause {
	g.number++
	g.scratch = g.scratch[:0]
	for _, l := range clause {
		lit := solver.IntToLit(g.renumberLit(int32(l)))
		if g.lastSeen[lit.Negation()] == g.number {
			return nil
		}
		if g.lastSeen[lit] != g.number {
			g.lastSeen[lit], g.scratch = g.number, append(g.scratch, lit)
		}
	}
	if len(g.spare) == 0 {
		g.spare = make([]storedClause, 256)
	}
	stored := &g.spare[0]
	g.spare = g.spare[1:]
	stored.clause = *solver.NewClause(append(stored.lits[:0], g.scratch...))
	return &stored.clause
}

func (g *gophersatSession) solve(ctx context.Context) (cnf.Model, error) {
	select {
	case lock <- struct{}{}:
		defer func() { <-lock }()
	case <-ctx.Done():
	}
	if pace.Err(ctx) != nil {
		return nil, interrupted(ctx)
	}
	finishProof := g.listen(ctx)
	status, err := g.search(ctx)
	for errors.Is(err, errNothingLearned) {
		g.rewind()
		status, err = g.search(ctx)
	}
	if proofErr := finishProof(err == nil && status == solver.Unsat); err == nil {
		err = proofErr
	}
	if err != nil || status == solver.Unsat {
		return nil, err
	}
	values := g.solver.Model()
	model := make(cnf.Model, g.vars)
	for v := range g.vars {
		model[v] = values[g.renumber(v+1)-1]
	}
	return model, nil
}

// errNothingLearned is gophersat's panic when it thins out its learned clauses
// and has none, since every conflict so far has taught it a unit. The solver is
// intact, and does not try again for another 2,000 conflicts.
var errNothingLearned = errors.New("gophersat has no learned clause to drop")

// rewind takes back the solver's decisions, as adding any clause does.
func (g *gophersatSession) rewind() {
	g.solver.AppendClause(solver.NewClause([]solver.Lit{solver.IntToLit(1), solver.IntToLit(-1)}))
}

func (g *gophersatSession) search(ctx context.Context) (status solver.Status, err error) {
	before, stats, budget := g.solver.Stats, g.options.Stats, g.options.MaxConflicts
	allowed := int64(unlimited)
	if budget > 0 {
		allowed = budget - g.spent
	}
	release := watch(ctx, g.solver, allowed)
	defer func() {
		crash := recover()
		release()
		after := g.solver.Stats
		conflicts := int64(after.NbConflicts - before.NbConflicts)
		// How far the solver got past its budget is down to timing, so
		// neither its verdict nor its counts are used then.
		stats.Conflicts += min(conflicts, allowed)
		g.spent += min(conflicts, allowed)
		if conflicts <= allowed {
			stats.Decisions += int64(after.NbDecisions - before.NbDecisions)
		}
		switch {
		case ctx.Err() != nil:
			err = interrupted(ctx)
		case conflicts > allowed:
			err = fmt.Errorf("%w after %d conflicts", ErrUndecided, budget)
		case crash != nil && conflicts > 0 && after.NbLearned == 0:
			err = errNothingLearned
		case crash != nil:
			err = fmt.Errorf("%w: gophersat stopped with: %v", ErrFailed, crash)
		}
	}()
	return g.solver.Solve(), nil
}
