package search

import (
	"context"
	"errors"
	"sync"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
)

// winningLead is how many solutions win a race before it is over. It bounds
// what has to be held back while both sides run.
const winningLead = 1024

// race runs gophersat and backtracking side by side. The first to finish, or to
// reach winningLead, delivers all the solutions; the other is stopped.
func (r *run) race(ctx context.Context, s *Searcher) error {
	var (
		decided sync.Once
		racers  sync.WaitGroup
		lanes   [2]lane
	)
	for i, solver := range [2]Solver{Gophersat, Backtrack} {
		lanes[i].request = r.Request
		lanes[i].request.Solver = solver
		lanes[i].ctx, lanes[i].stop = context.WithCancel(ctx) //nolint:fatcontext // one for each lane, not nested
		defer lanes[i].stop()
	}
	for i := range lanes {
		claim := func() bool {
			decided.Do(func() {
				lanes[i].won = true
				lanes[1-i].stop()
			})
			return lanes[i].won
		}
		racers.Go(func() { lanes[i].run(s, claim, r.found) })
	}
	racers.Wait()
	result := lanes[1].err // backtracking always runs to a verdict or the deadline
	for _, l := range lanes {
		if r.Stats.Add(l.outcome.Stats); l.won {
			r.Stats.Winner, result = l.request.Solver, l.err
		}
	}
	return result
}

type lane struct {
	ctx     context.Context
	stop    context.CancelFunc
	request Request
	won     bool
	outcome Outcome
	err     error
}

func (l *lane) run(s *Searcher, claim func() bool, deliver Sink) {
	var held []catalog.Solution
	flush := func() error {
		if !claim() {
			return context.Canceled
		}
		for ; len(held) > 0; held = held[1:] {
			if err := deliver(held[0]); err != nil {
				held = nil
				return err
			}
		}
		return nil
	}
	leading := false
	l.outcome, l.err = s.Run(l.ctx, l.request, func(solution catalog.Solution) error {
		if held = append(held, solution); leading || len(held) >= winningLead {
			leading = true
			return flush()
		}
		return nil
	})
	switch {
	case l.err == nil && !l.outcome.Complete && leading:
		l.err = errLimit
	case l.err == nil:
		l.err = flush()
	case !errors.Is(l.err, encode.ErrTooLarge) && l.ctx.Err() == nil:
		claim() // a solver that fails is a fault to report, not a loss
	}
}
