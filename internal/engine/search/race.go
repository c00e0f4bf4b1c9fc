package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// winningLead is how many solutions win a race before it is over. It bounds
// what has to be held back while both sides run.
const winningLead = 1024

// A delivery is what a racer reports: some solutions and, with its last, its end.
type delivery struct {
	racer     int
	solutions []kind.Solution
	isLast    bool
	outcome   Outcome
	err       error
}

// race runs gophersat and backtracking side by side. The first to finish, or to
// reach winningLead, delivers all the solutions; the other is stopped.
func (r *run) race(ctx context.Context, s *Searcher) (result error) {
	solvers, deliveries := [2]Solver{Gophersat, Backtrack}, make(chan delivery)
	var stops [2]context.CancelFunc
	for i, solver := range solvers {
		if s.racers[i] == nil {
			s.racers[i] = &Searcher{Puzzle: s.Puzzle}
		}
		request := r.Request
		request.Solver, request.MixesSolvers = solver, request.Parts > 0
		racerCtx, stop := context.WithCancel(ctx)
		stops[i] = stop
		go runRacer(racerCtx, i, s.racers[i], request, deliveries)
	}
	running := len(solvers)
	var deciders [2]Decider
	finished := func(last delivery) {
		running--
		r.Stats.Add(last.outcome.Stats)
		deciders[last.racer] = last.outcome.Stats.DecidedBy
	}
	defer func() { // also if the sink panics
		stops[0]()
		stops[1]()
		for running > 0 {
			if last := <-deliveries; last.isLast {
				finished(last)
			}
		}
		r.Stats.DecidedBy = cmp.Or(deciders[max(0, slices.Index(solvers[:], r.Stats.Winner))], BySearch)
	}()
	for {
		next := <-deliveries
		if next.isLast {
			finished(next)
		}
		// A solver that fails has a fault to report, but a formula that is too large is a loss.
		if r.Stats.Winner == "" && !errors.Is(next.err, encode.ErrTooLarge) {
			r.Stats.Winner = solvers[next.racer]
			stops[1-next.racer]()
		}
		if r.Stats.Winner != solvers[next.racer] {
			continue
		}
		if err := r.deliver(ctx, next); err != nil || next.isLast {
			return err
		}
	}
}

func (r *run) deliver(ctx context.Context, next delivery) error {
	if next.err != nil && ctx.Err() != nil && r.Count == 0 {
		r.Stats.Winner = "" // time ran out on both
	}
	for _, solution := range next.solutions {
		if err := r.found(solution); err != nil {
			return err
		}
	}
	return next.err
}

func runRacer(ctx context.Context, racer int, s *Searcher, request Request, deliveries chan<- delivery) {
	next, due := delivery{racer: racer}, winningLead
	next.outcome, next.err = s.Run(ctx, request, func(solution kind.Solution) error {
		next.solutions = append(next.solutions, solution)
		if len(next.solutions) >= due {
			deliveries <- next
			next.solutions = nil
		}
		return nil
	})
	next.isLast = true
	deliveries <- next
}
