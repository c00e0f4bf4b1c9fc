// Package encodetest has the checks that the tests of the tuned encoders share.
package encodetest

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Admits reports whether the formula has a model that gives the slots these values.
func Admits(t *testing.T, f *cnf.Formula, values []cnf.Value) bool {
	t.Helper()
	f = f.Clone()
	for _, fact := range f.Facts {
		if values[fact.Slot] != fact.Value {
			f.Add(-fact.Var.Lit())
		}
	}
	for _, err := range sat.Models(t.Context(), f, sat.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		return true
	}
	return false
}

// BranchingNames returns the name of the first literal in each group of the branching order. It
// fails the test if a literal is not one of the formula's variables, or is in the order twice.
func BranchingNames(t *testing.T, f *cnf.Formula) (names []string) {
	t.Helper()
	seen := map[cnf.Lit]bool{}
	for _, group := range f.BranchingOrder {
		for _, lit := range group {
			if lit < 1 || int(lit) > f.NumVars() || seen[lit] {
				t.Fatalf("the branching order has the literal %d, which is unknown or repeated", lit)
			}
			seen[lit] = true
		}
		if len(group) > 0 {
			names = append(names, f.Name(group[0].Var()))
		}
	}
	return names
}
