// Package sat finds the models of a formula, with gophersat or with an external
// SAT solver.
//
// It is safe to call from several goroutines. gophersat itself is not, so its
// searches run one at a time: use processes to search in parallel.
//
// Which model comes first, and the wording of errors, may change between
// releases.
package sat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Gophersat names the built-in solver.
const Gophersat = "gophersat"

var (
	// ErrUndecided means that the search stopped early, so there may be more
	// models. If the context stopped it, the error wraps the context's too.
	ErrUndecided = errors.New("undecided")

	// ErrFailed means that the solver crashed or gave a wrong model.
	ErrFailed = errors.New("the solver failed")
)

// Options adjusts a search. The zero value uses gophersat.
type Options struct {
	// Solver is "gophersat", "cadical", "kissat", "minisat", "picosat",
	// "cryptominisat", "clasp", "z3", "glucose", or a command line that runs one
	// of these, or that takes a DIMACS file last and prints "s" and "v" lines.
	// A command line is split with POSIX quoting;
	// no shell runs and nothing is expanded. On Windows, backslashes are kept.
	Solver string

	// Proof receives a text DRAT proof if the formula has no model; otherwise
	// what it receives is of no use. Only gophersat, cadical and kissat write one.
	Proof io.Writer

	// MaxConflicts, if positive, ends the search with ErrUndecided once
	// gophersat needs more conflicts than this, for all models together.
	// Equal searches end equally.
	MaxConflicts int64

	// PreferFacts makes gophersat try facts as true and other variables as false,
	// instead of as they last were. That suits alphametics. It has no effect on a formula
	// with a BranchingOrder, which sets the polarities itself.
	PreferFacts bool

	// Stats, if set, is added to as the search goes on.
	Stats *Stats
}

// Stats counts a search's work. External solvers report no decisions.
type Stats struct {
	Conflicts int64
	Decisions int64
	IsTold    bool // an external solver has printed its conflicts
}

// Validate returns an error if the solver cannot be run with these options.
// For a missing program, it says how to install it.
func (o Options) Validate() error {
	_, err := o.backend()
	return err
}

// A session is one solver, loaded with one formula.
type session interface {
	// solve returns a nil model if there is none.
	solve(ctx context.Context) (cnf.Model, error)
	add(clause []cnf.Lit)
}

// A backend starts a session on a formula.
type backend func(ctx context.Context, f *cnf.Formula) (session, error)

func (o Options) backend() (backend, error) {
	if o.Stats == nil {
		o.Stats = new(Stats)
	}
	if o.Solver == "" || o.Solver == Gophersat {
		return gophersatBackend(o), nil
	}
	return externalBackend(o)
}

// Models yields one model for each way to satisfy the formula's facts, or every
// model if it has no facts. Each is checked against the clauses first. A formula
// whose Source names a kind of puzzle must give each slot exactly one value.
//
// The sequence ends without an error only when no further model exists. An
// error is the last thing yielded.
func Models(ctx context.Context, f *cnf.Formula, options Options) iter.Seq2[cnf.Model, error] {
	return func(yield func(cnf.Model, error) bool) {
		if err := enumerate(ctx, f, options, func(m cnf.Model) bool { return yield(m, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func interrupted(ctx context.Context) error {
	return fmt.Errorf("%w: %w", ErrUndecided, ctx.Err())
}
