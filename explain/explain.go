// Package explain says why a puzzle has no solution, one or several. The
// deductions are gophersat's, so they take turns as in package solve.
//
// Which steps, conflict and clues are chosen, and all wording, may change between
// releases. A sum's grade does not.
package explain

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Explanation holds what applies to a puzzle whose solutions have type S.
type Explanation[S any] struct {
	// Solutions holds none, the only one, or two that differ.
	Solutions []S

	// Steps lead to a sum's only solution, or to a contradiction.
	Steps []Step

	// Grade is the most columns that a step to the only solution needs: 1, 2, 3,
	// or 4 if the rest takes trial. It is 0 if there are no such steps.
	Grade int

	// Reason says why there is no solution, or why steps or clues are missing.
	Reason string

	// Conflict holds conditions or pins that leave no solution, and of which none
	// can be dropped.
	Conflict []string

	// Unneeded holds each condition or pin without which the only solution is
	// still the only one.
	Unneeded []string

	// Shared is what several solutions all have in common. Clues are conditions or
	// pins that leave just the first of Solutions, none of them spare.
	Shared, Clues []string
}

// A Step narrows some letters and carries of a sum.
type Step struct {
	Columns []int // that it uses, from 1 at the right
	Text    string
	Digits  map[string][]int // that are left, by letter
	Carries map[int][]int    // that are left, by the column that they leave
}

// Alphametic explains an alphametic.
func Alphametic(ctx context.Context, p *alphametic.Puzzle) (Explanation[alphametic.Solution], error) {
	return explain(ctx, alphametickind.Of(p), func(s alphametickind.Solution) alphametic.Solution { return s.ByLetter })
}

// Jigsaw explains a board. Its clues are for the board without UpToRotation.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle) (Explanation[jigsaw.Assembly], error) {
	return explain(ctx, jigsawkind.Of(p), func(s jigsawkind.Solution) jigsaw.Assembly { return s.Assembly })
}

// Primes explains a prime square.
func Primes(ctx context.Context, p primes.Puzzle) (Explanation[primes.Square], error) {
	return explain(ctx, primeskind.Of(p), func(s primeskind.Solution) primes.Square { return s.Square })
}

func explain[K kind.Solution, S any](ctx context.Context, p kind.Puzzle, unwrap func(K) S) (Explanation[S], error) {
	e, err := reason.Explain(ctx, p)
	if err != nil {
		return Explanation[S]{}, err
	}
	out := Explanation[S]{Grade: e.Grade, Reason: e.Reason, Conflict: e.Conflict, Unneeded: e.Unneeded, Shared: e.Shared, Clues: e.Clues}
	for _, s := range e.Solutions {
		out.Solutions = append(out.Solutions, unwrap(s.(K)))
	}
	for _, step := range e.Steps {
		out.Steps = append(out.Steps, Step(step))
	}
	return out, nil
}
