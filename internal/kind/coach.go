package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// Left returns, for each place, the digits that the rules, the clues, the earlier hints and the
// position still allow.
type Coach interface {
	// Carried returns the carries that a position determines, by name.
	Left(Insight, Position) [][]int
	// Carried returns the carries that a position settles, by their names.
	Carried(Position) map[string]int
	// Hint returns the next line of reasoning from a position. The caller passes all the puzzle's
	// solutions, of which there must be at least one.
	Hint(ctx context.Context, solutions []Values, at Position, earlier Insight) (Hint, error)
}

// An Insight records what earlier hints have shown. Only the coach can read it, and it is nil
// before the first hint.
type Insight []uint64

// A Hint is one line of reasoning, together with its consequences.
type Hint struct {
	puzzle.Step
	// Legend says how to read the step.
	Legend string `json:"legend"`
	// Outcome says in words which possibilities the hint rules out, if any.
	Outcome string `json:"outcome"`
	// Rests holds the player's entries that the hint assumes to be right.
	Rests Position `json:"-"`
	// Insight is what is known after the hint. Pass it to the next call of [Coach.Hint].
	Insight Insight `json:"-"`
	// Moves are the changes to the position that follow from the hint.
	Moves []Move `json:"-"`
}
