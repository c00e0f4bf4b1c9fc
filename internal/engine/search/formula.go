package search

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Confine adds clauses that keep the models inside a region. They follow the
// tree of its cubes, so they need no new variable.
func Confine(whole *cnf.Formula, region cube.Region) *cnf.Formula {
	lits, part := facts.Index(whole), whole.Clone()
	part.Begin("only the shard's cubes")
	var clause []cnf.Lit
	region.EachBranch(func(prefix cube.Cube, next []cnf.Value) {
		clause = clause[:0]
		for depth, value := range prefix {
			lit, possible := lits[facts.Key{Slot: region.Slots[depth], Value: value}]
			if !possible { // The encoder has ruled this branch out.
				return
			}
			clause = append(clause, -lit)
		}
		for _, value := range next {
			if lit, possible := lits[facts.Key{Slot: region.Slots[len(prefix)], Value: value}]; possible {
				clause = append(clause, lit)
			}
		}
		if len(clause) == 0 { // Not every solver reads an empty clause, so this says "1 and not 1".
			clause = append(clause, 1)
			part.Add(-1)
		}
		part.Add(clause...)
	})
	return part
}

// solveFormula encodes an attempt, and calls found with the values of each model that is not known.
func (r *run) solveFormula(ctx context.Context, a attempt, known []kind.Values, found func(kind.Values) error) (err error) {
	clock := time.Now()
	lap := func(stage *float64) {
		now := time.Now()
		*stage, clock = *stage+now.Sub(clock).Seconds(), now
	}
	formula := a.formula
	if formula == nil {
		formula, err = a.Puzzle.Encode(ctx, encode.Options{Encoding: r.Encoding, Lean: r.lean, MaxClauses: r.Budget.Clauses})
	}
	if err == nil && a.within != nil {
		a.formula, formula = formula, Confine(formula, *a.within)
	}
	if err == nil && known != nil {
		formula = without(formula, known)
	}
	lap(&r.Stats.EncodeSeconds)
	if err != nil {
		return err
	}
	defer func() {
		lap(&r.Stats.SolveSeconds)
		r.Stats.Add(Stats{
			Encoding: formula.Source.Encoding, DecidedBy: DeciderOf(a.Puzzle, formula),
			Variables: formula.NumVars(), Clauses: formula.NumClauses(),
		})
	}()
	request := r.Request
	request.Budget.Conflicts = a.maxConflicts
	for model, err := range r.Models(ctx, a.Puzzle, formula, request) {
		lap(&r.Stats.SolveSeconds)
		if err != nil {
			return err
		}
		values, err := valuesOf(a.Puzzle, formula, model)
		if err != nil {
			return err
		}
		err = found(values)
		lap(&r.Stats.DecodeSeconds)
		if err != nil {
			return err
		}
	}
	return nil
}

// Models has the request's SAT solver list the models of a puzzle's formula, and adds its work to the outcome.
func (o *Outcome) Models(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, r Request) iter.Seq2[cnf.Model, error] {
	return func(yield func(cnf.Model, error) bool) {
		if r.Solver == DPLL {
			solver := NewDPLL(ctx, p, f)
			err := solver.Solve(ctx, func(model cnf.Model) bool { return yield(model, nil) })
			o.Stats.Nodes, o.Stats.Conflicts = o.Stats.Nodes+solver.Nodes, o.Stats.Conflicts+solver.Conflicts
			if err != nil {
				yield(nil, err)
			}
			return
		}
		var work sat.Stats
		given := *f
		options := sat.Options{
			Solver: string(r.Solver), Proof: r.Proof, ExpectMany: r.Limit != 1, MaxConflicts: r.Budget.Conflicts, Stats: &work,
		}
		if newPlan(p, r, Job{}, r.Solver).hints {
			options.PreferFacts = p.Kind.PreferFacts
		} else {
			given.BranchingOrder = nil
		}
		sat.Models(ctx, &given, options)(yield)
		o.Stats.Conflicts, o.HasConflictCount = o.Stats.Conflicts+work.Conflicts, o.HasConflictCount || work.IsTold
	}
}

// NewDPLL returns a DPLL solver that branches on the puzzle's places, so that its decisions read
// like those of a backtracker.
func NewDPLL(ctx context.Context, p *kind.Puzzle, f *cnf.Formula) *dpll.Solver {
	if p.Positions == nil {
		return dpll.New(f, nil)
	}
	positions := p.Positions()
	assignments, places := positions.AssignmentsOf(ctx, f), make([]dpll.Place, len(positions.Places()))
	for _, v := range slices.Sorted(maps.Keys(assignments)) {
		places[assignments[v].Place] = append(places[assignments[v].Place], v.Lit())
	}
	return dpll.New(f, places)
}

func valuesOf(p *kind.Puzzle, f *cnf.Formula, model cnf.Model) (kind.Values, error) {
	values, err := decode.Values(f, p.Slots, model)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", kind.ErrWrong, err)
	}
	return values, nil
}
