package kind

import (
	"cmp"
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Feature is a property of a solution that could be given as a clue.
type Feature struct {
	// Text spells the clue, such as S=9.
	Text string
	// Facts are the values of slots that together are equivalent to the clue.
	Facts []facts.Key
}

// Givens are the conditions or pins of a puzzle. Explanations drop them to find a conflict, and add
// them to make a solution unique.
type Givens struct {
	// List returns the text of each given.
	List func() []string
	// Features returns clues that together leave only this solution.
	Features func(Solution) []Feature
	// With returns the puzzle with other givens, which are texts from List or Features. It returns
	// nil for a list that demands nothing at all.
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

// Rotations are for a puzzle in which rotating a whole solution gives another one.
type Rotations struct {
	// AsOne returns the puzzle that counts such solutions as one, or nil if that changes nothing.
	AsOne func() *Puzzle
	// Apart returns the puzzle that counts them separately, and whether that changes anything. Its
	// MapBack yields all the rotations of a solution.
	Apart func() (_ Reduction, changes bool)
}

// UpToRotation returns the puzzle that counts the rotations of a solution as one, which may be p
// itself.
func (p *Puzzle) UpToRotation() *Puzzle {
	if p.Rotations == nil {
		return p
	}
	return cmp.Or(p.Rotations.AsOne(), p)
}

// EveryRotation returns the puzzle that counts each rotation of a solution, which may be p itself.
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
	// Changed is the puzzle after the change.
	Changed *Puzzle
	// Tile and Side locate the change in a [Tray].
	Tile, Side int
	// IsLikely is true for a slip that people often make.
	IsLikely bool
	// Key is equal for changes that give the same solutions, such as those of identical pieces.
	Key string
}
