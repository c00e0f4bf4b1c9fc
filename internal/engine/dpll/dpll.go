// Package dpll is the textbook SAT solver of Davis, Putnam, Logemann and Loveland (1962). It takes
// a formula and yields its models. It makes a decision, runs unit propagation, and backtracks
// chronologically after a conflict. It learns no clauses, and is here to be read and compared.
//
// Take A+A=B in base 3. Before any decision, propagation rules out A=2, since no column could take
// its carry. The search decides A=0. Now B must be 0 and must not be, which is a conflict. The
// search undoes that decision and tries A=1, from which the clauses force B=2. That is a model.
package dpll

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// A Place has a literal for each value that a letter or cell can take. In a solution, exactly
// one of them is true.
type Place []cnf.Lit

// A Solver searches one formula. Its Propagator is empty until Solve loads the formula.
type Solver struct {
	*Propagator
	// Nodes counts the decisions so far, and Conflicts the conflicts.
	Nodes, Conflicts int64

	// OnDecision, if set, is called when a decision is the last literal of the trail. Its depth
	// counts from 1.
	OnDecision func(depth int, decision cnf.Lit)
	// OnPropagation, if set, is called after each round of unit propagation, which has set the
	// literals of the trail from an index on. The round at depth 0 comes before any decision.
	OnPropagation func(depth, from int)

	formula *cnf.Formula
	// ranks groups the places. Those of one rank are filled before those of the next.
	ranks [][]Place
	// variables lists those that occur in a clause. Any other needs no decision.
	variables []cnf.Lit
	ctx       context.Context
	yield     func(cnf.Model) bool
}

// New returns a solver that branches on the given places first. It then branches on the slots of
// the formula's facts, if those are still open, and last on auxiliary variables.
func New(f *cnf.Formula, places []Place) *Solver {
	var slots []Place
	for _, fact := range f.Facts {
		slots = append(slots, make([]Place, max(0, int(fact.Slot)+1-len(slots)))...)
		slots[fact.Slot] = append(slots[fact.Slot], fact.Var.Lit())
	}
	return &Solver{Propagator: new(Propagator), formula: f, ranks: [][]Place{places, slots}}
}

var errEnough = errors.New("no more models are wanted")

// Solve yields one model for each way to fill the places, until yield returns false. It does not
// look for models that leave a place empty.
func (s *Solver) Solve(ctx context.Context, yield func(cnf.Model) bool) error {
	s.ctx, s.yield = ctx, yield
	if err := s.load(ctx, s.formula); err != nil {
		return err
	}
	for v := cnf.Lit(1); int(v) <= s.formula.NumVars(); v++ {
		if s.occurs[v] {
			s.variables = append(s.variables, v)
		}
	}
	if _, err := s.search(0, 0); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

// search propagates the last decision, and then tries each value of one place. It reports whether
// it found a model.
func (s *Solver) search(depth, from int) (isFound bool, err error) {
	if err := s.Propagate(s.ctx); err != nil {
		return false, err
	}
	if s.OnPropagation != nil {
		s.OnPropagation(depth, from)
	}
	if s.Conflict != None {
		s.Conflicts++
		return false, nil
	}
	values, isAux := s.choose()
	if values == nil {
		return true, s.found()
	}
	for _, decision := range values {
		if err := pace.Err(s.ctx); err != nil {
			return isFound, err
		}
		s.Nodes++
		kept := len(s.Trail)
		s.Set(decision, None)
		if s.OnDecision != nil {
			s.OnDecision(depth+1, decision)
		}
		hasModel, err := s.search(depth+1, kept+1)
		s.Undo(kept) // Nothing that this branch has shown is kept.
		isFound = isFound || hasModel
		if err != nil || hasModel && isAux { // The other value of an auxiliary variable would repeat the solution.
			return isFound, err
		}
	}
	return isFound, nil
}

// choose returns the values that are left to the open place that has the fewest. If no place is
// open, it returns both literals of an unassigned auxiliary variable, or nil if there is none.
func (s *Solver) choose() (values []cnf.Lit, isAux bool) {
	for _, places := range s.ranks {
		for _, place := range places {
			if left := s.valuesLeft(place); len(left) > 0 && (values == nil || len(left) < len(values)) {
				values = left
			}
		}
		if values != nil {
			return values, false
		}
	}
	for _, v := range s.variables {
		if !s.Holds(v) && !s.Holds(-v) {
			return []cnf.Lit{v, -v}, true
		}
	}
	return nil, false
}

// valuesLeft returns the literals of a place that are not false, or nil if the place is filled.
func (s *Solver) valuesLeft(place Place) (left []cnf.Lit) {
	if slices.ContainsFunc(place, s.Holds) {
		return nil
	}
	for _, lit := range place {
		if !s.Holds(-lit) {
			left = append(left, lit)
		}
	}
	return left
}

// found yields the trail as a model.
func (s *Solver) found() error {
	model := make(cnf.Model, s.formula.NumVars())
	for _, lit := range s.Trail {
		model[lit.Var()-1] = lit > 0
	}
	if !s.yield(model) {
		return errEnough
	}
	return nil
}
