// Package dpll is the SAT solver of the textbooks, after Davis, Putnam, Logemann and Loveland (1962):
// guess, propagate, and go back on a conflict. It learns nothing, and is here to be read and compared.
//
// Take A+A=B in base 3. Before any guess, propagation rules out A=2, since nothing could take its carry.
// The search guesses A=0. Now B must be 0 and must not be, which is a conflict. It takes that
// guess back and tries A=1, from which the clauses force B=2. That is a model.
package dpll

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// A Place has a literal for each value that a letter or cell can take. In a solution, just one is true.
type Place []cnf.Lit

// A Solver searches one formula. Its Propagator is empty until Solve loads the formula.
type Solver struct {
	*Propagator
	Nodes, Conflicts int64

	// Watch, if set, hears of each guess before it is propagated, and again after. The
	// literals of the trail from the given index on are new. Depth 0 has no guess, and is heard of once.
	Watch func(depth, from int, isPropagated bool)

	formula *cnf.Formula
	// The places of a rank are filled before those of the next.
	ranks [][]Place
	ctx   context.Context
	yield func(cnf.Model) bool
}

// New takes the puzzle's places. The slots of the formula's facts come after those, where they are others.
func New(f *cnf.Formula, places []Place) *Solver {
	var slots []Place
	for _, fact := range f.Facts {
		slots = append(slots, make([]Place, max(0, int(fact.Slot)+1-len(slots)))...)
		slots[fact.Slot] = append(slots[fact.Slot], fact.Var.Lit())
	}
	return &Solver{Propagator: new(Propagator), formula: f, ranks: [][]Place{places, slots}}
}

var errEnough = errors.New("no more models are wanted")

// Solve yields one model for each way to fill the places, until yield returns false.
func (s *Solver) Solve(ctx context.Context, yield func(cnf.Model) bool) error {
	s.ctx, s.yield = ctx, yield
	if err := s.load(ctx, s.formula); err != nil {
		return err
	}
	if _, err := s.search(0, 0); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

// search propagates the last guess, and then tries each value of one place. It reports whether it found a model.
func (s *Solver) search(depth, from int) (isFound bool, err error) {
	if err := s.Propagate(s.ctx); err != nil {
		return false, err
	}
	s.tell(depth, from, true)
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
		s.tell(depth+1, kept, false)
		hasModel, err := s.search(depth+1, kept+1)
		s.Undo(kept) // and with it, all that this try has shown
		isFound = isFound || hasModel
		if err != nil || hasModel && isAux { // other values of a helper would give the same solution again
			return isFound, err
		}
	}
	return isFound, nil
}

// choose returns the values that are left to the open place that has the fewest. With no
// place open, it returns both values of a helper variable, and with none of those, nil.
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
	for v := cnf.Lit(1); int(v) <= s.formula.NumVars(); v++ {
		if !s.Holds(v) && !s.Holds(-v) {
			return []cnf.Lit{v, -v}, true
		}
	}
	return nil, false
}

// valuesLeft returns none for a place that is filled.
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

func (s *Solver) tell(depth, from int, isPropagated bool) {
	if s.Watch != nil {
		s.Watch(depth, from, isPropagated)
	}
}
