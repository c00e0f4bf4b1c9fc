package search

import (
	"context"
	"io"
	"testing"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// RunRacer lets the external tests choose which side of a race wins a job.
func RunRacer(ctx context.Context, p *kind.Puzzle, racer Solver, job Job, sink Sink) (Outcome, error) {
	return runSolver(ctx, p, newPlan(p, Request{Solver: Race}, job, racer), new(cache), sink)
}

func TestThePlanFollowsFromTheRequest(t *testing.T) {
	p := &kind.Puzzle{
		Reduce:   func() []kind.Reduction { return nil },
		Cubes:    func() []*kind.Puzzle { return nil },
		Cut:      func(int) []*kind.Puzzle { return nil },
		Variants: &kind.Variants{IsUnderConstrained: func() bool { return true }},
	}
	tuned := plan{triesCounting: true, hints: true, lean: true, cubesAfterModels: true}
	with := func(r reduction, cubesAtStart, restarts bool) plan {
		pl := tuned
		pl.reduction, pl.cubesAtStart, pl.restarts = r, cubesAtStart, restarts
		return pl
	}
	for name, c := range map[string]struct {
		request Request
		job     Job
		want    plan
	}{
		"all solutions":           {Request{Solver: Gophersat}, Job{}, with(breakSymmetry, true, false)},
		"backtracking":            {Request{Solver: Backtrack}, Job{}, with(breakSymmetry, false, false)},
		"one solution":            {Request{Solver: Gophersat, Limit: 1}, Job{}, with(anyVariant, false, true)},
		"one solution, in a part": {Request{Solver: Gophersat, Limit: 1}, Job{Parts: 2}, with(anyVariant, false, false)},
		"a shard":                 {Request{Solver: Gophersat, Shard: cube.Shard{Index: 1, Count: 2}}, Job{}, tuned},
		"a budget":                {Request{Solver: Gophersat, Budget: Budget{Conflicts: 9}}, Job{}, tuned},
		"a proof":                 {Request{Solver: Gophersat, Proof: io.Discard}, Job{}, plan{hints: true}},
		"the textbook encoding":   {Request{Solver: Gophersat, Encoding: encode.Textbook}, Job{}, plan{hints: true}},
		"DPLL":                    {Request{Solver: DPLL}, Job{}, plan{triesCounting: true, hints: true}},
		"as exported":             {Request{Solver: Gophersat, Limit: 1, AsExported: true}, Job{}, plan{}},
		"a backtracker beside it": {Request{Solver: Backtrack, AsExported: true}, Job{}, with(breakSymmetry, false, false)},
	} {
		c.want.Request, c.want.Job = c.request, c.job
		if got := newPlan(p, c.request, c.job, c.request.Solver); got != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, c.want)
		}
	}
}

func TestASolverThatListsModelsGetsOneModelForEachSolution(t *testing.T) {
	testkit.Need(t, "clasp")
	p := &kind.Puzzle{Cut: func(int) []*kind.Puzzle { return nil }}
	for limit, want := range []bool{false, true, false} {
		if pl := newPlan(p, Request{Solver: "clasp", Limit: int64(limit)}, Job{}, "clasp"); pl.lean != want || pl.cubesAfterModels != want {
			t.Errorf("limit %d: got %+v", limit, pl)
		}
	}
}

func TestABacktrackerBreaksNoSymmetryForOneSolution(t *testing.T) {
	p := &kind.Puzzle{Reduce: func() []kind.Reduction { return nil }}
	for limit, want := range []reduction{breakSymmetry, noReduction, breakSymmetry} {
		if got := newPlan(p, Request{Solver: Backtrack, Limit: int64(limit)}, Job{}, Backtrack).reduction; got != want {
			t.Errorf("limit %d: got reduction %d, want %d", limit, got, want)
		}
	}
}
