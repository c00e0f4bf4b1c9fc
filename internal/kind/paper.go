package kind

import (
	"context"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Paper is a puzzle whose slots hold digits, set in rows to be worked out by hand.
type Paper struct {
	Text    func() string // on one line, as it can be typed
	Base    int
	Rows    func() []Row
	Carries func() []Carry
	// Rules are sentences for someone who has only the rows.
	Rules func() []string
	// InOneCase returns the same puzzle, with each letter spelled alike wherever it stands.
	InOneCase func() *Puzzle
	// Lesson takes the only solution, or nil if there is none. It fills in the steps with their
	// level and legend. Where the puzzle has no steps, it may give the reason.
	Lesson func(context.Context, Solution) (puzzle.Reasons, error)
	Coach  func() Coach
}

// A Row is one line of working.
type Row struct {
	Sign      string
	Divisor   []Cell // before the bracket of a long division
	Cells     []Cell
	Shift     int // places to the left
	RuleAbove bool
	IsAside   bool // a whole condition, which stands in no columns
	IsClue    bool // an aside on one letter
}

// A Cell is one place of a row.
type Cell struct {
	Text   string
	Number string   // of a blank, by which reasons name it
	Slot   cnf.Slot // or Fixed
}

// A Carry is drawn under a row, so many places to the left of its last cell.
type Carry struct {
	Name        string
	Row, Places int
}

// Fixed marks a cell with a digit or a sign.
const Fixed cnf.Slot = -1

// Digit spells a digit of any base.
func Digit(v cnf.Value) string { return strings.ToUpper(strconv.FormatInt(int64(v), 36)) }
