package worker

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Spread is one search on several processes.
type Spread struct {
	Jobs     int
	Request  search.Request
	Progress func(partsDone, parts int)
}

var errEnough = errors.New("the search needs no more tasks")

// Run is search.Run, with the same solutions in another order.
func (s Spread) Run(ctx context.Context, p kind.Puzzle, sink search.Sink) (search.Outcome, error) {
	if s.Request.IsSettledByCounting(p) {
		return search.Run(ctx, p, s.Request, sink)
	}
	started := time.Now()
	t := &tally{limit: s.Request.Limit, sink: sink}
	var err error
	if shuffler := s.Request.Shuffler(p); shuffler != nil && shuffler.IsLoose() {
		err = s.variants(ctx, p, t)
	} else {
		err = s.cubes(ctx, p, t)
	}
	t.Stats.Solver, t.Stats.Seconds = s.Request.Solver, time.Since(started).Seconds()
	if t.Complete = err == nil || t.refuted; errors.Is(err, errEnough) {
		err = nil
	}
	if t.Stats.DecidedBy = cmp.Or(t.Stats.DecidedBy, search.BySearch); err != nil {
		t.Stats.DecidedBy = ""
	}
	return t.Outcome, err
}

// cubes hands out runs of neighbouring cubes. A SAT solver gets longer runs,
// since it starts each one knowing nothing.
func (s Spread) cubes(ctx context.Context, p kind.Puzzle, t *tally) error {
	partsPerJob := 32
	if s.Request.Solver.Backtracks() {
		partsPerJob = 128
	}
	tasks, done := make([]Task, partsPerJob*s.Jobs), 0
	for part := range tasks {
		tasks[part].Request = s.Request
		tasks[part].Request.Part, tasks[part].Request.Parts = part, len(tasks)
	}
	s.Progress(done, len(tasks))
	return s.each(ctx, p, tasks, t, func() error {
		done++
		s.Progress(done, len(tasks))
		return nil
	})
}

// variants has every job search the whole puzzle in its own way. Where any of
// countless solutions will do, that beats being stuck in a barren cube.
func (s Spread) variants(ctx context.Context, p kind.Puzzle, t *tally) error {
	const apart = 1 << 20
	tasks := make([]Task, s.Jobs)
	for job := range tasks {
		tasks[job].Request = s.Request
		tasks[job].Request.Variant = job * apart
	}
	return s.each(ctx, p, tasks, t, func() error {
		t.refuted = true
		return errEnough
	})
}

// each calls finished, one call at a time, for each task that ran to its end.
func (s Spread) each(parent context.Context, p kind.Puzzle, tasks []Task, t *tally, finished func() error) error {
	var pool Pool
	defer pool.Close()
	group, ctx := errgroup.WithContext(parent)
	group.SetLimit(s.Jobs)
	var sink search.Sink
	if t.sink != nil {
		sink = t.take
	}
	for _, task := range tasks {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			outcome, err := pool.Run(ctx, p, task, sink)
			t.mutex.Lock()
			defer t.mutex.Unlock()
			if t.Stats.Add(outcome.Stats); err != nil {
				return err
			}
			if sink == nil {
				t.Count += outcome.Count
			}
			if t.isFull() {
				t.Count = t.limit
				return errEnough
			}
			return finished()
		})
	}
	return group.Wait()
}

// A tally joins what the workers find.
type tally struct {
	mutex sync.Mutex
	search.Outcome
	limit   int64
	sink    search.Sink
	refuted bool // by one task alone
}

func (t *tally) isFull() bool { return t.limit > 0 && t.Count >= t.limit }

func (t *tally) take(solution kind.Solution) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.isFull() {
		return errEnough
	}
	t.Count++
	return t.sink(solution)
}
