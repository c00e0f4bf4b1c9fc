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
	stops      [2]context.CancelFunc // nil before a racer starts
	running    int
	bothRun    atomic.Bool
	deciders   [2]Decider
}

func (r *run) race(ctx context.Context, s *Searcher) error {
	c := &race{run: r, searcher: s, deliveries: make(chan delivery)}
	solver, winner, started := Race, -1, time.Now()
	defer func() { // also if the sink panics
		c.finish()
		s.alone += time.Since(started)
		r.Stats.Solver, r.Stats.DecidedBy = solver, cmp.Or(c.deciders[max(0, winner)], BySearch)
		if solver == Race && winner >= 0 && (ctx.Err() == nil || r.Count > 0) {
			r.Stats.Winner = racers[winner]
		}
	}()
	c.start(ctx, 0)
	var joining <-chan time.Time
	if r.Solver == Auto && s.alone < headStart {
		solver, joining = Gophersat, time.After(headStart-s.alone)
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
			case winner < 0 && !errors.Is(next.err, encode.ErrTooLarge): // a solver that fails has a fault to report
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
	if c.searcher.racers[racer] == nil {
		c.searcher.racers[racer] = &Searcher{Puzzle: c.puzzle}
	}
	request := c.Request
	request.Solver, request.MixesSolvers = racers[racer], request.Parts > 0
	if c.Solver == Auto {
		request.Budget.Clauses = ModestClauses
	}
	ctx, c.stops[racer] = context.WithCancel(ctx)
	c.running++
	c.bothRun.Store(racer == 1)
	go func() {
		next, lead := delivery{racer: racer}, 0
		next.outcome, next.err = c.searcher.racers[racer].Run(ctx, request, func(solution kind.Solution) error {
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

// count takes in the cost of a racer that has ended.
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
