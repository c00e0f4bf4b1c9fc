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
	// Kind is the family that the puzzle belongs to.
	Kind *Kind
	// Slots is the number of values that make up a solution.
	Slots int
	// Record returns the puzzle in its stored form.
	Record func() Record
	// Encode returns a formula whose models are the puzzle's solutions.
	Encode func(context.Context, encode.Options) (*cnf.Formula, error)
	// Solution turns a value for each slot into a solution. It fails if the values break a rule.
	Solution func(context.Context, Values) (Solution, error)

	// The next members speed up or divide a search.

	// Counting returns a counting argument that shows that there is no solution, or "".
	Counting func() string
	// Backtrack searches without a formula. It passes each solution to the function until that
	// returns false, and returns the number of nodes that it visited.
	Backtrack func(context.Context, Scope, func(Values) bool) (nodes int64, err error)
	// ReadOrder parses a user's order in which the tuned backtracker is to fill the places.
	ReadOrder func(text string) ([]Place, error)
	// Split returns the rule by which the search is divided into cubes for shards and jobs.
	Split func() cube.Rule
	// Reduce breaks the puzzle's symmetries, and returns nil if it has none. The solutions of
	// the reductions map back to those of the puzzle, each exactly once.
	Reduce func() []Reduction
	// Cubes divides the solutions among puzzles that a SAT solver searches faster one by one
	// than as a whole. It returns nil where that would not pay.
	Cubes func() []*Puzzle
	// Cut divides the solutions among puzzles that have the same slots and smaller formulas, or
	// returns nil. The depth is the number of cuts that led to this puzzle.
	Cut func(depth int) []*Puzzle
	// Variants offers shuffled copies of the puzzle, for restarts.
	Variants *Variants
	// Objective parses a goal, for a search for the best solution.
	Objective func(Goal) (Objective, error)
	// Bound is set if the puzzle came from [Objective.Above].
	Bound *Bound

	// The next members judge answers and explain results.

	// ReadAnswer reads somebody's answer, and checks each solution in it.
	ReadAnswer func(context.Context, io.Reader) (Answer, error)
	// Positions gives access to partly filled puzzles, for traces, audits and games.
	Positions func() Positions
	// Givens lets an explanation add and drop conditions or pins.
	Givens *Givens
	// Rotations switches between counting the rotations of a solution apart and as one.
	Rotations *Rotations
	// Suspects yields every change of one symbol that makes the puzzle solvable. It may yield other
	// changes too, so the caller must search each.
	Suspects func(context.Context) iter.Seq2[Suspect, error]

	// The remaining members present the puzzle.

	// OptionsLine holds the rules that an options line in the puzzle's input gave, as such a line.
	// It is "" if all the rules are defaults or came from flags.
	OptionsLine string

	// Words describes the puzzle and its slots in text.
	Words *Words
	// Looks draws solutions and positions.
	Looks Looks
	// Paper is set for a puzzle that is solved in rows of digits.
	Paper *Paper
	// Tiles is set for a puzzle that is solved by laying pieces.
	Tiles *Tiles
}

// Obstacle calls Counting, and returns "" if the puzzle has none.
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

// Words describe a puzzle in text. Every puzzle that has Positions also has Words.
type Words struct {
	// Summary says in one sentence how the puzzle was read.
	Summary func() string
	// Plain returns the puzzle in its simplest input format, without a final line end.
	Plain func() string
	// SlotName names a slot, as in "S" or "r2c3".
	SlotName func(cnf.Slot) string
	// Traits, if set, lists the properties of a value in a variable's name, such as the edges of a
	// piece. See text.Vocabulary, which uses them to put clauses into words.
	Traits func(verb, value string) (noun string, _ []text.Trait)
	// IfUnsolvable, if set, returns advice to print beside "no solution".
	IfUnsolvable func() []*note.Note
}

// Looks are the ways to show a solution or a position, besides the required output. Each may be
// nil.
type Looks struct {
	// Pretty draws a solution for a terminal, with ANSI colours if coloured is set.
	Pretty func(s Solution, coloured bool) string
	// Picture draws a solution for SVG output.
	Picture func(Solution) *picture.Picture
	// Digits returns the digit of each letter, by the letter's name.
	Digits func(Solution) map[string]int

	// Sketch draws a position as text.
	Sketch func(Position) string
	// Key explains how to read a sketch and the assignments.
	Key func() string
}

// DigitsOf calls Digits, and returns nil if the puzzle has no letters.
func (l Looks) DigitsOf(s Solution) map[string]int {
	if l.Digits == nil {
		return nil
	}
	return l.Digits(s)
}

// Variants are shuffled copies of a puzzle. A search that wants any one solution can restart on
// them.
type Variants struct {
	// Nth returns a copy that is solvable exactly if the puzzle is. Variant 0 is not shuffled.
	Nth func(n int) Reduction
	// IsUnderConstrained reports whether solutions are likely so many that starting over
	// on another variant beats searching on.
	IsUnderConstrained func() bool
	// Outlook returns a warning if finding a solution is likely out of reach, and otherwise nil.
	Outlook func() *note.Note
}

// A Reduction is a puzzle that is searched in place of another.
type Reduction struct {
	// Puzzle is the one to search.
	Puzzle *Puzzle
	// MapBack yields the solutions of the original puzzle that one of Puzzle stands for. If it is
	// nil, each solution stands for itself.
	MapBack func(Values) iter.Seq[Values]
}

// Values holds a value for each slot of a puzzle. It is a candidate that has not been checked.
type Values []cnf.Value

// A Solution has passed its puzzle's checker.
type Solution interface {
	// Values returns the value of each slot.
	Values() Values
	// Text returns the solution in the required output format.
	Text() string
}

// ErrWrong marks a solver's candidate that breaks the puzzle's rules.
var ErrWrong = errors.New("the solver's answer is wrong")

// An Answer is what somebody submitted for a puzzle.
type Answer struct {
	// Solvable is true if the answer says that there is a solution. That has not been checked.
	Solvable bool
	// Solutions holds the solutions that it lists, each of which has been checked.
	Solutions []Solution
}
