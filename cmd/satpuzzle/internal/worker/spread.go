package worker

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/search"
	"github.com/satpuzzle/satpuzzle/internal/split"
)

// A Spread is one search on several processes.
type Spread struct {
	Jobs     int
	Request  search.Request
	Shard    split.Shard
	Progress func(cubesDone, cubes int) // may be nil
}

var errEnough = errors.New("the search needs no more tasks")

// Run is search.Run, with the same solutions in another order.
func (s Spread) Run(ctx context.Context, p catalog.Puzzle, sink search.Sink) (search.Outcome, error) {
	if p.Obstacle() != "" {
		return search.Run(ctx, p, s.Request, sink)
	}
	started := time.Now()
	t := &tally{limit: s.Request.Limit, sink: sink}
	var err error
	switch shuffler, shuffles := p.(catalog.Shuffler); {
	case !shuffles || s.Request.Limit != 1 || s.Shard.IsValid():
		err = s.cubes(ctx, p, t)
	case shuffler.IsLoose():
		err = s.variants(ctx, p, t)
	default:
		variant, back := shuffler.Variant(0)
		t.back = back
		err = s.cubes(ctx, variant, t)
	}
	t.Stats.Solver, t.Stats.Seconds = s.Request.Solver, time.Since(started).Seconds()
	if t.Complete = err == nil || t.refuted; errors.Is(err, errEnough) {
		err = nil
	}
	return t.Outcome, err
}

// cubes hands out runs of neighbouring cubes. A SAT solver gets longer runs,
// since it starts each one knowing nothing.
func (s Spread) cubes(ctx context.Context, p catalog.Puzzle, t *tally) error {
	region, partsPerJob := p.Split().Region(s.Shard), 32
	if s.Request.Solver == search.Backtrack {
		partsPerJob = 128
	}
	parts, done := min(len(region.Cubes), partsPerJob*s.Jobs), 0
	tasks := make([]Task, parts)
	for part := range tasks {
		tasks[part] = Task{Request: s.Request, Shard: s.Shard, Part: part, Parts: parts}
	}
	report := func() {
		if s.Progress != nil {
			s.Progress(done, len(region.Cubes))
		}
	}
	report()
	return s.each(ctx, p, tasks, t, func(task Task) error {
		done += len(region.Part(task.Part, parts).Cubes)
		report()
		return nil
	})
}

// variants has every job search the whole puzzle in its own way. Where any of
// countless solutions will do, that beats being stuck in a barren cube.
func (s Spread) variants(ctx context.Context, p catalog.Puzzle, t *tally) error {
	const apart = 1 << 20
	tasks := make([]Task, s.Jobs)
	for job := range tasks {
		tasks[job].Request = s.Request
		tasks[job].Request.Variant = job * apart
	}
	return s.each(ctx, p, tasks, t, func(Task) error {
		t.refuted = true
		return errEnough
	})
}

// each calls finished, one call at a time, for each task that ran to its end.
func (s Spread) each(parent context.Context, p catalog.Puzzle, tasks []Task, t *tally, finished func(Task) error) error {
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
			return finished(task)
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
	back    func(catalog.Solution) (catalog.Solution, error) // from a variant, or nil
	refuted bool                                             // by one task alone
}

func (t *tally) isFull() bool { return t.limit > 0 && t.Count >= t.limit }

func (t *tally) take(solution catalog.Solution) (err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.isFull() {
		return errEnough
	}
	if t.back != nil {
		if solution, err = t.back(solution); err != nil {
			return err
		}
	}
	t.Count++
	return t.sink(solution)
}
