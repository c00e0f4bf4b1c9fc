// Package sat takes a CNF formula and yields its models. The search is done by a conflict-driven
// clause learning (CDCL) solver: the built-in gophersat, or an external program such as CaDiCaL.
//
//	for model, err := range sat.Models(ctx, formula, sat.Options{Solver: "cadical"}) {
//		if err != nil {
//			return err
//		}
//		fmt.Println(model)
//	}
//
// [Models] enumerates with blocking clauses. After each model it adds a clause that rules out that
// model's values for the variables in [cnf.Formula.Facts], and solves again until the formula is
// unsatisfiable. [Witnesses] finds which of some literals can be true, without listing every model.
//
// gophersat keeps its learned clauses from one model to the next. An external solver gets the
// formula as a temporary DIMACS file, and starts afresh for each model. The exceptions are clasp,
// PicoSAT and CryptoMiniSat, which list many models in one run.
//
// Every model is checked against the clauses before it is yielded. A solver's report that no
// further model exists is not checked. For a formula with no model at all, Options.Proof can ask
// for a proof in the DRAT format.
//
// The package is safe to call from several goroutines. gophersat itself is not, so its searches
// run one at a time; use processes to search in parallel.
//
// Which model comes first, and the wording of errors, may change between releases.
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
	// ErrUndecided means that the search stopped early, so there may be more models. If the context
	// stopped it, the error also wraps the context's error.
	ErrUndecided = errors.New("undecided")

	// ErrFailed means that the solver crashed or gave a wrong model.
	ErrFailed = errors.New("the solver failed")
)

// Options adjusts a search. The zero value uses gophersat.
type Options struct {
	// Solver is "gophersat", "cadical", "kissat", "minisat", "picosat", "cryptominisat", "clasp",
	// "z3" or "glucose". It can also be a command line that runs one of these, or any program that
	// takes a DIMACS file as its last argument and prints "s" and "v" lines. A command line is split
	// with POSIX quoting; no shell runs and nothing is expanded. On Windows, backslashes are kept.
	Solver string

	// Proof, if set, receives a DRAT proof of unsatisfiability, as text. If the formula has a
	// model, discard what was written. Only gophersat, cadical and kissat write proofs.
	Proof io.Writer

	// ExpectMany says that the caller will want more than one model. A solver that can list models
	// then does so from the start. Otherwise its first run looks for just one model, and the listing
	// begins when the second is wanted. The models are the same either way.
	ExpectMany bool

	// MaxConflicts, if positive, ends the search with ErrUndecided once gophersat needs more
	// conflicts than this for all models together. Unlike a deadline, it stops a search at the same
	// point on every run. External solvers ignore it.
	MaxConflicts int64

	// PreferFacts makes gophersat try true first for the variables of the formula's Facts, and
	// false for all others. By default it tries the value that a variable last had (phase saving).
	// PreferFacts suits alphametics. It has no effect on a formula with a BranchingOrder, which
	// sets the polarities itself.
	PreferFacts bool

	// Stats, if set, accumulates the work of every run of the solver.
	Stats *Stats
}

// Stats counts the work of a search.
type Stats struct {
	// Conflicts is the number of times that the solver's assignment made a clause false.
	Conflicts int64
	// Decisions is the number of times that gophersat chose a value. External solvers report none.
	Decisions int64
	// IsTold is true if an external solver has printed its number of conflicts. Otherwise a zero
	// in Conflicts from such a solver only means that the number is unknown.
	IsTold bool
}

// Validate returns an error if the solver cannot be run with these options.
// For a missing program, it says how to install it.
func (o Options) Validate() error {
	_, err := o.backend()
	return err
}

// A session is one solver, loaded with one formula.
type session interface {
	// solve returns a model of the formula and all added clauses, or nil if there is none.
	solve(ctx context.Context) (cnf.Model, error)
	// add adds a clause for the later calls of solve.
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

// Models yields the models of a formula, each checked against the clauses. If the formula has
// Facts, models that agree on the variables of those facts count as the same, and only one of them
// is yielded. This is known as projected enumeration.
//
// If the formula's Source names a kind of puzzle, every model must give each slot exactly one
// value, as those of package encode do. Models relies on that to use shorter blocking clauses.
// Leave Source.Kind empty if a model may give a slot no value or several.
//
// The sequence ends without an error only when no further model exists. An error is the last thing
// yielded. It wraps [ErrUndecided] or [ErrFailed], unless the options are invalid or the proof
// cannot be written.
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
