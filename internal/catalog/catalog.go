// Package catalog lists the kinds of puzzle, and gives them one shape, so that
// the search and the commands name none of them.
package catalog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/form/source"
	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/internal/text"
)

// Kinds lists every kind of puzzle.
var Kinds = []*Kind{&jigsawKind, &primesKind, &alphameticKind}

// A Kind is a kind of puzzle, and the form of its required output.
type Kind struct {
	Name      string
	Alias     string
	Encodings []encode.Encoding
	Flags     []string // the puzzle options that apply to it

	OneLine  bool   // a puzzle fits on a line, so there can be batches
	ListsAll bool   // the answer is every solution, not any one
	Yes      string // if set, the whole answer, and the first line of a listing
	No       string // the answer when there is no solution
	Between  string // what stands between solutions, besides the line end

	parse func(*Kind, string, Options) (Puzzle, error)
}

// Options holds the puzzle options of all kinds.
type Options struct {
	source.Options
	Rows, Cols int
}

// A Solution holds a value for each slot, and has passed the puzzle's checker.
type Solution []split.Value

// A Claim is an answer that somebody gave, with its solutions checked.
type Claim struct {
	Solvable  bool
	Solutions []Solution
}

// A Puzzle is one puzzle of any kind.
type Puzzle interface {
	Kind() *Kind
	Record() Record
	Obstacle() string
	Remarks() Remarks

	Encode(context.Context, encode.Encoding) (*cnf.Formula, error)
	Decoder(*cnf.Formula) (func(cnf.Model) (Solution, error), error)
	Backtrack(context.Context, backtrack.Options, func(Solution) bool) (nodes int64, err error)
	Split() split.Rule

	// Verify returns an error unless the values are a solution.
	Verify([]split.Value) error
	ReadAnswer(string) (Claim, error)

	Text(Solution) string
	Digits(Solution) map[string]int // nil unless the puzzle has letters
	Pretty(s Solution, coloured bool) string
	Picture(Solution) *picture.Picture
}

// A Shuffler is a Puzzle that can be put in other ways, when any one solution
// will do.
type Shuffler interface {
	// Variant returns a puzzle that is solvable exactly if this one is, and a
	// way back from its solutions. Variant 0 keeps the order of the input.
	Variant(n int) (Puzzle, func(Solution) (Solution, error))

	// IsLoose reports whether solutions are likely so many that starting over
	// on another variant beats searching on.
	IsLoose() bool
}

// Remarks are what a user should hear about how a puzzle was read.
type Remarks struct {
	Always       []string
	IfUnsolvable []string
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

// Parse reads the puzzle again.
func (r Record) Parse() (Puzzle, error) {
	kind, err := Find(r.Kind)
	if err != nil {
		return nil, err
	}
	options, err := source.ParseOptions(r.Options)
	if err != nil {
		return nil, err
	}
	return kind.Parse(r.Text, Options{Options: options})
}

// Names returns the names of all kinds.
func Names() (names []string) {
	for _, kind := range Kinds {
		names = append(names, kind.Name)
	}
	return names
}

// Find returns the kind with a name or alias.
func Find(name string) (*Kind, error) {
	for _, kind := range Kinds {
		if name != "" && (name == kind.Name || name == kind.Alias) {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("unknown kind of puzzle %s; the kinds are %s", text.Quote(name), strings.Join(Names(), ", "))
}

// Parse reads a puzzle of this kind.
func (k *Kind) Parse(input string, options Options) (Puzzle, error) {
	return k.parse(k, input, options)
}

// Encoding returns the encoding with a name.
func (k *Kind) Encoding(name string) (encode.Encoding, error) {
	known := []string{string(encode.Auto)}
	for _, encoding := range k.Encodings {
		known = append(known, string(encoding))
	}
	if !slices.Contains(known, name) {
		return "", fmt.Errorf("unknown encoding %s; %s has %s", text.Quote(name), k.Name, strings.Join(known, ", "))
	}
	return encode.Encoding(name), nil
}
