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

// A stride is what a lane reports: some solutions and, with its last, its end.
type stride struct {
	lane      int
	solutions []kind.Solution
	isLast    bool
	outcome   Outcome
	err       error
}

// race runs gophersat and backtracking side by side. The first to finish, or to
// reach winningLead, delivers all the solutions; the other is stopped.
func (r *run) race(ctx context.Context, s *Searcher) (result error) {
	solvers, strides := [2]Solver{Gophersat, Backtrack}, make(chan stride)
	var stops [2]context.CancelFunc
	for i, solver := range solvers {
		if s.lanes[i] == nil {
			s.lanes[i] = &Searcher{Puzzle: s.Puzzle}
		}
		request := r.Request
		request.Solver, request.MixesSolvers = solver, request.Parts > 0
		laneCtx, stop := context.WithCancel(ctx)
		stops[i] = stop
		go runLane(laneCtx, i, s.lanes[i], request, strides)
	}
	running := len(solvers)
	var deciders [2]Decider
	finished := func(last stride) {
		running--
		r.Stats.Add(last.outcome.Stats)
		deciders[last.lane] = last.outcome.Stats.DecidedBy
	}
	defer func() { // also if the sink panics
		stops[0]()
		stops[1]()
		for running > 0 {
			if last := <-strides; last.isLast {
				finished(last)
			}
		}
		r.Stats.DecidedBy = cmp.Or(deciders[max(0, slices.Index(solvers[:], r.Stats.Winner))], BySearch)
	}()
	for {
		next := <-strides
		if next.isLast {
			finished(next)
		}
		// A solver that fails has a fault to report, but a formula that is too large is a loss.
		if r.Stats.Winner == "" && !errors.Is(next.err, encode.ErrTooLarge) {
			r.Stats.Winner = solvers[next.lane]
			stops[1-next.lane]()
		}
		if r.Stats.Winner != solvers[next.lane] {
			continue
		}
		if err := r.deliver(ctx, next); err != nil || next.isLast {
			return err
		}
	}
}

func (r *run) deliver(ctx context.Context, next stride) error {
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

func runLane(ctx context.Context, lane int, s *Searcher, request Request, strides chan<- stride) {
	next, due := stride{lane: lane}, winningLead
	next.outcome, next.err = s.Run(ctx, request, func(solution kind.Solution) error {
		if next.solutions = append(next.solutions, solution); len(next.solutions) >= due {
			strides <- next
			next.solutions = nil
		}
		return nil
	})
	next.isLast = true
	strides <- next
}
