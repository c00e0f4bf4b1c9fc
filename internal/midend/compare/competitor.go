package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// A Competitor is a solver under comparison, with its encoding if it takes a formula. Journals store it.
type Competitor struct {
	Solver   search.Solver   `json:"solver"`
	Encoding encode.Encoding `json:"encoding"`
	// Order and OrderText are the name and text of the order that a backtracker follows.
	Order     string `json:"order,omitempty"`
	OrderText string `json:"-"`
	// IsProgram is true if Solver is the command line of a user's program.
	IsProgram bool `json:"program,omitempty"`
	// IsEncoder is true if Encoding is the command line of a user's encoder.
	IsEncoder bool `json:"encoder,omitempty"`
	// IsFile is true if Encoding is the name of a user's DIMACS file.
	IsFile bool `json:"-"`
}

func (e Competitor) order() search.Order { return search.Order{Name: e.Order, Text: e.OrderText} }

func (e Competitor) String() string {
	if how := cmp.Or(string(e.Encoding), e.Order); how != "" {
		return fmt.Sprintf("%s (%s)", e.Solver, how)
	}
	return string(e.Solver)
}

// Command returns the command line of a user's program or encoder, or "".
func (e Competitor) Command() string {
	switch {
	case e.IsProgram:
		return string(e.Solver)
	case e.IsEncoder:
		return string(e.Encoding)
	}
	return ""
}

// hasForeignFormula reports whether the formula is a user's, and so may not mean the puzzle.
func (e Competitor) hasForeignFormula() bool { return e.IsEncoder || e.IsFile }

// isForeign reports whether a user's program or formula takes part.
func (e Competitor) isForeign() bool { return e.IsProgram || e.hasForeignFormula() }

func (e Competitor) hasFormula() bool { return e.Encoding != "" }

func (e Competitor) hasNodes() bool {
	return !e.IsProgram && (e.Solver.CountsNodes() || !e.Solver.TakesFormula())
}

// A Field lists what the user wants to compare.
type Field struct {
	Solvers   []search.Solver
	Encodings []encode.Encoding
	Orders    []search.Order
	// Encoders and Programs are command lines, and Formulas are names of files.
	Encoders, Programs, Formulas []string
}

// Competitors pairs each solver with each encoding, and each SAT solver with each encoder and file.
// It adds backtracking in each order, and last the programs.
func (f Field) Competitors() (competitors []Competitor) {
	enter := func(e Competitor) {
		if !slices.Contains(competitors, e) {
			competitors = append(competitors, e)
		}
	}
	for _, solver := range f.Solvers {
		if solver.Backtracks() {
			enter(Competitor{Solver: solver})
			continue
		}
		for _, encoding := range f.Encodings {
			enter(Competitor{Solver: solver, Encoding: encoding})
		}
		if !solver.TakesFormula() {
			continue
		}
		for _, command := range f.Encoders {
			enter(Competitor{Solver: solver, Encoding: encode.Encoding(command), IsEncoder: true})
		}
		for _, name := range f.Formulas {
			enter(Competitor{Solver: solver, Encoding: encode.Encoding(name), IsFile: true})
		}
	}
	for _, order := range f.Orders {
		enter(Competitor{Solver: search.Backtrack, Order: order.Name, OrderText: order.Text})
	}
	for _, program := range f.Programs {
		enter(Competitor{Solver: search.Solver(program), IsProgram: true})
	}
	return competitors
}
