package kind

import (
	"cmp"
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Feature is something that a solution shows, spelled as a clue would be.
type Feature struct {
	Text  string
	Facts []facts.Key // it holds exactly if these all do
}

// Givens are the conditions or pins of a puzzle, of which it can have more or fewer.
type Givens struct {
	List func() []string
	// Features are those that would fix a solution.
	Features func(Solution) []Feature
	// With takes givens and the texts of features. It returns nil for a list that
	// demands nothing at all.
	With func(givens []string) (*Puzzle, error)
	// NewFinder, if set, makes explanations search by backtracking alone. A kind sets it for a
	// puzzle whose formula takes longer to load than a backtracker takes to answer.
	NewFinder func() Finder
	// HowToGive says how a user adds a clue.
	HowToGive *note.Note
}

// A Finder passes yield the solutions that have all the assignments in with and none of those in
// without, until yield returns false. Equal calls give the same solutions in the same order.
type Finder func(ctx context.Context, with, without []facts.Key, yield func(Values) bool) error

// Rotations are for a puzzle whose solutions may be turns of each other.
type Rotations struct {
	// AsOne counts such solutions as one. It returns nil if it would change nothing.
	AsOne func() *Puzzle
	// Apart is the reverse. Its Images are all the turns of a solution.
	Apart func() (_ Reduction, changes bool)
}

// UpToRotation returns the puzzle that counts the turns of a solution as one, which may be p itself.
func (p *Puzzle) UpToRotation() *Puzzle {
	if p.Rotations == nil {
		return p
	}
	return cmp.Or(p.Rotations.AsOne(), p)
}

// EveryRotation returns the puzzle that counts each turn of a solution, which may be p itself.
func (p *Puzzle) EveryRotation() Reduction {
	if p.Rotations != nil {
		if every, changes := p.Rotations.Apart(); changes {
			return every
		}
	}
	return Reduction{Puzzle: p}
}

// A Suspect is a change that may repair a puzzle.
type Suspect struct {
	puzzle.Repair
	Changed    *Puzzle
	Tile, Side int    // where the change is, in a Tray
	IsLikely   bool   // people often make this slip
	Key        string // the same for changes that give the same solutions
}
