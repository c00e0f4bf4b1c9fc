// Package explain says why a puzzle has no solution, one or several. gophersat
// decides it, so calls take turns as in package solve.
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
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Explanation holds what applies to a puzzle whose solutions have type S.
type Explanation[S any] struct {
	// Solutions holds none, the only one, or two that differ.
	Solutions []S

	// UniqueUpToRotation tells that a board's several assemblies are all turns of one.
	UniqueUpToRotation bool

	// Steps lead to an alphametic's only solution, or to a contradiction.
	Steps []Step

	// Level says how hard the steps to the only solution are: "easy", "medium",
	// "hard" or "fiendish". It is empty if there are no such steps.
	Level string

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

// A Step is one line of reasoning. It narrows some letters and carries, and in a
// contradiction leaves nothing of one. Blanks are named as by Puzzle.Name.
type Step struct {
	Columns []int // that it uses, from 1 at the right
	Text    string
	Digits  map[string][]int // that are left, by letter
	Carries map[int][]int    // that are left, by the column that they leave

	Row int // of a working, from 1, to which the columns and carries belong; or 0

	// Suppose, if set, has one entry in Digits or Carries, which Steps refute.
	Suppose *Step
	Steps   []Step

	Trial bool // it is the last step, and says that the rest takes trial
}

func stepsOf(steps []kind.Step) (out []Step) {
	for _, s := range steps {
		next := Step{Columns: s.Columns, Text: s.Text, Digits: s.Digits, Carries: s.Carries, Row: s.Row, Steps: stepsOf(s.Steps), Trial: s.Trial}
		if s.Suppose != nil {
			next.Suppose = &Step{Digits: s.Suppose.Digits, Carries: s.Suppose.Carries, Row: s.Row}
		}
		out = append(out, next)
	}
	return out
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
	out := Explanation[S]{Reason: e.Reason, Conflict: e.Conflict, Unneeded: e.Unneeded, Shared: e.Shared, Clues: e.Clues}
	for _, s := range e.Solutions {
		out.Solutions = append(out.Solutions, unwrap(s.(K)))
	}
	out.Steps, out.Level, out.UniqueUpToRotation = stepsOf(e.Steps), string(e.Level), e.AreTurns
	return out, nil
}
