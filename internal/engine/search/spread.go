package search

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Spread is one search in several jobs at once.
type Spread struct {
	// Jobs is how many run at a time.
	Jobs int
	// RunJob is Searcher.Run in another process, since gophersat cannot run twice at once in one.
	RunJob func(context.Context, *kind.Puzzle, Request, Job, Sink) (Outcome, error)
	// Progress is called at the start, and whenever a part has been searched.
	Progress func(partsDone, parts int)
}

// errRefuted stops the other jobs of a portfolio once one has found that there is no solution.
var errRefuted = errors.New("one job has searched everything")

// Run is Run, with the same solutions in another order. It calls sink on the jobs'
// goroutines, one at a time.
func (s Spread) Run(ctx context.Context, p *kind.Puzzle, request Request, sink Sink) (Outcome, error) {
	return conduct(p, newPlan(p, request, Job{}, request.Solver), sink, func(r *run) error {
		if r.restarts {
			return s.portfolio(ctx, r)
		}
		return s.cubes(ctx, r)
	})
}

// cubes hands out runs of neighbouring cubes. A SAT solver gets longer runs,
// since it starts each one knowing nothing.
func (s Spread) cubes(ctx context.Context, r *run) error {
	partsPerJob := 32
	if r.Solver.Backtracks() {
		partsPerJob = 128
	}
	parts, done := make([]Job, partsPerJob*s.Jobs), 0
	for i := range parts {
		parts[i] = Job{Part: i, Parts: len(parts)}
	}
	s.Progress(done, len(parts))
	return s.each(ctx, r, parts, func() error {
		done++
		s.Progress(done, len(parts))
		return nil
	})
}

// portfolio has every job search the whole puzzle, each on its own variants. When any of
// countless solutions will do, that beats being stuck in a cube that has none.
func (s Spread) portfolio(ctx context.Context, r *run) error {
	const variantsPerJob = 1 << 20
	jobs := make([]Job, s.Jobs)
	for i := range jobs {
		jobs[i].FirstVariant = i * variantsPerJob
	}
	if err := s.each(ctx, r, jobs, func() error { return errRefuted }); !errors.Is(err, errRefuted) {
		return err
	}
	return nil
}

// each calls finished, one call at a time, for each job that ran to its end.
func (s Spread) each(parent context.Context, r *run, jobs []Job, finished func() error) error {
	var mutex sync.Mutex
	var sink Sink // Without a sink, the jobs count for themselves.
	if r.sink != nil {
		sink = func(solution kind.Solution) error {
			mutex.Lock()
			defer mutex.Unlock()
			return r.found(solution)
		}
	}
	group, ctx := errgroup.WithContext(parent)
	group.SetLimit(s.Jobs)
	for _, job := range jobs {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			outcome, err := s.RunJob(ctx, r.puzzle, r.Request, job, sink)
			mutex.Lock()
			defer mutex.Unlock()
			r.Stats.Add(outcome.Stats)
			if err == nil && sink == nil {
				err = r.count(outcome.Count)
			}
			if err != nil {
				return err
			}
			return finished()
		})
	}
	return group.Wait()
}
