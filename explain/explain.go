// Package explain takes a puzzle and says why it has no solution, one or several. It returns what
// "satpuzzle explain" prints, as an [Explanation]:
//
//	why, err := explain.Primes(ctx, primes.Puzzle{Sum: 11, Corner: 1})
//	// why.Solutions has two squares, and why.Clues lists cells whose digits leave only the first.
//
// An explanation speaks of an alphametic's conditions, such as A+B=C, and of the pins of other
// puzzles, which fix the piece or digit in one cell. The number of solutions determines which
// fields are filled in:
//
//   - With no solution, Conflict is a minimal unsatisfiable subset of the puzzle's conditions or
//     pins, Reason or Steps may give an argument, and Repairs lists the changes of one edge that make
//     a board solvable.
//   - With one solution, Unneeded lists the conditions or pins that could be left out, and Steps
//     derives the solution of an alphametic as a person would.
//   - With several, Shared lists what they all have in common, and Clues is a minimal set of
//     conditions or pins that leaves only the first.
//
// Steps come from reasoning about columns and carries. The other fields come from repeated searches
// of the puzzle with more or fewer conditions. These use gophersat and backtracking as solve.Auto
// does, or backtracking alone for a large prime square. Calls are safe from several goroutines, but
// only one gophersat search runs at a time in a process, so they may wait for each other.
//
// If the context ends before the explanation is ready, the error wraps the context's error. The
// exception is the search for repairs, which then returns those that it has found.
//
// Which steps, level, conflict and clues are chosen, and all wording, may change between releases.
package explain

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Explanation describes a puzzle whose solutions have type S. Fields that do not apply are empty.
type Explanation[S any] struct {
	// Solutions holds no solution, the only one, or two that differ.
	Solutions []S
	// Reasons holds the fields that the package comment describes, such as Steps and Clues.
	puzzle.Reasons
}

// A Step is one line of reasoning.
type Step = puzzle.Step

// Alphametic explains an alphametic.
func Alphametic(ctx context.Context, p *alphametic.Puzzle) (Explanation[alphametic.Solution], error) {
	return explain(ctx, alphametickind.Of(p), func(s alphametickind.Solution) alphametic.Solution { return s.ByLetter })
}

// Jigsaw explains a jigsaw. The clues are pins, so they apply to the puzzle without
// [jigsaw.Options.UpToRotation], which cannot be combined with pins.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle) (Explanation[jigsaw.Assembly], error) {
	return explain(ctx, jigsawkind.Of(p), func(s jigsawkind.Solution) jigsaw.Assembly { return s.Assembly })
}

// Primes explains a prime square. It returns an error if the puzzle is not valid.
func Primes(ctx context.Context, p primes.Puzzle) (Explanation[primes.Square], error) {
	if err := p.Validate(); err != nil {
		return Explanation[primes.Square]{}, err
	}
	return explain(ctx, primeskind.Of(p), func(s primeskind.Solution) primes.Square { return s.Square })
}

func explain[K kind.Solution, S any](ctx context.Context, p *kind.Puzzle, unwrap func(K) S) (Explanation[S], error) {
	e, err := reason.Explain(ctx, p)
	if err != nil {
		return Explanation[S]{}, err
	}
	out := Explanation[S]{Reasons: e.Reasons}
	for _, s := range e.Solutions {
		out.Solutions = append(out.Solutions, unwrap(s.(K)))
	}
	return out, nil
}
