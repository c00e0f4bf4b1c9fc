// Package search is the one pipeline from a puzzle to its verified solutions,
// whichever solver does the work. Package solve and the command both run it.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Request says how to search.
type Request struct {
	Solver   Solver
	Encoding encode.Encoding
	Limit    int64 // stop at this many solutions; 0 for all
	Order    Order // for Backtrack
	Budget   Budget
	Variant  int // the first to try, where any one solution will do

	// Shard, if valid, limits the search to its cubes. If Parts is positive, the
	// search covers only one of so many parts of what is left, from 0.
	Shard       split.Shard
	Part, Parts int

	// MixesSolvers keeps the parts the same for every solver, since either side of a race may win each.
	MixesSolvers bool

	Proof    io.Writer     `json:"-"`
	Observer kind.Observer `json:"-"` // of a backtracker
}

// An Order says in which order to fill a puzzle's places. The zero value leaves that to the backtracker.
type Order struct{ Name, Text string }

// Of reads the order for a puzzle.
func (o Order) Of(p *kind.Puzzle) ([]kind.Place, error) {
	if o.Name == "" {
		return nil, nil
	}
	if p.ReadOrder == nil {
		return nil, p.Kind.Lacks("choice of order")
	}
	places, err := p.ReadOrder(o.Text)
	if err != nil {
		return nil, fmt.Errorf("the order %s: %w", o.Name, err)
	}
	return places, nil
}

// A Budget bounds a search by its work, so that it ends alike on every machine. Zero means no bound.
type Budget struct {
	Nodes     int64
	Conflicts int64
	Clauses   int // of a formula
}

// ModestClauses is the largest formula that is built unless a user asks for a SAT solver. gophersat
// then keeps within 2 GB.
const ModestClauses = 4_000_000

// An Outcome is what a search found. It is valid beside an error too.
type Outcome struct {
	Count    int64
	Complete bool // no further solution exists
	Stats    Stats

	ToldConflicts bool // an external solver has printed them
}

// IsUndecided reports whether an error only means that the search ended early.
func IsUndecided(err error) bool {
	return errors.Is(err, sat.ErrUndecided) || errors.Is(err, kind.ErrBudget) || errors.Is(err, context.DeadlineExceeded)
}

// IsFailure reports whether an error is a solver's fault.
func IsFailure(err error) bool { return errors.Is(err, sat.ErrFailed) || errors.Is(err, kind.ErrWrong) }

// A Sink takes solutions. An error ends the search, which returns it.
type Sink func(kind.Solution) error

// A Runner is Run, wherever it is to take place.
type Runner func(context.Context, *kind.Puzzle, Request, Sink) (Outcome, error)

// A Searcher searches one puzzle, and keeps its formulas for the next part.
type Searcher struct {
	Puzzle *kind.Puzzle

	planned     Request // what subproblems were made for
	subproblems []*subproblem
	racers      [2]*Searcher  // of a race
	alone       time.Duration // that gophersat has had of its head start
}

// Run is Searcher.Run for a single search.
func Run(ctx context.Context, p *kind.Puzzle, request Request, sink Sink) (Outcome, error) {
	return (&Searcher{Puzzle: p}).Run(ctx, request, sink)
}

// Collect is Run for a search whose solutions are few.
func Collect(ctx context.Context, p *kind.Puzzle, request Request) (found []kind.Solution, err error) {
	_, err = Run(ctx, p, request, func(s kind.Solution) error {
		found = append(found, s)
		return nil
	})
	return found, err
}

// Run passes each solution to sink, which may be nil, on the caller's goroutine.
func (s *Searcher) Run(ctx context.Context, request Request, sink Sink) (Outcome, error) {
	if request.Solver == Auto && s.Puzzle.Backtrack == nil {
		request.Solver, request.Budget.Clauses = Gophersat, ModestClauses
	}
	return conduct(s.Puzzle, request, sink, func(r *run) error {
		switch variants := request.variantsOf(s.Puzzle); {
		case request.Solver == Race || request.Solver == Auto:
			return r.race(ctx, s)
		case variants != nil && request.Parts == 0:
			return r.findOne(ctx, variants)
		}
		return r.solveAll(ctx, s.subproblemsFor(request))
	})
}

// conduct holds the rules for every search's outcome. Its work returns nil only if
// it has passed on every solution.
func conduct(p *kind.Puzzle, request Request, sink Sink, work func(*run) error) (_ Outcome, err error) {
	started := time.Now()
	r := &run{Request: request, puzzle: p, sink: sink}
	if r.order, err = request.Order.Of(p); err != nil {
		return Outcome{}, err
	}
	r.Stats.Solver = request.Solver
	if request.Solver == Auto {
		r.Stats.Solver = Gophersat // until backtracking joins
	}
	if request.Proof == nil && !request.isUnpruned() && p.Obstacle() != "" {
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

func (r Request) isUnpruned() bool { return !r.Solver.Backtracks() && recipe.IsUnpruned(r.Encoding) }

// isPlain holds where the very formula of the export is to be solved.
func (r Request) isPlain() bool { return r.Proof != nil || r.isUnpruned() || r.Solver == DPLL }

// allowsStandIns is false where the search must be of the puzzle itself: to be
// plain, to be watched, because a shard's cubes are those of no other, or to have one budget.
func (r Request) allowsStandIns() bool {
	return !r.Shard.IsValid() && !r.isPlain() && r.Observer == nil && r.Solver != Naive && r.Budget.Nodes+r.Budget.Conflicts == 0
}

// variantsOf returns the puzzle's variants, if they will do for the request, or nil.
func (r Request) variantsOf(p *kind.Puzzle) *kind.Variants {
	if r.Limit == 1 && r.allowsStandIns() {
		return p.Variants
	}
	return nil
}

var errLimit = errors.New("the limit is reached")

type run struct {
	Request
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

// offer verifies and passes on what a stand-in's solution stands for.
func (r *run) offer(ctx context.Context, from kind.StandIn, values kind.Values) error {
	images := slices.Values([]kind.Values{values})
	if from.Images != nil {
		images = from.Images(values)
	}
	for image := range images {
		solution, err := Verify(ctx, r.puzzle, image)
		if err == nil {
			err = r.found(solution)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) found(solution kind.Solution) error {
	if r.isFull() { // another job has filled it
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
