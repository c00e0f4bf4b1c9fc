package kind

import (
	"iter"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
)

// A Parser reads a puzzle as people write it. Even with an error, the reading may hold alternatives
// that would make sense of the text.
type Parser func(input string) (Reading, error)

// A Reading is the puzzle that a parser made of a text, and what else the text might mean. The
// parser does not search; the mid-end decides whether an alternative matters.
type Reading struct {
	// Puzzle is the likeliest meaning of the text.
	Puzzle *Puzzle
	// Name is a short description that tells this reading from its alternatives.
	Name string
	// Notes tell the user how the text was read.
	Notes []*note.Note

	// Guessed holds the alternatives that differ in something that the parser had to supply or
	// drop. If one of them has a solution, the text is ambiguous.
	Guessed []Alternative
	// Possible yields alternatives that assume a slip in the text. They matter only if Puzzle has
	// no solution.
	Possible iter.Seq[Alternative]
}

// An Alternative is another reading of the same text.
type Alternative struct {
	// Puzzle is what the text means in this reading.
	Puzzle *Puzzle
	// Name is a short description, like [Reading.Name].
	Name string
	// How says what differs, in words that can follow "with", such as "x taken as times".
	How string
	// Remedy says how to write each of the two readings unambiguously.
	Remedy *note.Note
}
