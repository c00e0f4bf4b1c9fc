// Package solve takes a puzzle and yields its solutions. It runs the same search as the satpuzzle
// command, and is the place to start for a program that only wants answers:
//
//	for square, err := range solve.Primes(ctx, primes.Puzzle{Sum: 11, Corner: 1}, solve.Options{}) {
//		if err != nil {
//			return err
//		}
//		fmt.Println(square)
//	}
//
// By default the puzzle is encoded as a CNF formula, the built-in SAT solver gophersat lists the
// formula's models, and each model is decoded. If that is slow, a backtracking search starts as
// well, and the faster search supplies the solutions. [Options] can select another solver. Every
// solution is checked against the puzzle's rules before it is yielded. Packages encode, sat and
// decode offer the separate steps.
//
// A sequence ends without an error only if it has reached its limit or no further solution exists,
// so an empty sequence means that the puzzle has no solution. An error is the last thing yielded.
// If the context ended the search, the error wraps the context's error.
//
// Which solution comes first, and the wording of errors, may change between releases.
//
// # In a service
//
// All functions are safe to call from several goroutines. But only one gophersat search can run at
// a time in a process, so a slow one keeps the others waiting. With [Auto] and [Race], backtracking
// can answer a call while it waits. [Backtrack] and external solvers never wait. Give every call a
// deadline, because some valid puzzles are too hard for all solvers.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// These are the built-in solvers, for Options.Solver.
const (
	// Auto starts gophersat, and lets backtracking race it after half a second.
	Auto = "auto"
	// Gophersat is a SAT solver that uses conflict-driven clause learning (CDCL).
	Gophersat = "gophersat"
	// Backtrack is a backtracker that is tuned for each kind of puzzle. It uses no formula.
	Backtrack = "backtrack"
	// Naive is the textbook backtracker, for comparison.
	Naive = "naive"
	// DPLL is the textbook SAT solver, for comparison. It learns no clauses.
	DPLL = "dpll"
	// Race starts gophersat and backtracking together, and takes the solutions of the faster.
	Race = "race"
)

// Options adjusts a search. The zero value lists all solutions with Auto.
type Options struct {
	// Solver is one of this package's constants, or an external solver's name or command line as
	// in sat.Options. If it is empty, the solver is Auto, or Gophersat if an Encoding is set.
	Solver string

	// Encoding selects the formula that a SAT solver gets. Backtrackers ignore it. If it is empty,
	// the encoding is encode.Auto.
	Encoding encode.Encoding

	// Limit, if positive, stops the search at that many solutions. A limit of 1 is often much
	// faster than leaving the loop after the first solution, because it allows other strategies.
	Limit int
}

// Validate returns an error if the solver cannot run or the limit is negative.
// For a missing program, it says how to install it.
func (o Options) Validate() error {
	if o.Limit < 0 {
		return fmt.Errorf("the limit must be 0 or more, not %d", o.Limit)
	}
	return o.solver().Validate(false)
}

func (o Options) solver() search.Solver {
	if o.Encoding != "" {
		return search.Solver(cmp.Or(o.Solver, Gophersat))
	}
	return search.Solver(cmp.Or(o.Solver, Auto))
}

// Jigsaw yields the solutions of a jigsaw, which are called assemblies.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle, options Options) iter.Seq2[jigsaw.Assembly, error] {
	return solutions(ctx, jigsawkind.Of(p), options, func(s jigsawkind.Solution) jigsaw.Assembly { return s.Assembly })
}

// Primes yields the prime squares that solve a puzzle, or an error if the puzzle is not valid.
func Primes(ctx context.Context, p primes.Puzzle, options Options) iter.Seq2[primes.Square, error] {
	if err := p.Validate(); err != nil {
		return func(yield func(primes.Square, error) bool) { yield(nil, err) }
	}
	return solutions(ctx, primeskind.Of(p), options, func(s primeskind.Solution) primes.Square { return s.Square })
}

// Alphametic yields the assignments of digits to letters that solve an alphametic.
func Alphametic(ctx context.Context, p *alphametic.Puzzle, options Options) iter.Seq2[alphametic.Solution, error] {
	return solutions(ctx, alphametickind.Of(p), options, func(s alphametickind.Solution) alphametic.Solution { return s.ByLetter })
}

// errLeft unwinds a search whose caller wants no more solutions.
var errLeft = errors.New("the caller has left the loop")

func solutions[K kind.Solution, S any](ctx context.Context, p *kind.Puzzle, options Options, unwrap func(K) S) iter.Seq2[S, error] {
	return func(yield func(S, error) bool) {
		encoding, err := p.Kind.Encoding(string(cmp.Or(options.Encoding, encode.Auto)))
		err = cmp.Or(err, options.Validate())
		if err == nil {
			request := search.Request{Solver: options.solver(), Encoding: encoding, Limit: int64(options.Limit)}
			_, err = search.Run(ctx, p, request, func(s kind.Solution) error {
				if !yield(unwrap(s.(K)), nil) {
					return errLeft
				}
				return nil
			})
		}
		if err != nil && !errors.Is(err, errLeft) {
			var none S
			yield(none, err)
		}
	}
}
