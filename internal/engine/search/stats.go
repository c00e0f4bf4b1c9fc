package search

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Decider is the stage that settled a puzzle.
type Decider string

// The stages, in their order.
const (
	// ByCounting means that a counting argument shows that there is no solution.
	ByCounting Decider = "counting"
	// ByPruning means that the encoder refuted the puzzle, or left one value for every slot.
	ByPruning Decider = "pruning"
	// BySearch means that the solver did the work.
	BySearch Decider = "search"
)

var deciders = []Decider{ByCounting, ByPruning, BySearch}

// IsBeforeSearch reports whether no solver deserves the credit.
func (d Decider) IsBeforeSearch() bool { return d == ByCounting || d == ByPruning }

// DeciderOf tells whether a puzzle's formula leaves anything to a solver.
func DeciderOf(p *kind.Puzzle, f *cnf.Formula) Decider {
	switch {
	case slices.ContainsFunc(f.Families(), func(family cnf.Family) bool { return family.Name == recipe.ListedWhole }):
	case recipe.IsUnpruned(f.Source.Encoding) || len(f.Facts) > p.Slots:
		return BySearch
	case p.Obstacle() != "":
		return ByCounting
	}
	return ByPruning
}

// Stats says what a search cost.
type Stats struct {
	// Solver is the one that ran. Under Auto it is Gophersat, Race or Backtrack.
	Solver Solver `json:"solver"`
	// Winner is the side that won a race.
	Winner Solver `json:"winner,omitempty"`
	// Encoding is the one that was built, so it is never "auto".
	Encoding string `json:"encoding,omitempty"`
	// DecidedBy is empty if the search ended early.
	DecidedBy Decider `json:"decided_by,omitempty"`
	// Variables and Clauses are the size of the largest formula.
	Variables int `json:"variables"`
	Clauses   int `json:"clauses"`
	// Conflicts is a SAT solver's work, and Nodes is that of a backtracker or of DPLL.
	Conflicts int64 `json:"conflicts"`
	Nodes     int64 `json:"nodes"`
	// The stages are summed over racers and jobs, so together they can exceed Seconds, the wall time.
	EncodeSeconds float64 `json:"encode_seconds"`
	SolveSeconds  float64 `json:"solve_seconds"`
	DecodeSeconds float64 `json:"decode_seconds"`
	Seconds       float64 `json:"seconds"`
	// CPUSeconds is the processor time, with that of child processes, or 0 if it is unknown. The
	// engine does not touch the operating system, so the front end fills it in.
	CPUSeconds float64 `json:"cpu_seconds,omitempty"`
}

// ByBacktracking reports whether backtracking gave the answer, or some of it.
func (s Stats) ByBacktracking() bool { return s.Winner == Backtrack || s.Solver == Backtrack }

// Add adds the cost of another part of the same search.
func (s *Stats) Add(part Stats) {
	if s.Solver == "" || s.Solver == Gophersat && (part.Solver == Race || part.Solver == Backtrack) { // Under Auto, parts differ.
		s.Solver = part.Solver
	}
	if s.Winner == "" || part.Winner == Backtrack {
		s.Winner = part.Winner
	}
	s.Encoding = cmp.Or(s.Encoding, part.Encoding)
	s.Variables, s.Clauses = max(s.Variables, part.Variables), max(s.Clauses, part.Clauses)
	if slices.Index(deciders, part.DecidedBy) > slices.Index(deciders, s.DecidedBy) {
		s.DecidedBy = part.DecidedBy
	}
	s.Conflicts += part.Conflicts
	s.Nodes += part.Nodes
	s.EncodeSeconds += part.EncodeSeconds
	s.SolveSeconds += part.SolveSeconds
	s.DecodeSeconds += part.DecodeSeconds
	s.Seconds += part.Seconds
	s.CPUSeconds += part.CPUSeconds
}
