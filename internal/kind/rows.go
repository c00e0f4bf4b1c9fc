package kind

import (
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A Tabular is a Puzzle whose slots hold digits, and that can be set in rows as on paper.
type Tabular interface{ Rows() []Row }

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

// Fixed marks a cell with a digit or a sign.
const Fixed cnf.Slot = -1

// Filled returns what the cell shows in a solution.
func (c Cell) Filled(solution Values) string {
	if c.Slot == Fixed {
		return c.Text
	}
	return strings.ToUpper(strconv.FormatInt(int64(solution[c.Slot]), 36))
}

// A Place is a cell: its row, and its index there, with those of a divisor first. Both count from 0.
type Place struct{ Row, Cell int }
