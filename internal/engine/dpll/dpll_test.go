package dpll_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// models returns what the solver yields, and checks each model against the formula.
func models(t *testing.T, f *cnf.Formula, solver *dpll.Solver) (found []cnf.Model) {
	t.Helper()
	err := solver.Solve(t.Context(), func(model cnf.Model) bool {
		if err := f.Check(model); err != nil {
			t.Error(err)
		}
		found = append(found, model)
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// The clauses may be empty, be tautologies or repeat a literal.
func TestSolveAgreesWithTruthTables(t *testing.T) {
	const variables = 6
	counts := map[int]bool{}
	for seed := range uint64(300) {
		source, f := random.New(seed), testkit.Formula(variables)
		for range source.Below(25) {
			clause := make([]cnf.Lit, min(source.Below(100), 1+source.Below(4)))
			for i := range clause {
				clause[i] = cnf.Lit((1 + source.Below(variables)) * (2*source.Below(2) - 1))
			}
			f.Add(clause...)
		}
		want := 0
		for bits := range 1 << variables {
			model := make(cnf.Model, variables)
			for v := range model {
				model[v] = bits>>v&1 == 1
			}
			if f.Check(model) == nil {
				want++
			}
		}
		var places []dpll.Place
		for v := cnf.Lit(1); v <= variables; v++ {
			places = append(places, dpll.Place{v, -v})
		}
		if got := len(models(t, f, dpll.New(f, places))); got != want {
			t.Errorf("seed %d: got %d models, want %d", seed, got, want)
		}
		// Without places, all variables are auxiliary, so one model stands for all.
		if got := len(models(t, f, dpll.New(f, nil))); got != min(want, 1) {
			t.Errorf("seed %d: got %d models without places, of %d", seed, got, want)
		}
		counts[min(want, 2)] = true
	}
	if len(counts) < 3 {
		t.Errorf("the formulas must have none, one and several models: %v", counts)
	}
}

func TestSolveDecidesThePlaceWithTheFewestValuesFirst(t *testing.T) {
	f := testkit.Formula(5)
	solver := dpll.New(f, []dpll.Place{{1, 2, 3}, {4, 5}})
	var first []cnf.Lit
	err := solver.Solve(t.Context(), func(cnf.Model) bool {
		first = append(first, solver.Trail[:2]...)
		return false
	})
	if err != nil || !slices.Equal(first, []cnf.Lit{4, 1}) {
		t.Errorf("got the decisions %v, %v", first, err)
	}
}

func TestSolveMakesNoDecisionOnAVariableThatNoClauseHas(t *testing.T) {
	f := testkit.Formula(1000, []cnf.Lit{500, 900})
	solver := dpll.New(f, nil)
	if found := models(t, f, solver); len(found) != 1 || solver.Nodes != 2 {
		t.Errorf("got %d models after %d nodes", len(found), solver.Nodes)
	}
}

func TestCauseLeavesOutWhatTheConflictDoesNotNeed(t *testing.T) {
	f := testkit.Formula(4, []cnf.Lit{-1, 4}, []cnf.Lit{-1, 2}, []cnf.Lit{-2, 3}, []cnf.Lit{-2, -3})
	p := testkit.Must(dpll.NewPropagator(t.Context(), f))(t)
	p.Set(1, dpll.None)
	if err := p.Propagate(t.Context()); err != nil || p.Conflict != 3 || !slices.Equal(p.Cause(), []cnf.Lit{2, 3}) {
		t.Fatalf("got conflict %d after %v, %v", p.Conflict, p.Trail, err)
	}
	if p.Undo(0); p.Holds(2) || p.Conflict != dpll.None {
		t.Error("Undo kept a literal or the conflict")
	}
}

func TestEveryStageStopsWhenTheContextEnds(t *testing.T) {
	chain := testkit.Formula(1, []cnf.Lit{1}) // Propagation alone solves it.
	for v := cnf.Lit(1); v < 3*pace.Interval; v++ {
		chain.Add(-v, v+1)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	loaded := testkit.Must(dpll.NewPropagator(ctx, chain))(t)

	solver := dpll.New(testkit.Pigeons(12), nil)
	solver.OnPropagation = func(int, int) { cancel() }
	if err := solver.Solve(ctx, nil); !errors.Is(err, context.Canceled) || solver.Nodes > 0 {
		t.Errorf("searching: got %v after %d nodes", err, solver.Nodes)
	}
	if _, err := dpll.NewPropagator(ctx, chain); !errors.Is(err, context.Canceled) {
		t.Errorf("loading: got %v", err)
	}
	if err := loaded.Propagate(ctx); !errors.Is(err, context.Canceled) || len(loaded.Trail) > pace.Interval {
		t.Errorf("propagating: got %v after %d literals", err, len(loaded.Trail))
	}
}
