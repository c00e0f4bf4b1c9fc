package solve_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/sat"
	"github.com/satpuzzle/satpuzzle/solve"
)

// These tests also run under WebAssembly, where nothing stops unless it gives way.

func TestADeadlineEndsASearchInItsMidst(t *testing.T) {
	p := endless(t)
	for _, solver := range []search.Solver{search.Gophersat, search.Backtrack, search.Naive, search.Race} {
		for timeout, isUnderWay := 50*time.Millisecond, false; !isUnderWay; timeout *= 2 {
			ctx, cancel := context.WithTimeout(t.Context(), timeout)
			outcome, err := search.Run(ctx, p, search.Request{Solver: solver}, nil)
			if cancel(); !errors.Is(err, context.DeadlineExceeded) || outcome.Complete || timeout > time.Minute {
				t.Fatalf("%s: got %+v, %v", solver, outcome, err)
			}
			isUnderWay = (solver.Backtracks() || outcome.Stats.Conflicts > 10) && (solver == search.Gophersat || outcome.Stats.Nodes > 1000)
		}
	}
}

func TestAConflictBudgetEndsASearch(t *testing.T) {
	var stats sat.Stats
	_, err := count(sat.Models(context.Background(), testkit.Pigeons(30), sat.Options{MaxConflicts: 100, Stats: &stats}))
	if !errors.Is(err, sat.ErrUndecided) || stats.Conflicts != 100 {
		t.Errorf("got %v after %d conflicts", err, stats.Conflicts)
	}
}

func TestEitherSideCanWinARace(t *testing.T) {
	for _, winner := range []search.Solver{search.Gophersat, search.Backtrack} {
		p := handicapped(primeskind.Of(primes.Puzzle{Sum: 19, Corner: 1}), endless(t), winner)
		outcome := testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Race}, nil))(t)
		if outcome.Stats.Winner != winner || outcome.Count == 0 || !outcome.Complete {
			t.Errorf("want %s to win, got %+v", winner, outcome)
		}
	}
}

func TestLeavingTheLoopEndsARace(t *testing.T) {
	p, racers := sum(t, "ABCDEFGHIJ>0"), func() int {
		stacks := make([]byte, 1<<20)
		return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "search.(*race).start.func1(")
	}
	during := 0
	for solution, err := range solve.Alphametic(t.Context(), p, solve.Options{Solver: solve.Race}) {
		if during = racers(); errors.Join(err, p.Check(solution)) != nil {
			t.Errorf("got %v, %v", solution, err)
		}
		break
	}
	for tries := 0; racers() > 0 && tries < 10_000; tries++ { // a racer returns just after its last delivery
		time.Sleep(time.Millisecond)
	}
	if during == 0 || racers() > 0 {
		t.Errorf("%d racers ran in the loop, and %d after it", during, racers())
	}
}

// endless has more assemblies than any solver could count in a year.
func endless(t *testing.T) *kind.Puzzle {
	t.Helper()
	return jigsawkind.Of(testkit.MustFirst(jigsawkind.Board{Rules: jigsaw.Options{Rows: 8, Cols: 8}, Letters: 6, Seed: 1}.Plant())(t))
}

// handicapped gives one side of a race endless work in place of the puzzle.
func handicapped(p, endless *kind.Puzzle, winner search.Solver) *kind.Puzzle {
	rigged := *p
	rigged.Reduce, rigged.Variants = nil, nil
	if winner == search.Gophersat {
		rigged.Backtrack = func(ctx context.Context, scope kind.Scope, _ func(kind.Values) bool) (int64, error) {
			return endless.Backtrack(ctx, scope, func(kind.Values) bool { return true })
		}
	} else {
		rigged.Encode = func(context.Context, encode.Options) (*cnf.Formula, error) { return testkit.Pigeons(30), nil }
	}
	return &rigged
}
