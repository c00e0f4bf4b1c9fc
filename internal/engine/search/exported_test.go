package search_test

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

// gophersat is deterministic, so an equal number of conflicts shows that it got the same clauses and no hints.
func TestASearchAsExportedIsThatOfTheBareFormula(t *testing.T) {
	for _, record := range []kind.Record{
		{Kind: "primes", Text: "11 1"},
		{Kind: "primes", Text: "12 1"}, // A counting argument refutes this one.
		{Kind: "alphametic", Text: "TWO+TWO=FOUR"},
		{Kind: "alphametic", Text: "AB+CD=EF"}, // This one has symmetry, and enough solutions for cubes.
	} {
		p := testkit.Must(catalog.Restore(record))(t)
		f := testkit.Must(p.Encode(t.Context(), encode.Options{}))(t)
		f.BranchingOrder = nil
		var work sat.Stats
		var models int64
		for model, err := range sat.Models(t.Context(), f, sat.Options{Stats: &work}) {
			testkit.Must(model, err)(t)
			models++
		}
		got := testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Gophersat, AsExported: true}, nil))(t)
		s := got.Stats
		if got.Count != models || s.Variables != f.NumVars() || s.Clauses != f.NumClauses() || s.Conflicts != work.Conflicts {
			t.Errorf("%s: got %+v, want %d models of %d variables and %d clauses after %d conflicts",
				record.Text, got, models, f.NumVars(), f.NumClauses(), work.Conflicts)
		}
	}
}
