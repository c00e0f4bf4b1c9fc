package constraint_test

import (
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func wantNames(t *testing.T, f *cnf.Formula, want ...string) {
	t.Helper()
	var got []string
	for v := range cnf.Var(f.NumVars()) {
		got = append(got, f.Name(v+1))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the names are %q, want %q", got, want)
	}
}

func TestNewNamesJoinThoseOfOthers(t *testing.T) {
	f := testkit.Formula(2)
	f.Name = func(v cnf.Var) string { return map[cnf.Var]string{1: "old"}[v] }
	first, second := constraint.New(f), constraint.New(f)
	first.NewOneHot("a", []int{1})
	second.NewOneHot("b", []int{1})
	f.NewVar()
	first.NewVars(1, nil)
	first.Or(1, -2, 4)
	wantNames(t, f, "old", "", "a 1", "b 1", "", "", "(old) or not (variable 2) or (b 1)")
}

func TestAFormulaAndItsClonesGrowApart(t *testing.T) {
	b, _ := withInputs(1)
	named, unnamed := b.Clone(), b.Clone()
	b.NewOneHot("original", []int{2})
	constraint.New(named).NewOneHot("clone", []int{2})
	unnamed.NewVar()
	wantNames(t, b.Formula, "input 1", "original 2")
	wantNames(t, named, "input 1", "clone 2")
	wantNames(t, unnamed, "input 1", "")
}

func TestAuxiliaryVariablesComeAfterUndeclaredInputs(t *testing.T) {
	lits := []cnf.Lit{1, 2, 3, 4}
	for want, add := range map[int]func(*constraint.Builder){
		5:  func(b *constraint.Builder) { b.AtMostOne(lits) },
		6:  func(b *constraint.Builder) { b.Exactly(2, lits) },
		15: func(b *constraint.Builder) { b.Clause(b.Or(lits...)) },
	} {
		b := &constraint.Builder{Formula: new(cnf.Formula), AtMostOneEncoding: constraint.Ladder}
		add(b)
		if got := len(models(t, b)); got != want {
			t.Errorf("%d models, want %d", got, want)
		}
	}
}
