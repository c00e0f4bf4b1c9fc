// Package search is the one pipeline from a puzzle to its verified solutions,
// whichever solver does the work.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Solver is one of the names below, or any that package sat takes.
type Solver string

// The solvers that are built in.
const (
	Gophersat Solver = sat.Gophersat
	Backtrack Solver = "backtrack"
	Race      Solver = "race"
)

// IsExternal reports whether the solver is another program.
func (s Solver) IsExternal() bool { return s != Gophersat && s != Backtrack && s != Race }

// Validate returns an error if the solver cannot run, or cannot write a proof
// that is wanted.
func (s Solver) Validate(wantProof bool) error {
	switch {
	case s == "":
		return errors.New("the solver's name is empty")
	case wantProof && (s == Backtrack || s == Race):
		return fmt.Errorf("%s writes no DRAT proof; use gophersat or cadical", s)
	case wantProof:
		return sat.Options{Solver: string(s), Proof: io.Discard}.Validate()
	case s.IsExternal():
		return sat.Options{Solver: string(s)}.Validate()
	}
	return nil
}

// A Request says how to search.
type Request struct {
	Solver   Solver
	Encoding encode.Encoding
	Limit    int64 // stop at this many solutions; 0 for all
	Variant  int   // the first to try, where any one solution will do

	Region *split.Region `json:"-"` // nil for the whole puzzle
	Proof  io.Writer     `json:"-"`
}

// Stats says what a search cost.
type Stats struct {
	Solver        Solver  `json:"solver"`
	Winner        Solver  `json:"winner,omitempty"` // of a race
	Encoding      string  `json:"encoding,omitempty"`
	Variables     int     `json:"variables"`
	Clauses       int     `json:"clauses"`
	Conflicts     int64   `json:"conflicts"`
	Nodes         int64   `json:"nodes"`
	EncodeSeconds float64 `json:"encode_seconds"`
	SolveSeconds  float64 `json:"solve_seconds"`
	DecodeSeconds float64 `json:"decode_seconds"`
	Seconds       float64 `json:"seconds"`
}

// Add counts in another part of the same search.
func (s *Stats) Add(part Stats) {
	s.Solver, s.Winner, s.Encoding = cmp.Or(s.Solver, part.Solver), cmp.Or(s.Winner, part.Winner), cmp.Or(s.Encoding, part.Encoding)
	s.Variables, s.Clauses = max(s.Variables, part.Variables), max(s.Clauses, part.Clauses)
	s.Conflicts += part.Conflicts
	s.Nodes += part.Nodes
	s.EncodeSeconds += part.EncodeSeconds
	s.SolveSeconds += part.SolveSeconds
	s.DecodeSeconds += part.DecodeSeconds
	s.Seconds += part.Seconds
}

// An Outcome is what a search found. It is valid beside an error too.
type Outcome struct {
	Count    int64
	Complete bool // no further solution exists
	Stats    Stats
}

// IsUndecided reports whether an error only means that the search ended early.
func IsUndecided(err error) bool {
	return errors.Is(err, sat.ErrUndecided) || errors.Is(err, context.DeadlineExceeded)
}

// A Sink takes solutions. An error ends the search, which returns it.
type Sink func(catalog.Solution) error

// A Searcher searches one puzzle, and keeps its formula for the next region.
type Searcher struct {
	Puzzle catalog.Puzzle
	kept   *encoded
}

// Run is Searcher.Run for a single search.
func Run(ctx context.Context, p catalog.Puzzle, request Request, sink Sink) (Outcome, error) {
	return (&Searcher{Puzzle: p}).Run(ctx, request, sink)
}

// Run passes each solution to sink, which may be nil.
func (s *Searcher) Run(ctx context.Context, request Request, sink Sink) (Outcome, error) {
	started := time.Now()
	r := &run{Request: request, sink: sink}
	r.Stats.Solver = request.Solver
	var err error
	switch shuffler, shuffles := s.Puzzle.(catalog.Shuffler); {
	case s.Puzzle.Obstacle() != "" && request.Proof == nil:
	case request.Solver == Race:
		err = r.race(ctx, s)
	case shuffles && request.Limit == 1 && request.Region == nil && request.Proof == nil:
		err = r.findOne(ctx, shuffler)
	default:
		err = r.solve(ctx, s, effort{}, r.found)
	}
	if r.Complete = err == nil; errors.Is(err, errLimit) {
		err = nil
	}
	r.Stats.Seconds = time.Since(started).Seconds()
	return r.Outcome, err
}

var errLimit = errors.New("the limit is reached")

type run struct {
	Request
	Outcome
	sink Sink
}

// An effort adjusts one try at a puzzle.
type effort struct {
	maxConflicts int64
	restarts     bool
}

func (r *run) found(solution catalog.Solution) error {
	r.Count++
	if r.sink != nil {
		if err := r.sink(solution); err != nil {
			return err
		}
	}
	if r.Count == r.Limit {
		return errLimit
	}
	return nil
}

// solve returns nil only if it passed every solution to sink.
func (r *run) solve(ctx context.Context, s *Searcher, e effort, sink Sink) error {
	if r.Solver != Backtrack {
		return r.solveFormula(ctx, s, e.maxConflicts, sink)
	}
	started := time.Now()
	var stopped error
	nodes, err := s.Puzzle.Backtrack(ctx, backtrack.Options{Region: r.Region, Restarts: e.restarts}, func(solution catalog.Solution) bool {
		stopped = cmp.Or(sink(solution), ctx.Err())
		return stopped == nil
	})
	r.Stats.Add(Stats{Nodes: nodes, SolveSeconds: time.Since(started).Seconds()})
	return cmp.Or(err, stopped)
}
