package sat_test

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

// fakeSolver writes a shell script under a known solver's name. It returns a command line for the
// script, and a function that returns the flags of each run so far.
func fakeSolver(t *testing.T, name, script string) (solver string, runs func() []string) {
	t.Helper()
	testkit.Need(t, "sh")
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\necho \"$*\" >>\"$0.log\"\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return "'" + path + "'", func() []string {
		return strings.Split(strings.TrimSpace(string(testkit.Must(os.ReadFile(path+".log"))(t))), "\n")
	}
}

// eachLister runs a test for each solver that lists models, through a script that logs its runs.
func eachLister(t *testing.T, test func(t *testing.T, solver string, runs func() []string)) {
	t.Helper()
	for _, program := range []string{"clasp", "picosat", "cryptominisat5"} {
		t.Run(program, func(t *testing.T) {
			testkit.Need(t, program)
			solver, runs := fakeSolver(t, program, "exec "+program+` "$@"`)
			test(t, solver, runs)
		})
	}
}

func TestModelsAreListedInOneRun(t *testing.T) {
	eachLister(t, func(t *testing.T, solver string, runs func() []string) {
		f := testkit.Formula(9, clause{1, 2, 3})
		if got, err := count(t.Context(), f, sat.Options{Solver: solver, ExpectMany: true}); got != 7<<6 || err != nil || len(runs()) != 1 {
			t.Errorf("got %d, %v in the runs %q", got, err, runs())
		}
		// Without ExpectMany, the first model has a run of its own.
		if got, err := count(t.Context(), f, sat.Options{Solver: solver}); got != 7<<6 || err != nil || len(runs()) != 3 {
			t.Errorf("got %d, %v in the runs %q", got, err, runs())
		}
		if got, err := count(t.Context(), testkit.Pigeons(4), sat.Options{Solver: solver, ExpectMany: true}); got != 0 || err != nil {
			t.Errorf("pigeons: got %d, %v", got, err)
		}
	})
}

func TestFreeAuxiliaryVariablesDoNotLengthenAList(t *testing.T) {
	f := testkit.Formula(100, clause{1, 2})
	f.Facts = []cnf.Fact{{Var: 1}, {Var: 2, Slot: 1}}
	eachLister(t, func(t *testing.T, solver string, _ func() []string) {
		if got, err := count(t.Context(), f, sat.Options{Solver: solver, ExpectMany: true}); got != 3 || err != nil {
			t.Errorf("got %d, %v", got, err)
		}
	})
}

func TestAnEndlessListIsStreamedAndStopped(t *testing.T) {
	eachLister(t, func(t *testing.T, solver string, _ func() []string) {
		scratch := t.TempDir()
		t.Setenv("TMPDIR", scratch)
		options, seen := sat.Options{Solver: solver, ExpectMany: true}, 0
		for model, err := range sat.Models(t.Context(), testkit.Formula(100, clause{1, 100}), options) {
			testkit.Must(model, err)(t)
			if seen++; seen == 50 {
				break
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if _, err := count(ctx, testkit.Formula(100, clause{1, 100}), options); seen != 50 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %d models, and then %v", seen, err)
		}
		if left := testkit.Must(os.ReadDir(scratch))(t); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
}

func TestAUsersOwnFlagsLoseNoModel(t *testing.T) {
	for _, solver := range []string{
		"clasp -n 3", "clasp --models=2", "clasp 3", "clasp -t 2", "clasp --quiet=1", "clasp --project", "clasp -e record",
		"picosat --all", "picosat --partial", "cryptominisat5 --maxsol 3",
	} {
		t.Run(solver, func(t *testing.T) {
			testkit.Need(t, strings.Fields(solver)[0])
			options := sat.Options{Solver: solver, ExpectMany: true}
			if got, err := count(t.Context(), testkit.Formula(3, clause{1, 2, 3}), options); got != 7 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
}

func TestAListIsCompleteOnlyIfTheSolverSaysSo(t *testing.T) {
	const one = "echo v 1 2 0; echo s SATISFIABLE; "
	for script, want := range map[string]error{
		one + "echo c Models : 1; exit 30":                nil,
		one + "echo c Models : 1+; exit 10":               sat.ErrUndecided,
		one + "echo c Models : 1; exit 10":                sat.ErrUndecided,
		one + "echo c Models : 1; exit 11":                sat.ErrUndecided,
		one + "echo c INTERRUPTED : 1; echo c Models : 1": sat.ErrUndecided,
		one + "exit 0":                                         sat.ErrUndecided,
		one + "echo c Models : 1; kill -9 $$":                  sat.ErrFailed,
		one + "echo s UNSATISFIABLE; exit 1":                   sat.ErrFailed,
		one + "echo v -1 -2 0; echo c Models : 2; exit 30":     sat.ErrFailed,
		one + "echo v 1; exit 10":                              sat.ErrFailed,
		one + "echo v x; exec sleep 100":                       sat.ErrFailed,
		"echo v 1 2 0; echo s UNSATISFIABLE; exit 20":          sat.ErrFailed,
		"echo v 1 2 0; " + one + "echo c Models : 2+; exit 10": sat.ErrUndecided,
		"sleep 100 & " + one + "echo c Models : 1; exit 30":    nil,
	} {
		// A second run gives up, so ErrUndecided shows that the first list was not taken as complete.
		solver, _ := fakeSolver(t, "clasp", `if [ -e "$0.ran" ]; then echo s UNKNOWN; exit 1; fi; : >"$0.ran"`+"\n"+script)
		got, err := count(t.Context(), testkit.Formula(2, clause{1, 2}), sat.Options{Solver: solver, ExpectMany: true})
		if got != 1 || !errors.Is(err, want) {
			t.Errorf("%s: got %d, %v; want %v", script, got, err, want)
		}
	}
}

func TestAStoppedListStillHasItsConflicts(t *testing.T) {
	solver, _ := fakeSolver(t, "clasp", `trap 'echo c Conflicts : 7; exit 11' INT; while :; do echo v 1 2 0; done`)
	var work sat.Stats
	options := sat.Options{Solver: solver, ExpectMany: true, Stats: &work}
	for model, err := range sat.Models(t.Context(), testkit.Formula(2, clause{1, 2}), options) {
		testkit.Must(model, err)(t)
		break
	}
	if work.Conflicts != 7 && !signal.Ignored(os.Interrupt) { // A shell cannot trap a signal that it inherits as ignored.
		t.Errorf("the work is %+v", work)
	}
}
