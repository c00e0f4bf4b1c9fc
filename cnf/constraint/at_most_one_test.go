package constraint_test

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
)

var encodings = []constraint.Encoding{"", constraint.Pairwise, constraint.Ladder, constraint.Product}

func TestAtMostOneAndExactlyOneHaveTheRightModels(t *testing.T) {
	for _, encoding := range encodings {
		for _, n := range []int{0, 1, 2, 3, 4, 5, 26, 27, 49, 50, 101} {
			check := func(want int, add func(*constraint.Builder, []cnf.Lit), constants ...cnf.Lit) {
				b, lits := withInputs(n)
				b.AtMostOneEncoding = encoding
				add(b, append(constants, lits...))
				found := models(t, b)
				if len(found) != want {
					t.Errorf("%q on %d literals and %v: %d models, want %d", encoding, n, constants, len(found), want)
				}
				for _, m := range found {
					if countTrue(m, lits...) > 1 {
						t.Errorf("%q allows %v", encoding, m)
					}
				}
			}
			check(n+1, (*constraint.Builder).AtMostOne)
			check(n, (*constraint.Builder).ExactlyOne)
			check(1, (*constraint.Builder).AtMostOne, cnf.False, cnf.True)
			check(0, (*constraint.Builder).ExactlyOne, cnf.True, cnf.True)
		}
	}
}

func TestAtMostOneSize(t *testing.T) {
	for encoding, want := range map[constraint.Encoding][2]int{
		constraint.Pairwise: {0, 4950}, constraint.Ladder: {98, 295}, constraint.Product: {42, 266}, "": {20, 290},
	} {
		b, lits := withInputs(100)
		b.AtMostOneEncoding, b.Lean = encoding, true
		b.AtMostOne(lits)
		if got := [2]int{b.NumVars() - 100, b.NumClauses()}; got != want {
			t.Errorf("%q on 100 literals takes %v auxiliary variables and clauses, want %v", encoding, got, want)
		}
	}
}

func TestAtMostOneClausesIsExact(t *testing.T) {
	for _, encoding := range encodings {
		for n := range 130 {
			b, lits := withInputs(n)
			b.AtMostOneEncoding = encoding
			b.AtMostOne(lits)
			if got, want := b.AtMostOneClauses(n), b.NumClauses()-(b.NumVars()-n); got != want {
				t.Errorf("%q on %d literals: predicted %d clauses, want %d", encoding, n, got, want)
			}
		}
	}
}
