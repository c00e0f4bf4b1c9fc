package sat_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

type clause = []cnf.Lit

// count also demands that no model comes twice.
func count(ctx context.Context, f *cnf.Formula, options sat.Options) (int, error) {
	seen := map[string]bool{}
	for model, err := range sat.Models(ctx, f, options) {
		key := fmt.Sprint(model)
		if err == nil && seen[key] {
			err = errors.New("a model came twice")
		}
		if err != nil {
			return len(seen), err
		}
		seen[key] = true
	}
	return len(seen), nil
}

func eachBackEnd(t *testing.T, test func(*testing.T, sat.Options)) {
	t.Helper()
	t.Run(sat.Gophersat, func(t *testing.T) { test(t, sat.Options{}) })
	for solver, program := range testkit.ExternalSolvers {
		t.Run(solver, func(t *testing.T) {
			testkit.Need(t, program)
			test(t, sat.Options{Solver: solver})
		})
	}
}

func TestEveryBackEndCountsRight(t *testing.T) {
	projected := testkit.Formula(5, clause{1, 2}, clause{-1, -2})
	projected.Facts = []cnf.Fact{{Var: 1, Value: 0}, {Var: 2, Value: 1}}
	free := testkit.Formula(4)
	free.Facts = []cnf.Fact{{Var: 1}, {Var: 2, Value: 1}, {Var: 3, Slot: 1}}
	eachBackEnd(t, func(t *testing.T, options sat.Options) {
		for name, c := range map[string]struct {
			formula *cnf.Formula
			want    int
		}{
			"gophersat's own count is 22": {testkit.Formula(5, clause{5, -2, -3}, clause{-3, 2}), 20},
			"repeated literals":           {testkit.Formula(2, clause{1, 1, 1}, clause{2, -2}), 2},
			"units and a chain":           {testkit.Formula(4, clause{2}, clause{-1}, clause{-2, 3}, clause{2}), 2},
			"opposite units":              {testkit.Formula(1, clause{1}, clause{-1}), 0},
			"no variables":                {testkit.Formula(0), 1},
			"pigeons":                     {testkit.Pigeons(4), 0},
			"projection":                  {projected, 2},
			"free facts":                  {free, 8},
		} {
			if got, err := count(t.Context(), c.formula, options); err != nil || got != c.want {
				t.Errorf("%s: got %d, %v; want %d", name, got, err, c.want)
			}
		}
	})
}

func TestWitnessesShowJustThePossibleLiterals(t *testing.T) {
	f := testkit.Formula(4, clause{1, 2}, clause{-1, -2}, clause{-1, 3}, clause{-2, 3})
	eachBackEnd(t, func(t *testing.T, options sat.Options) {
		unseen := clause{1, -1, 2, 3, -3, 4}
		for model, err := range sat.Witnesses(t.Context(), f, unseen, options) {
			unseen = slices.DeleteFunc(slices.Clone(unseen), testkit.Must(model, err)(t).Holds)
		}
		if !slices.Equal(unseen, clause{-3}) {
			t.Errorf("never shown: %v", unseen)
		}
	})
}

