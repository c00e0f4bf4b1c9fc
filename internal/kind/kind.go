// Package kind is the interface between the puzzles and everything that works on them. The search,
// the mid-end and the front ends use only its types, so none of them names a puzzle.
//
// The design follows the back ends of Simon Tatham's puzzle collection: each kind fills in tables
// of functions. A [Kind] holds what concerns all its puzzles, such as the parser and the generator.
// A [Puzzle] holds what can be done with one of them.
//
// Text goes in, and checked solutions come out:
//
//	text     Kind.Parser       gives a Puzzle
//	Puzzle   Puzzle.Encode     gives a formula, whose models decode to Values
//	Puzzle   Puzzle.Backtrack  gives Values without a formula
//	Values   Puzzle.Solution   checks the rules, and gives a Solution
//
// All solvers describe a solution in the same way, as a value for each slot. A slot is a letter of
// an alphametic, a cell of a prime square, or a seam between two cells of a jigsaw. People think in
// places instead, which are letters or cells, so games, traces and audits work with [Positions].
//
// Each kind is a package below this one, and fills in both tables in its kind.go. Package catalog
// lists the kinds.
package kind

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Kind is a family of puzzles, such as the jigsaws. It says how to read and make them, and how
// their answers are printed.
type Kind struct {
	// Name identifies the kind on the command line and in stored files.
	Name string
	// Alias is another name that users may type, or "".
	Alias string
	// Encodings lists the encodings that [Puzzle.Encode] accepts.
	Encodings []encode.Encoding

	// PreferFacts is passed on to the solver as the field of that name in sat.Options.
	PreferFacts bool

	// OneLine is true if a puzzle fits on one line, so that a file can hold a batch of them.
	OneLine bool
	// ListsAll is true if the required answer is every solution, and false if any one will do.
	ListsAll bool
	// HasObjective is true if its puzzles have a [Puzzle.Objective], so that a best solution can be asked for.
	HasObjective bool
	// Yes, if set, is the whole answer for a solvable puzzle, and the first line of a listing.
	Yes string
	// No is the answer for a puzzle without a solution.
	No string
	// Between is printed between two solutions, in addition to the line end.
	Between string

	// Options are the settings that change a puzzle's rules or how its text is read.
	Options []settings.Option
	// Parser reads the values of Options, and returns a parser for users' text.
	Parser func(*settings.Settings) Parser
	// Defaults are the options that a record spells out although they have their default value.
	Defaults []string

	// Restore reads a puzzle as any release stored it. If it is nil, [Kind.Open] uses Parser.
	Restore func(Record) (*Puzzle, error)

	// Generator makes new puzzles. Like Suite and Guide, it may be left out.
	Generator Generator
	// Suite holds the puzzles on which a user's encoder is tested.
	Suite Suite
	// Guide introduces the kind on the web page and in the help.
	Guide Guide
}

// A Record is the stored form of a puzzle, from which any release can read it again. Kind is a
// [Kind.Name], Text is the puzzle, and each of the Options is written name or name=value.
type Record struct {
	Kind    string   `json:"kind"`
	Text    string   `json:"text"`
	Options []string `json:"options"`
}

// Equal reports whether two records hold the same puzzle.
func (r Record) Equal(other Record) bool {
	return r.Kind == other.Kind && r.Text == other.Text && slices.Equal(r.Options, other.Options)
}

// Encoding checks that a name is a valid encoding for this kind, and returns it.
func (k *Kind) Encoding(name string) (encode.Encoding, error) {
	_, err := recipe.Parse(encode.Encoding(name), k.Name, k.Encodings)
	if name == "" {
		err = errors.New("the encoding's name is empty")
	}
	return encode.Encoding(name), err
}

// Open reads a stored puzzle.
func (k *Kind) Open(r Record) (*Puzzle, error) {
	if k.Restore != nil {
		return k.Restore(r)
	}
	s := settings.New()
	s.SetWords(k.Options, r.Options)
	reading, err := k.Parser(s)(r.Text)
	return reading.Puzzle, cmp.Or(s.Err, err)
}

// Lacks returns the error for a command that needs a part which the kind has left out.
func (k *Kind) Lacks(what string) error { return fmt.Errorf("there is no %s for %s", what, k.Name) }
