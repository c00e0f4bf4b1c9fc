package kind

import (
	"cmp"
	"context"
	"iter"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/puzzle"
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

// UpToTurns returns the puzzle that counts the turns of a solution as one, which may be p itself.
func UpToTurns(p Puzzle) Puzzle {
	if t, ok := p.(Turnable); ok {
		return cmp.Or(t.UpToTurns(), p)
	}
	return p
}

// EveryTurn returns the puzzle that counts each turn of a solution, which may be p itself.
func EveryTurn(p Puzzle) StandIn {
	if t, ok := p.(Turnable); ok {
		if every, changes := t.EveryTurn(); changes {
			return every
		}
	}
	return StandIn{Puzzle: p}
}

// A Repairable is a Puzzle that one mistyped symbol may have left with no solution.
type Repairable interface {
	// Suspects yields every change that gives a solution, and perhaps others.
	Suspects(context.Context) iter.Seq2[Suspect, error]
}

// A Suspect is a change that may repair a puzzle.
type Suspect struct {
	puzzle.Repair
	Changed    Puzzle
	Tile, Side int    // where the change is, in a Tray
	IsLikely   bool   // people often make this slip
	Key        string // the same for changes that give the same solutions
}
