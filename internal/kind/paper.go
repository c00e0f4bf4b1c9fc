package kind

import (
	"context"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Paper presents a puzzle of digits as it is written out to be solved by hand.
type Paper struct {
	// Text returns the puzzle on one line, as it can be typed.
	Text func() string
	// Base is the number of digits.
	Base int
	// Rows returns the lines of the working, from the top.
	Rows func() []Row
	// Carries returns the places at which carries are drawn.
	Carries func() []Carry
	// Rules returns the rules as sentences, for someone who sees only the rows.
	Rules func() []string
	// InOneCase returns the same puzzle with each letter spelled in the same case throughout.
	InOneCase func() *Puzzle
	// Lesson takes the only solution, or nil if there is none, and returns the steps that lead to
	// it with their level and legend. If the puzzle cannot be taught in steps, it may give the
	// reason.
	Lesson func(context.Context, Solution) (puzzle.Reasons, error)
	// Coach returns a source of hints for a player.
	Coach func() Coach
}

// A Row is one line of working.
type Row struct {
	// Sign is the operator to the left of the row, or a space.
	Sign string
	// Divisor stands before the bracket of a long division, and is otherwise nil.
	Divisor []Cell
	// Cells holds the symbols of the row, from the left.
	Cells []Cell
	// Shift is the number of columns by which the row is moved to the left.
	Shift int
	// RuleAbove is true if a line is drawn above the row.
	RuleAbove bool
	// IsAside is true for a whole condition, which is not aligned with the columns.
	IsAside bool
	// IsClue is true for an aside about a single letter, such as D=5.
	IsClue bool
}

// A Cell is one place of a row.
type Cell struct {
	// Text is the letter, digit or sign that is shown.
	Text string
	// Number is the number by which explanations refer to a blank, and "" for any other cell.
	Number string
	// Slot holds the cell's digit. It is [Fixed] if the cell is no unknown.
	Slot cnf.Slot
}

// A Carry says where a carry is drawn: under the row with index Row, and Places columns to the left
// of that row's last cell. Name is what explanations call it.
type Carry struct {
	Name        string
	Row, Places int
}

// Fixed is the slot of a cell that shows a given digit or a sign.
const Fixed cnf.Slot = -1

// Digit spells a digit of any base up to 36, as 0 to 9 and then A to Z.
func Digit(v cnf.Value) string { return strings.ToUpper(strconv.FormatInt(int64(v), 36)) }
