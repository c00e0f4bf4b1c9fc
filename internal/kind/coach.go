package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Coach gives hints on one puzzle.
type Coach interface {
	// Left returns the digits that the rules, the clues, the hints so far and the position leave each place.
	Left(Insight, Position) [][]int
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

// A Prompter is the Positions of a puzzle that has no coach, and whose hints come from a search.
type Prompter interface {
	// Prompt picks one of a solution's claims that the position lacks, and gives the reason if that is simple.
	Prompt(at, solution Position) (_ Claim, words string)
	// Describe is Spell for a player.
	Describe(Claim) string
}
