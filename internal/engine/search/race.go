package search

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

const (
	// winningLead is how many solutions win a race before it is over. It bounds
	// what has to be held back while both sides run.
	winningLead = 1024
	// headStart is what gophersat gets under Auto. It solves nearly all small puzzles in far less,
	// and backtracking still has most of a contest's two seconds.
	headStart = 500 * time.Millisecond
)

// racers lists the two sides of a race. A racer is known by its index here.
var racers = [2]Solver{Gophersat, Backtrack}

// A delivery is what a racer reports: some solutions and, with its last, its end.
type delivery struct {
	racer     int
	solutions []kind.Solution
	isLast    bool
	outcome   Outcome
	err       error
}

// A race runs gophersat and backtracking side by side. The first to finish, or to find
// winningLead solutions while both run, delivers all the solutions; the other is stopped.
type race struct {
	*run
	searcher   *Searcher
	deliveries chan delivery
	// stops cancels each racer. An entry is nil until its racer starts.
	stops [2]context.CancelFunc
	// running counts the racers whose last delivery has not arrived.
	running int
	// bothRun is false during the head start, in which gophersat's solutions win nothing yet.
	bothRun atomic.Bool
	// deciders records which stage settled the puzzle for each racer.
	deciders [2]Decider
}

// race wraps two calls of runSolver, and passes on the winner's solutions.
func (r *run) race(ctx context.Context, s *Searcher) error {
	c := &race{run: r, searcher: s, deliveries: make(chan delivery)}
	solver, winner, started := Race, -1, time.Now()
	defer func() { // This also stops the racers if the sink panics.
		c.finish()
		s.headStartUsed += time.Since(started)
		r.Stats.Solver, r.Stats.DecidedBy = solver, cmp.Or(c.deciders[max(0, winner)], BySearch)
		if solver == Race && winner >= 0 && (ctx.Err() == nil || r.Count > 0) {
			r.Stats.Winner = racers[winner]
		}
	}()
	c.start(ctx, 0)
	var joining <-chan time.Time
	if r.Solver == Auto && s.headStartUsed < headStart {
		solver, joining = Gophersat, time.After(headStart-s.headStartUsed)
	} else {
		c.start(ctx, 1)
	}
	for {
		select {
		case <-joining:
			solver = Race
			c.start(ctx, 1)
		case next := <-c.deliveries:
			c.count(next)
			switch {
			case winner < 0 && r.Solver == Auto && errors.Is(next.err, encode.ErrTooLarge):
				solver, joining = Backtrack, nil
				c.start(ctx, 1)
			case winner < 0 && !errors.Is(next.err, encode.ErrTooLarge): // A solver that fails wins, so that its error is seen.
				winner, joining = next.racer, nil
				c.stop(1 - winner)
			}
			if next.racer != winner {
				continue
			}
			if err := c.deliver(next); err != nil || next.isLast {
				return err
			}
		}
	}
}

// start does nothing for a racer that has started.
func (c *race) start(ctx context.Context, racer int) {
	if c.stops[racer] != nil {
		return
	}
	pl := newPlan(c.puzzle, c.Request, c.Job, racers[racer])
	ctx, c.stops[racer] = context.WithCancel(ctx)
	c.running++
	c.bothRun.Store(racer == 1)
	go func() {
		next, lead := delivery{racer: racer}, 0
		next.outcome, next.err = runSolver(ctx, c.puzzle, pl, &c.searcher.caches[racer], func(solution kind.Solution) error {
			next.solutions = append(next.solutions, solution)
			if c.bothRun.Load() {
				lead++
			}
			if lead == winningLead {
				c.deliveries <- next
				next.solutions, lead = nil, 0
			}
			return nil
		})
		next.isLast = true
		c.deliveries <- next
	}()
}

func (c *race) stop(racer int) {
	if c.stops[racer] != nil {
		c.stops[racer]()
	}
}

// count adds a racer's cost to the statistics once the racer has ended.
func (c *race) count(d delivery) {
	if d.isLast {
		c.running--
		c.Stats.Add(d.outcome.Stats)
		c.deciders[d.racer] = d.outcome.Stats.DecidedBy
	}
}

func (c *race) finish() {
	c.stop(0)
	c.stop(1)
	for c.running > 0 {
		c.count(<-c.deliveries)
	}
}

func (c *race) deliver(next delivery) error {
	for _, solution := range next.solutions {
		if err := c.found(solution); err != nil {
			return err
		}
	}
	return next.err
}
