package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Coach gives hints on one puzzle.
type Coach interface {
	// Left returns the digits that the rules, the clues, the hints so far and the position leave each place.
	Left(Insight, Position) [][]int
	// Carried returns the carries that a position settles, by their names.
	Carried(Position) map[string]int
	// Hint takes all the solutions, of which there is one or more.
	Hint(ctx context.Context, solutions []Values, at Position, earlier Insight) (Hint, error)
}

// An Insight is what hints have shown, in a coach's own terms. Before the first, it is nil.
type Insight []uint64

// A Hint is one line of reasoning, and what comes of it.
type Hint struct {
	puzzle.Step
	Legend  string   `json:"legend"`
	Outcome string   `json:"outcome"` // says what it takes off the puzzle, if anything
	Rests   Position `json:"-"`       // the player's entries that it takes for true
	Insight Insight  `json:"-"`
	Moves   []Move   `json:"-"`
}
