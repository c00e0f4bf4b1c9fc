package kind

import (
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
)

// A Feature is something that a solution shows, spelled as a clue would be.
type Feature struct {
	Text        string
	Assignments []facts.Assignment // it holds exactly if these all do
}

// A Conditional is a Puzzle with conditions or pins, of which it can have more or fewer.
type Conditional interface {
	Givens() []string

	// With takes givens and the texts of features. It returns nil for a list that
	// demands nothing at all.
	With(givens []string) (Puzzle, error)

	// HowToGive says how a user adds a clue.
	HowToGive() *note.Note
}

// A Turnable is a Puzzle whose solutions may be turns of each other.
type Turnable interface {
	// UpToTurns counts such solutions as one. It returns nil if it would change nothing.
	UpToTurns() Puzzle

	// EveryTurn is the reverse. Its Images are all the turns of a solution.
	EveryTurn() (_ StandIn, changes bool)
}
