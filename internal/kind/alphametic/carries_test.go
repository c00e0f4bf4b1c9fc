package alphametic_test

import (
	"maps"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

func TestTheCarryVariablesOfAModelAreTheCarriesOfItsSolution(t *testing.T) {
	for _, text := range []string{"SEND+MORE=MONEY", "MONEY-MORE=SEND", "FOUR=TWO+TWO", "AB+AB+AB=CD", "A<B; AB+AB=CD; CD+CD=EF"} {
		p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: text}))(t)
		f := testkit.Must(p.Encode(t.Context(), encode.Options{Encoding: encode.Textbook}))(t)
		variables, models := p.Positions().(kind.CarryReader).CarryVariables(), 0
		for model, err := range sat.Models(t.Context(), f, sat.Options{}) {
			solution := testkit.Must(search.VerifyModel(t.Context(), p, f, testkit.Must(model, err)(t)))(t)
			got := map[string]int{}
			for v := cnf.Var(1); int(v) <= f.NumVars(); v++ {
				if carry, ok := variables[f.Name(v)]; ok && model.Holds(v.Lit()) {
					got[carry.Name] = carry.Value
				}
			}
			if want := p.Paper.Coach().Carried(p.Positions().Of(solution)); len(got) == 0 || !maps.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", solution.Text(), got, want)
			}
			models++
		}
		if models == 0 {
			t.Errorf("%s has no solution", text)
		}
	}
}
