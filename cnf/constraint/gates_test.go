package constraint_test

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
)

func TestGatesAreFunctionsOfTheirInputs(t *testing.T) {
	for _, in := range [][]cnf.Lit{{}, {-1}, {1, -2, 3}, {1, 2, 1}, {1, -1}, {1, 2, cnf.True}, {1, 2, cnf.False}} {
		b, _ := withInputs(3)
		or, and := b.Or(in...), b.And(in...)
		found := models(t, b)
		if len(found) != 8 {
			t.Errorf("%v: %d models, want 8", in, len(found))
		}
		for _, m := range found {
			if n := countTrue(m, in...); m.Holds(or) != (n > 0) || m.Holds(and) != (n == len(in)) {
				t.Errorf("%v: wrong outputs in %v", in, m)
			}
		}
	}
}

func TestGateSize(t *testing.T) {
	b, lits := withInputs(10)
	b.And(lits...)
	if b.NumVars() != 11 || b.NumClauses() != 11 {
		t.Errorf("%d variables and %d clauses, want 11 of each", b.NumVars(), b.NumClauses())
	}
}
