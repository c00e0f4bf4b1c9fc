package kind

import (
	"iter"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
)

// A Parser reads a puzzle as people write it. Beside an error, the reading may still have rivals.
type Parser func(input string) (Reading, error)

// A Reading is the puzzle that a parser made of a text, and what else the text might mean.
// The parser does not search; the mid-end judges the rivals.
type Reading struct {
	Puzzle *Puzzle
	Name   string       // short, to tell it from its rivals
	Notes  []*note.Note // on how it was read

	// Guessed are rivals that differ in what the parser supplied or dropped. One with a
	// solution makes the text ambiguous.
	Guessed []Alternative
	// Possible takes the text otherwise than it was typed. Those rivals count only if the puzzle has no solution.
	Possible iter.Seq[Alternative]
}

// A Alternative is what a text says in another reading.
type Alternative struct {
	Puzzle *Puzzle
	Name   string
	How    string     // it differs, to follow "with"
	Remedy *note.Note // says how to write each of the two without doubt
}
