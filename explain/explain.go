// Package explain says why a puzzle has no solution, one or several. It searches
// as solve.Auto does, so calls may wait for each other as in that package.
//
// Which steps, level, conflict and clues are chosen, and all wording, may change between
// releases.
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

// An Explanation holds what applies to a puzzle whose solutions have type S.
type Explanation[S any] struct {
	// Solutions holds none, the only one, or two that differ.
	Solutions []S
	puzzle.Reasons
}

// A Step is one line of reasoning.
type Step = puzzle.Step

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
