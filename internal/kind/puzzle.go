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
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/cube"
)

// A Puzzle is one puzzle of any kind, as a table of what can be done with it.
//
// The first five members are enough for solve, count, encode, decode and external solvers. Any other
// may be nil: a search then does without it, and a command that needs it says that the kind lacks it.
type Puzzle struct {
	Kind   *Kind
	Slots  int
	Record func() Record
	Encode func(context.Context, encode.Options) (*cnf.Formula, error)
	// Solution decodes a value for each slot, and checks the rules.
	Solution func(context.Context, Values) (Solution, error)

	// Searching

	// Counting returns a reason why counting alone rules out every solution, or "".
	Counting  func() string
	Backtrack func(context.Context, Scope, func(Values) bool) (nodes int64, err error)
	// ReadOrder reads an order in which the tuned backtracker can fill the places.
	ReadOrder func(text string) ([]Place, error)
	Split     func() cube.Rule // for shards and jobs
	// Reduce breaks the puzzle's symmetries, and returns nil if it has none. The solutions of
	// the reductions map back to those of the puzzle, each exactly once.
	Reduce func() []Reduction
	// Cubes divides the solutions among puzzles that a SAT solver searches faster one by one
	// than as a whole. It returns nil where that would not pay.
	Cubes func() []*Puzzle
	// Cut returns puzzles with the same slots and smaller formulas that share out its
	// solutions, or nil. The depth is the number of cuts that led to this puzzle.
	Cut       func(depth int) []*Puzzle
	Variants  *Variants
	Objective func(Goal) (Objective, error)
	Bound     *Bound // if the puzzle came from Objective.Above

	// Judging and explaining

	ReadAnswer func(context.Context, io.Reader) (Answer, error)
	Positions  func() Positions // for traces, audits and games
	Givens     *Givens
	Rotations  *Rotations
	// Suspects yields every change of one symbol that gives a solution, and perhaps others.
	Suspects func(context.Context) iter.Seq2[Suspect, error]

	// Showing

	// OptionsLine holds the rules that an options line in the puzzle's input gave, as such a line.
	// It is "" if all the rules are defaults or came from flags.
	OptionsLine string

	Words *Words
	Looks Looks
	Paper *Paper
	Tiles *Tiles
}

// Obstacle is Counting, for any puzzle.
func (p *Puzzle) Obstacle() string {
	if p.Counting == nil {
		return ""
	}
	return p.Counting()
}

// Rules returns those of the record's options that are not the default.
func (p *Puzzle) Rules() []string {
	return slices.DeleteFunc(p.Record().Options, func(word string) bool { return slices.Contains(p.Kind.Defaults, word) })
}

// Words say a puzzle to people and programs. A puzzle with Positions has them.
type Words struct {
	Summary  func() string // how it was read, in a sentence
	Plain    func() string // the simplest form that there is for it, without a last line end
	SlotName func(cnf.Slot) string
	// Traits, if set, is as in text.Vocabulary, for the names of the formula's variables.
	Traits func(verb, value string) (noun string, _ []text.Trait)
	// IfUnsolvable, if set, returns what a user should hear beside "no solution".
	IfUnsolvable func() []*note.Note
}

// Looks are the forms of a solution besides its text, and of a position. Each may be nil.
type Looks struct {
	Pretty  func(s Solution, coloured bool) string
	Picture func(Solution) *picture.Picture
	Digits  func(Solution) map[string]int // by letter

	// Sketch draws a position as text, and Key says what it takes to read one, and the claims.
	Sketch func(Position) string
	Key    func() string
}

// DigitsOf returns nil unless the puzzle has letters.
func (l Looks) DigitsOf(s Solution) map[string]int {
	if l.Digits == nil {
		return nil
	}
	return l.Digits(s)
}

// Variants put a puzzle in other ways, when any one solution will do.
type Variants struct {
	// Nth is solvable exactly if the puzzle is. Variant 0 keeps its order.
	Nth func(n int) Reduction
	// IsUnderConstrained reports whether solutions are likely so many that starting over
	// on another variant beats searching on.
	IsUnderConstrained func() bool
	// Outlook returns nil unless any solution is likely out of reach.
	Outlook func() *note.Note
}

// A Reduction is a puzzle that is searched in place of another.
type Reduction struct {
	Puzzle *Puzzle
	// MapBack yields what a solution stands for. If nil, it stands for itself.
	MapBack func(Values) iter.Seq[Values]
}

// Values holds a value for each slot of a puzzle. Nothing has checked it.
type Values []cnf.Value

// A Solution has passed its puzzle's checker.
type Solution interface {
	Values() Values
	Text() string
}

// ErrWrong marks a solver's candidate that breaks the puzzle's rules.
var ErrWrong = errors.New("the solver's answer is wrong")

// An Answer is what somebody gave, with its solutions checked.
type Answer struct {
	Solvable  bool
	Solutions []Solution
}
