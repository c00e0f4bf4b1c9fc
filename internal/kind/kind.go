// Package kind says what every kind of puzzle offers, so that the floors above
// name none of them. Each kind is a package below this one.
package kind

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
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
	Options []Option
	Parser  func(*Settings) Parser

	// Restore reads a puzzle as any release stored it.
	Restore func(Record) (Puzzle, error)

	Generator Generator
	Suite     Suite
	Guide     Guide
}

// Values holds a value for each slot of a puzzle. Nothing has checked it.
type Values []cnf.Value

// A Puzzle is one puzzle of any kind.
type Puzzle interface {
	Kind() *Kind
	Record() Record
	Summary() string // how it was read, in a sentence
	// IfUnsolvable returns what a user should hear beside "no solution".
	IfUnsolvable() []*note.Note
	Obstacle() string

	Slots() int
	SlotName(cnf.Slot) string
	Positions() Positions
	Split() split.Rule
	Encode(context.Context, encode.Options) (*cnf.Formula, error)
	Backtrack(context.Context, Scope, func(Values) bool) (nodes int64, err error)

	// Solution checks values against the rules.
	Solution(context.Context, Values) (Solution, error)
	ReadAnswer(context.Context, io.Reader) (Answer, error)
}

// A Solution has passed its puzzle's checker.
type Solution interface {
	Values() Values
	Text() string
	Digits() map[string]int // nil unless the puzzle has letters
	Features() []Feature
	Pretty(coloured bool) string
	Picture() *picture.Picture
}

// ErrWrong marks a solver's candidate that breaks the puzzle's rules.
var ErrWrong = errors.New("the solver's answer is wrong")

// An Answer is what somebody gave, with its solutions checked.
type Answer struct {
	Solvable  bool
	Solutions []Solution
}

// A StandIn is a puzzle that is searched in place of another.
type StandIn struct {
	Puzzle Puzzle

	// Images yields what a solution stands for. If nil, it stands for itself.
	Images func(Values) iter.Seq[Values]
}

// A Shuffler is a Puzzle that can be put in other ways, when any one solution
// will do.
type Shuffler interface {
	// Variant is solvable exactly if the puzzle is. Variant 0 keeps its order.
	Variant(n int) StandIn

	// IsLoose reports whether solutions are likely so many that starting over
	// on another variant beats searching on.
	IsLoose() bool
	// Outlook returns nil unless any solution is likely out of reach.
	Outlook() *note.Note
}

// A Reducer is a Puzzle that can be searched in easier parts.
type Reducer interface {
	// Reduce returns stand-ins whose solutions' images are those of the puzzle,
	// each once, or nil. If backtracksOnly, no SAT solver will search any of them.
	Reduce(backtracksOnly bool) []StandIn
}

// A Cutter is a Puzzle whose cubes have much smaller formulas than itself.
type Cutter interface {
	// Cut returns puzzles with the same slots that share out its solutions, or nil.
	// The depth is the number of cuts that led to this puzzle.
	Cut(depth int) []Puzzle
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