func TestEveryBackEndStopsWithItsContext(t *testing.T) {
	eachBackEnd(t, func(t *testing.T, options sat.Options) {
		scratch := t.TempDir()
		t.Setenv("TMPDIR", scratch)
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err := count(ctx, testkit.Pigeons(30), options)
		if !errors.Is(err, sat.ErrUndecided) || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		if left := testkit.Must(os.ReadDir(scratch))(t); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
}

func TestProofsEndInTheEmptyClause(t *testing.T) {
	eachBackEnd(t, func(t *testing.T, options sat.Options) {
		for _, f := range []*cnf.Formula{
			testkit.Pigeons(4), testkit.Formula(1, clause{1}, clause{-1}), testkit.Formula(2, clause{1}, clause{2}, clause{-1, -2}),
		} {
			var proof strings.Builder
			options.Proof = &proof
			_, err := count(t.Context(), f, options)
			if options.Solver != "" && options.Solver != "cadical" {
				testkit.WantError(t, err, "cannot write a DRAT proof")
			} else if err = errors.Join(err, testkit.CheckProof(f, proof.String())); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestAProofCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	var proof strings.Builder
	_, err := count(ctx, testkit.Pigeons(30), sat.Options{Proof: &proof})
	if !errors.Is(err, sat.ErrUndecided) || strings.Contains(proof.String(), "\n0\n") {
		t.Errorf("got %v", err)
	}
}

func TestLargeEnumerationsLoseNoModel(t *testing.T) {
	if got, err := count(t.Context(), testkit.Formula(13, clause{1, 2, 3}), sat.Options{}); err != nil || got != 7<<10 {
		t.Errorf("got %d, %v", got, err)
	}
}

// gophersat's solvers share a buffer; without a lock, some verdicts go wrong.
func TestGoroutinesDoNotDisturbEachOther(t *testing.T) {
	const vars = 12
	var group sync.WaitGroup
	for seed := range uint64(32) {
		group.Go(func() {
			source, f := random.New(seed), testkit.Formula(vars)
			lit := func() cnf.Lit { return cnf.Lit((1 + source.Below(vars)) * (1 - 2*source.Below(2))) }
			for range 40 {
				f.Add(lit(), lit(), lit())
			}
			want, model := 0, make(cnf.Model, vars)
			for bits := range 1 << vars {
				for v := range model {
					model[v] = bits>>v&1 == 1
				}
				if f.Check(model) == nil {
					want++
				}
			}
			if got, err := count(t.Context(), f, sat.Options{}); err != nil || got != want {
				t.Errorf("seed %d: got %d, %v; want %d", seed, got, err, want)
			}
		})
	}
	group.Wait()
}

func TestAConflictBudgetDoesNotDependOnTiming(t *testing.T) {
	var stats sat.Stats
	testkit.Must(count(t.Context(), testkit.Pigeons(5), sat.Options{Stats: &stats}))(t)
	if _, err := count(t.Context(), testkit.Pigeons(5), sat.Options{MaxConflicts: stats.Conflicts}); err != nil {
		t.Errorf("with just enough: %v", err)
	}
	for _, f := range []*cnf.Formula{testkit.Pigeons(5), testkit.Pigeons(30)} {
		if _, err := count(t.Context(), f, sat.Options{MaxConflicts: stats.Conflicts - 1}); !errors.Is(err, sat.ErrUndecided) {
			t.Errorf("with one too few: %v", err)
		}
	}
}

func TestAConflictBudgetCoversAllModels(t *testing.T) {
	f := testkit.Formula(12)
	for v := cnf.Lit(1); v < 12; v += 4 {
		f.Add(v, v+1, v+2)
		f.Add(v, v+1, -v-2)
	}
	var whole, cut sat.Stats
	testkit.Must(count(t.Context(), f, sat.Options{Stats: &whole}))(t)
	budget := whole.Conflicts / 2
	_, err := count(t.Context(), f, sat.Options{MaxConflicts: budget, Stats: &cut})
	if !errors.Is(err, sat.ErrUndecided) || cut.Conflicts != budget {
		t.Errorf("a budget of %d used %d: %v", budget, cut.Conflicts, err)
	}
}

// gophersat panics if its first 2,000 conflicts all teach it a unit clause.
func TestGophersatGoesOnAfterLearningOnlyUnits(t *testing.T) {
	if testing.Short() {
		t.Skip("each unit costs gophersat a pass over all variables")
	}
	f := testkit.Formula(0)
	for range 4500 {
		x, y := f.NewVar().Lit(), f.NewVar().Lit()
		f.Add(x, y)
		f.Add(x, -y)
	}
	f.Facts = []cnf.Fact{{Var: 1}, {Var: 2, Slot: 1}}
	if got, err := count(t.Context(), f, sat.Options{}); err != nil || got != 2 {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestAMisbehavingSolverGivesNoAnswer(t *testing.T) {
	testkit.Need(t, "sh")
	for script, want := range map[string]error{
		"echo s SATISFIABLE; echo v -1 -2 0":        sat.ErrFailed,
		"echo s SATISFIABLE; echo v 1 2 0":          sat.ErrFailed, // ignores the blocking clause
		"echo s SATISFIABLE; echo v 1":              sat.ErrFailed,
		"echo s SATISFIABLE; echo v 1 2 0; exit 20": sat.ErrFailed,
		"echo s UNSATISFIABLE; exit 10":             sat.ErrFailed,
		"echo s UNSATISFIABLE; exit 1":              sat.ErrFailed,
		"echo s UNSATISFIABLE; kill -9 $$":          sat.ErrFailed,
		"true":                                      sat.ErrFailed,
		"echo s UNKNOWN":                            sat.ErrUndecided,
	} {
		path := filepath.Join(t.TempDir(), "my solver.sh")
		if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := count(t.Context(), testkit.Formula(2, clause{1, 2}), sat.Options{Solver: "sh '" + path + "'"}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
	}
}

func TestAKnownSolverIsKnownWithAPathAndFlags(t *testing.T) {
	testkit.Need(t, "minisat")
	testkit.Need(t, "cadical")
	path := testkit.Must(exec.LookPath("minisat"))(t)
	if got, err := count(t.Context(), testkit.Formula(2, clause{1, 2}), sat.Options{Solver: path + " -luby"}); got != 3 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	var proof strings.Builder
	_, err := count(t.Context(), testkit.Pigeons(4), sat.Options{Solver: "cadical --unsat", Proof: &proof})
	if err = errors.Join(err, testkit.CheckProof(testkit.Pigeons(4), proof.String())); err != nil {
		t.Error(err)
	}
}

func TestAMissingProgramSaysHowToInstallIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	testkit.WantError(t, sat.Options{Solver: "cadical"}.Validate(), "apt-get install cadical")
	testkit.WantError(t, sat.Options{Solver: "cadicle -q"}.Validate(), "cadical, kissat")
	testkit.WantError(t, sat.Options{Solver: "'open"}.Validate(), "Unterminated")
}

func TestPreferFactsDecidesFactsTrue(t *testing.T) {
	f := testkit.Formula(3, []cnf.Lit{1, 2, 3})
	f.Facts = []cnf.Fact{{Var: 1}, {Var: 2, Slot: 1}}
	var models []cnf.Model
	for model, err := range sat.Models(t.Context(), f, sat.Options{PreferFacts: true}) {
		models = append(models, testkit.Must(model, err)(t))
	}
	if len(models) != 4 || !slices.Equal(models[0], cnf.Model{true, true, false}) {
		t.Errorf("got %v", models)
	}
}

func TestOutsideSolversTellTheirConflicts(t *testing.T) {
	for _, solver := range []string{"cadical", "minisat", "picosat", "cryptominisat", "clasp", "clasp --stats=2", "clasp -s", "z3"} {
		t.Run(solver, func(t *testing.T) {
			testkit.Need(t, strings.Replace(strings.Fields(solver)[0], "cryptominisat", "cryptominisat5", 1))
			var work sat.Stats
			for model, err := range sat.Models(t.Context(), testkit.Pigeons(8), sat.Options{Solver: solver, Stats: &work}) {
				t.Fatal(model, err)
			}
			if !work.IsTold || work.Conflicts == 0 {
				t.Errorf("the work is %+v", work)
			}
		})
	}
}
