package search

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Spread is one search in several jobs at once.
type Spread struct {
	Jobs     int
	Job      Runner
	Progress func(partsDone, parts int)
}

var errRefuted = errors.New("one job has searched everything")

// Run is Run, with the same solutions in another order. It calls sink on the jobs'
// goroutines, one at a time.
func (s Spread) Run(ctx context.Context, p *kind.Puzzle, request Request, sink Sink) (Outcome, error) {
	return conduct(p, request, sink, func(r *run) error {
		if variants := request.variantsOf(p); variants != nil && variants.IsLoose() {
			return s.variants(ctx, r)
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
	parts, done := slices.Repeat([]Request{r.Request}, partsPerJob*s.Jobs), 0
	for i := range parts {
		parts[i].Part, parts[i].Parts = i, len(parts)
	}
	s.Progress(done, len(parts))
	return s.each(ctx, r, parts, func() error {
		done++
		s.Progress(done, len(parts))
		return nil
	})
}

// variants has every job search the whole puzzle in its own way. Where any of
// countless solutions will do, that beats being stuck in a barren cube.
func (s Spread) variants(ctx context.Context, r *run) error {
	const apart = 1 << 20
	variants := slices.Repeat([]Request{r.Request}, s.Jobs)
	for i := range variants {
		variants[i].Variant = i * apart
	}
	if err := s.each(ctx, r, variants, func() error { return errRefuted }); !errors.Is(err, errRefuted) {
		return err
	}
	return nil
}

// each calls finished, one call at a time, for each request that ran to its end.
func (s Spread) each(parent context.Context, r *run, requests []Request, finished func() error) error {
	var mutex sync.Mutex
	var sink Sink // without one, the jobs count for themselves
	if r.sink != nil {
		sink = func(solution kind.Solution) error {
			mutex.Lock()
			defer mutex.Unlock()
			return r.found(solution)
		}
	}
	group, ctx := errgroup.WithContext(parent)
	group.SetLimit(s.Jobs)
	for _, request := range requests {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			outcome, err := s.Job(ctx, r.puzzle, request, sink)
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
