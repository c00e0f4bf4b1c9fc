// Package solve takes a puzzle and yields its verified solutions, with any
// solver. It runs the same search as the satpuzzle command.
//
// A sequence ends without an error only if it has reached its limit or no further
// solution exists. An error is the last thing yielded; if the context ended the
// search, it wraps the context's error. Which solution comes first, and the
// wording of errors, may change between releases.
//
// # In a service
//
// All functions are safe to call from several goroutines. But gophersat can run
// only once at a time in a process, so one slow search keeps all other gophersat
// searches waiting. Under Auto and Race, backtracking answers meanwhile, and
// Backtrack and external solvers never wait. Give every call a deadline:
// some legal puzzles are out of reach for all solvers.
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

// The solvers that are built in.
const (
	Auto      = "auto" // gophersat, which backtracking joins after half a second
	Gophersat = "gophersat"
	Backtrack = "backtrack"
	Naive     = "naive" // the backtracking of the textbooks, for comparison
	DPLL      = "dpll"  // their SAT solver, likewise
	Race      = "race"  // gophersat and backtracking side by side
)

// Options adjusts a search. The zero value lists all solutions with Auto.
type Options struct {
	// Solver is one of the constants, or any name or command line that
	// sat.Options takes. If empty, it is Auto, or Gophersat where there is an Encoding.
	Solver string

	// Encoding matters only to SAT solvers. It is encode.Auto if empty.
	Encoding encode.Encoding

	// Limit, if positive, stops the search at so many solutions. Asking for
	// just one is often much faster than leaving the loop after the first.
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

// Jigsaw yields the assemblies of a board.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle, options Options) iter.Seq2[jigsaw.Assembly, error] {
	return solutions(ctx, jigsawkind.Of(p), options, func(s jigsawkind.Solution) jigsaw.Assembly { return s.Assembly })
}

// Primes yields the prime squares.
func Primes(ctx context.Context, p primes.Puzzle, options Options) iter.Seq2[primes.Square, error] {
	if err := p.Validate(); err != nil {
		return func(yield func(primes.Square, error) bool) { yield(nil, err) }
	}
	return solutions(ctx, primeskind.Of(p), options, func(s primeskind.Solution) primes.Square { return s.Square })
}

// Alphametic yields the ways to give the letters digits.
func Alphametic(ctx context.Context, p *alphametic.Puzzle, options Options) iter.Seq2[alphametic.Solution, error] {
	return solutions(ctx, alphametickind.Of(p), options, func(s alphametickind.Solution) alphametic.Solution { return s.ByLetter })
}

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
