package sat

import (
	"slices"
	"testing"

	"github.com/crillab/gophersat/solver"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

// With one literal in each group, a solver that keeps to the order finds the models in
// lexicographic order, however many conflicts it meets on the way.
func TestGophersatFollowsTheBranchingOrder(t *testing.T) {
	if !stopActivityDecay(solver.New(solver.ParseSliceNb(nil, 1))) {
		t.Fatal("gophersat has no field varDecay any more, so it ignores branching orders")
	}
	const vars = 120
	source, f := random.New(1), new(cnf.Formula)
	signed := func(v int) cnf.Lit { return cnf.Lit((v + 1) * (2*source.Below(2) - 1)) }
	for f.NumClauses() < 4*vars { // The model in which all variables are true is planted.
		if clause := []cnf.Lit{signed(source.Below(vars)), signed(source.Below(vars)), signed(source.Below(vars))}; slices.Max(clause) > 0 {
			f.Add(clause...)
		}
	}
	for v := range vars {
		f.BranchingOrder = append(f.BranchingOrder, []cnf.Lit{-cnf.Lit(v + 1)})
	}
	random.Shuffle(source, f.BranchingOrder)

	var stats Stats
	var keys []string
	for model, err := range Models(t.Context(), f.Clone(), Options{Stats: &stats}) {
		if err != nil {
			t.Fatal(err)
		}
		var key []byte
		for _, group := range f.BranchingOrder {
			key = append(key, map[bool]byte{true: '0', false: '1'}[model.Holds(group[0])])
		}
		if keys = append(keys, string(key)); len(keys) == 500 {
			break
		}
	}
	if len(keys) < 500 || stats.Conflicts < 300 || !slices.IsSorted(keys) {
		t.Errorf("%d models after %d conflicts; sorted: %v", len(keys), stats.Conflicts, slices.IsSorted(keys))
	}
}

func TestASolverWithoutTheDecayFieldIsLeftAlone(t *testing.T) {
	type otherType struct{ varDecay int }
	if other := (&otherType{7}); stopActivityDecay(other) || other.varDecay != 7 || stopActivityDecay(&struct{}{}) {
		t.Error("a field that is missing, or of another type, was reported as set")
	}
}

func TestABranchingOrderMayNameAnyLiterals(t *testing.T) {
	f := new(cnf.Formula)
	f.Add(1, 2)
	f.BranchingOrder = [][]cnf.Lit{{0, 99}, nil, {-1, 2}, {1}}
	var models []cnf.Model
	for model, err := range Models(t.Context(), f, Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		models = append(models, model)
	}
	if len(models) != 3 || !slices.Equal(models[0], cnf.Model{false, true}) {
		t.Errorf("got %v", models)
	}
}
