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
	ByCounting Decider = "counting"
	ByPruning  Decider = "pruning" // it refuted the puzzle, or left one value for every slot
	BySearch   Decider = "search"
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
	Solver        Solver  `json:"solver"`
	Winner        Solver  `json:"winner,omitempty"` // of a race
	Encoding      string  `json:"encoding,omitempty"`
	DecidedBy     Decider `json:"decided_by,omitempty"` // empty if undecided
	Variables     int     `json:"variables"`
	Clauses       int     `json:"clauses"`
	Conflicts     int64   `json:"conflicts"`
	Nodes         int64   `json:"nodes"`
	EncodeSeconds float64 `json:"encode_seconds"`
	SolveSeconds  float64 `json:"solve_seconds"`
	DecodeSeconds float64 `json:"decode_seconds"`
	Seconds       float64 `json:"seconds"`
}

// IsBacktrackings reports whether backtracking gave the answer, or some of it.
func (s Stats) IsBacktrackings() bool { return s.Winner == Backtrack || s.Solver == Backtrack }

// Add counts in another part of the same search.
func (s *Stats) Add(part Stats) {
	if s.Solver == "" || s.Solver == Gophersat && (part.Solver == Race || part.Solver == Backtrack) { // under Auto, parts differ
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
}
