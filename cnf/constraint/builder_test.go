package constraint_test

import (
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

// withInputs returns a Builder whose formula has n variables and no clause.
func withInputs(n int) (*constraint.Builder, []cnf.Lit) {
	b := constraint.New(new(cnf.Formula))
	return b, b.NewVars(n, constraint.Each("input", constraint.Range(1, n)))
}

// models lists all models of a formula without facts, so a free auxiliary variable shows in their number.
func models(t *testing.T, b *constraint.Builder) (found []cnf.Model) {
	t.Helper()
	for model, err := range sat.Models(t.Context(), b.Formula, sat.Options{}) {
		found = append(found, testkit.Must(model, err)(t))
	}
	return found
}

func countTrue(m cnf.Model, lits ...cnf.Lit) (n int) {
	for _, lit := range lits {
		if m.Holds(lit) {
			n++
		}
	}
	return n
}

func TestClausesAreSimplifiedAndWatched(t *testing.T) {
	b, _ := withInputs(2)
	var watched [][]cnf.Lit
	b.Watch = func(clause []cnf.Lit) { watched = append(watched, slices.Clone(clause)) }
	b.Clause(1, cnf.False, -2, 1)
	b.Clause(1, 2, -1)
	b.Clause(2, -2)
	b.Clause(1, 2, 3, -2)
	b.Clause(1, cnf.True)
	b.Implies(cnf.False, 1)
	b.Implies(2, 1, 7)
	want := [][]cnf.Lit{{1, -2}, {-2, 1, 7}}
	if got := slices.Collect(b.Clauses()); !slices.EqualFunc(got, want, slices.Equal) || !slices.EqualFunc(watched, want, slices.Equal) {
		t.Errorf("added %v and watched %v, want %v", got, watched, want)
	}
}

func TestAnImpossibleClauseIsNotWrittenAsAnEmptyOne(t *testing.T) {
	b, _ := withInputs(1)
	b.Clause(cnf.False)
	if got := slices.Collect(b.Clauses()); !slices.EqualFunc(got, [][]cnf.Lit{{2}, {-2}}, slices.Equal) {
		t.Errorf("got %v", got)
	}
}

func TestTheFormulaAndItsModelsKnowTheConstants(t *testing.T) {
	b := constraint.New(new(cnf.Formula))
	x := b.NewOneHot("x is", []int{5, 3, 5})
	b.ExactlyOne(x.Lits)
	b.Add(-x.Is(4))
	b.Add(x.Is(4), x.Is(5))
	found := models(t, b)
	if b.NumVars() != 2 || len(found) != 1 || !found[0].Holds(x.Is(5)) || found[0].Holds(x.Is(4)) || !found[0].Holds(cnf.True) {
		t.Errorf("%d variables have the models %v", b.NumVars(), found)
	}
}
