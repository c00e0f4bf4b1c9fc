package worker

import (
	"context"
	"errors"
	"sync"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

const (
	// tries is how often a task is started before a dying worker fails the run.
	tries = 3

	// maxHeld is how many of a task's solutions wait for its end. Once some
	// are passed on, the task cannot be tried again.
	maxHeld = 10_000
)

// A Pool reuses worker processes. The zero value is ready; it must be closed.
type Pool struct {
	mutex sync.Mutex
	idle  []*process
}

// Close ends the workers. No task may be running.
func (pool *Pool) Close() {
	var stopping sync.WaitGroup
	for _, p := range pool.idle {
		stopping.Go(func() { p.stop() })
	}
	stopping.Wait()
	pool.idle = nil
}

func (pool *Pool) take(solver search.Solver) (*process, error) {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	if len(pool.idle) == 0 {
		return start(solver)
	}
	p := pool.idle[0]
	pool.idle = pool.idle[1:]
	return p, nil
}

func (pool *Pool) release(p *process) {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	pool.idle = append(pool.idle, p)
}

// Run is search.Run in a worker.
func (pool *Pool) Run(ctx context.Context, puzzle *kind.Puzzle, request search.Request, sink search.Sink) (search.Outcome, error) {
	return pool.RunJob(ctx, puzzle, request, search.Job{}, sink)
}

// RunJob runs one job of a search in a worker, which is replaced if it dies. It verifies the
// solutions again.
func (pool *Pool) RunJob(
	ctx context.Context, puzzle *kind.Puzzle, request search.Request, job search.Job, sink search.Sink,
) (outcome search.Outcome, err error) {
	task := taskOf(ctx, puzzle, request)
	task.Job, task.SendSolutions = job, sink != nil
	var held []kind.Values
	passedOn := false
	flush := func() error {
		for _, values := range held {
			solution, err := search.Verify(ctx, puzzle, values)
			if err != nil {
				return err
			}
			if err := sink(solution); err != nil {
				return err
			}
		}
		held, passedOn = held[:0], true
		return nil
	}
	for range tries {
		held = held[:0]
		outcome, err = pool.try(ctx, task, func(values kind.Values) error {
			held = append(held, values)
			if len(held) < maxHeld {
				return nil
			}
			return flush()
		})
		if err == nil {
			return outcome, flush()
		}
		if passedOn || !errors.Is(err, errDied) {
			break
		}
	}
	return outcome, err
}

func (pool *Pool) try(ctx context.Context, task Task, sink func(kind.Values) error) (search.Outcome, error) {
	p, err := pool.take(task.Request.Solver)
	if err != nil {
		return search.Outcome{}, err
	}
	end, err := p.perform(ctx, task, sink)
	if err != nil || ctx.Err() != nil {
		p.stop()
	} else {
		pool.release(p)
	}
	if end.Failure != nil {
		return end.Outcome, end.Failure
	}
	return end.Outcome, p.explain(err)
}
