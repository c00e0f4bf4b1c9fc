package search

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Solver is one of the names below, or any that package sat takes.
type Solver string

// The solvers that are built in.
const (
	// Auto starts gophersat alone, and lets backtracking join it after a head start.
	Auto Solver = "auto"
	// Gophersat is the built-in CDCL solver.
	Gophersat Solver = sat.Gophersat
	// Backtrack is the puzzle's tuned backtracker.
	Backtrack Solver = "backtrack"
	// Naive is the puzzle's textbook backtracker.
	Naive Solver = "naive"
	// DPLL is the textbook SAT solver, which learns no clauses.
	DPLL Solver = "dpll"
	// Race starts gophersat and backtracking together.
	Race Solver = "race"
)

// Backtracks reports whether the solver does without a formula.
func (s Solver) Backtracks() bool { return s == Backtrack || s == Naive }

// races reports whether the solver runs gophersat and backtracking side by side.
func (s Solver) races() bool { return s == Race || s == Auto }

// CountsNodes reports whether the solver's work is measured in nodes, and not in conflicts.
func (s Solver) CountsNodes() bool { return s.Backtracks() || s == DPLL }

// TakesFormula reports whether the solver is a SAT solver and nothing else.
func (s Solver) TakesFormula() bool { return !s.Backtracks() && !s.races() }

// IsExternal reports whether the solver is another program.
func (s Solver) IsExternal() bool { return s.TakesFormula() && s != Gophersat && s != DPLL }

// IsKnown reports whether the solver is a name, and no command line.
func (s Solver) IsKnown() bool { return !s.IsExternal() || slices.Contains(sat.Names(), string(s)) }

// isUnknownName reports whether the solver is a single word that names neither a known solver nor
// a program on the PATH.
func (s Solver) isUnknownName() bool {
	return s != "" && !s.IsKnown() && !strings.ContainsAny(string(s), " \t\n/\\'\"") && child.IsAbsent(string(s))
}

// Validate returns an error if the solver cannot run, or cannot write a proof
// that is wanted.
func (s Solver) Validate(wantProof bool) error {
	switch {
	case s.isUnknownName():
		builtIn := []string{string(Auto), string(Gophersat), string(Backtrack), string(Naive), string(DPLL), string(Race)}
		names := slices.Concat(builtIn, sat.Names())
		return fmt.Errorf("unknown solver %s%s; choose one of %s, or give the command line of a SAT solver that is installed",
			text.Quote(string(s)), text.DidYouMean(string(s), names), strings.Join(names, ", "))
	case wantProof && (!s.TakesFormula() || s == DPLL):
		return fmt.Errorf("%s cannot write a DRAT proof; use gophersat, cadical or kissat", s)
	case wantProof:
		return sat.Options{Solver: string(s), Proof: io.Discard}.Validate()
	case s.IsExternal():
		return sat.Options{Solver: string(s)}.Validate()
	}
	return nil
}
