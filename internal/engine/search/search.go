package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// An Outcome is what a search found. It is valid beside an error too.
type Outcome struct {
	// Count is the number of solutions that were found.
	Count int64
	// Complete is true if no further solution exists.
	Complete bool
	// Stats is what the search cost.
	Stats Stats
	// HasConflictCount is true if an external solver has printed its number of conflicts. Otherwise
	// a zero in Stats only means that the number is unknown.
	HasConflictCount bool
}

// IsUndecided reports whether an error only means that the search ended early.
func IsUndecided(err error) bool {
	return errors.Is(err, sat.ErrUndecided) || errors.Is(err, kind.ErrBudget) || errors.Is(err, context.DeadlineExceeded)
}

// IsFailure reports whether an error means that a solver crashed or gave a wrong answer.
func IsFailure(err error) bool { return errors.Is(err, sat.ErrFailed) || errors.Is(err, kind.ErrWrong) }

// A Sink takes solutions. An error ends the search, which returns it.
type Sink func(kind.Solution) error

// A Runner is Run, wherever it is to take place.
type Runner func(context.Context, *kind.Puzzle, Request, Sink) (Outcome, error)

// A Searcher searches one puzzle. It keeps its subproblems and their formulas, so that a worker
// that gets many jobs of one search encodes them only once.
type Searcher struct {
	Puzzle *kind.Puzzle

	// caches has one entry for each side of a race. A solver that runs alone uses the first.
	caches [2]cache
	// headStartUsed is the time that earlier jobs have taken from gophersat's head start.
	headStartUsed time.Duration
}

// Run searches a whole puzzle. It passes each solution to sink, which may be nil, on the caller's goroutine.
func Run(ctx context.Context, p *kind.Puzzle, request Request, sink Sink) (Outcome, error) {
	return (&Searcher{Puzzle: p}).Run(ctx, request, Job{}, sink)
}

// Collect is Run for a search whose solutions are few.
func Collect(ctx context.Context, p *kind.Puzzle, request Request) (found []kind.Solution, err error) {
	_, err = Run(ctx, p, request, func(s kind.Solution) error {
		found = append(found, s)
		return nil
	})
	return found, err
}

// Run is the package's Run for one job of a search.
func (s *Searcher) Run(ctx context.Context, request Request, job Job, sink Sink) (Outcome, error) {
	solver := request.Solver
	if solver == Auto && s.Puzzle.Backtrack == nil {
		solver = Gophersat
	}
	pl := newPlan(s.Puzzle, request, job, solver)
	if solver.races() {
		return conduct(s.Puzzle, pl, sink, func(r *run) error { return r.race(ctx, s) })
	}
	return runSolver(ctx, s.Puzzle, pl, &s.caches[0], sink)
}

// runSolver carries out the plan of a single solver.
func runSolver(ctx context.Context, p *kind.Puzzle, pl plan, c *cache, sink Sink) (Outcome, error) {
	return conduct(p, pl, sink, func(r *run) error {
		if pl.restarts {
			return r.solveWithRestarts(ctx)
		}
		return r.solveAll(ctx, c.subproblems(p, pl))
	})
}

// conduct turns the result of some work into an Outcome, by the same rules for a single solver,
// a race and a spread. The work must return nil only if it has passed on every solution.
func conduct(p *kind.Puzzle, pl plan, sink Sink, work func(*run) error) (_ Outcome, err error) {
	started := time.Now()
	r := &run{plan: pl, puzzle: p, sink: sink}
	if r.order, err = pl.Order.Of(p); err != nil {
		return Outcome{}, err
	}
	r.Stats.Solver = pl.Solver
	if pl.Solver == Auto {
		r.Stats.Solver = Gophersat // The race changes this if backtracking joins.
	}
	if pl.triesCounting && p.Obstacle() != "" {
		r.Stats.DecidedBy = ByCounting
	} else {
		err = work(r)
	}
	r.Complete = err == nil
	if errors.Is(err, errLimit) {
		err = nil
	}
	r.Stats.DecidedBy = cmp.Or(r.Stats.DecidedBy, BySearch)
	if err != nil {
		r.Stats.DecidedBy = ""
	}
	r.Stats.Seconds = time.Since(started).Seconds()
	return r.Outcome, err
}

// errLimit unwinds a search that has found as many solutions as were wanted.
var errLimit = errors.New("the limit is reached")

// A run is a search in progress: its plan, and what it has found so far.
type run struct {
	plan
	Outcome
	puzzle *kind.Puzzle
	order  []kind.Place
	sink   Sink
}

// Verify turns a solver's values into a solution, or blames the solver.
func Verify(ctx context.Context, p *kind.Puzzle, values kind.Values) (kind.Solution, error) {
	solution, err := p.Solution(ctx, values)
	switch {
	case pace.Err(ctx) != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, fmt.Errorf("%w: %w", kind.ErrWrong, err)
	}
	return solution, nil
}

// VerifyModel is Verify for a model of the puzzle's formula.
func VerifyModel(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, model cnf.Model) (kind.Solution, error) {
	values, err := valuesOf(p, f, model)
	if err != nil {
		return nil, err
	}
	return Verify(ctx, p, values)
}

// offer maps a subproblem's solution back to the puzzle, verifies each result and passes it on.
func (r *run) offer(ctx context.Context, from kind.Reduction, values kind.Values) error {
	originals := slices.Values([]kind.Values{values})
	if from.MapBack != nil {
		originals = from.MapBack(values)
	}
	for original := range originals {
		solution, err := Verify(ctx, r.puzzle, original)
		if err == nil {
			err = r.found(solution)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// found counts a verified solution and gives it to the sink.
func (r *run) found(solution kind.Solution) error {
	if r.isFull() { // Another job has reached the limit.
		return errLimit
	}
	full := r.count(1)
	if r.sink == nil {
		return full
	}
	return cmp.Or(r.sink(solution), full)
}

// count returns errLimit once no more solutions are wanted.
func (r *run) count(solutions int64) error {
	r.Count += solutions
	if r.isFull() {
		r.Count = r.Limit
		return errLimit
	}
	return nil
}

func (r *run) isFull() bool { return r.Limit > 0 && r.Count >= r.Limit }
