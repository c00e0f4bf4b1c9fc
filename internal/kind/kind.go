// Package kind says what a kind of puzzle can do, so that the floors above name none of them.
// A Kind reads and makes puzzles, and a Puzzle is the table of all that can be done with one.
// Each kind is a package below this one, and fills both in its kind.go.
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

// A Kind is a kind of puzzle, and the form of its required output.
type Kind struct {
	Name      string
	Alias     string
	Encodings []encode.Encoding

	PreferFacts bool // see sat.Options

	OneLine  bool   // a puzzle fits on a line, so there can be batches
	ListsAll bool   // the answer is every solution, not any one
	Yes      string // if set, the whole answer, and the first line of a listing
	No       string // the answer when there is no solution
	Between  string // what stands between solutions, besides the line end

	// Parser reads the values of Options, and returns a parser for users' text.
	Options []settings.Option
	Parser  func(*settings.Settings) Parser
	// Defaults are the words that a record spells out, though they change nothing.
	Defaults []string

	// Restore reads a puzzle as any release stored it. If it is nil, the Parser does that.
	Restore func(Record) (*Puzzle, error)

	// These may be left out.
	Generator Generator
	Suite     Suite
	Guide     Guide
}

// A Record is all that it takes to read a puzzle again, in any release.
type Record struct {
	Kind    string   `json:"kind"`
	Text    string   `json:"text"`
	Options []string `json:"options"`
}

// Equal reports whether two records hold the same puzzle.
func (r Record) Equal(other Record) bool {
	return r.Kind == other.Kind && r.Text == other.Text && slices.Equal(r.Options, other.Options)
}

// Encoding returns the encoding with a name.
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

// Lacks is the error of a command that needs something which the kind has left out.
func (k *Kind) Lacks(what string) error { return fmt.Errorf("there is no %s for %s", what, k.Name) }
