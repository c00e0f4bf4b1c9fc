package gadget_test

import (
	"math/big"
	"strconv"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

// models returns all models of a gadget on n inputs, so its helpers must follow from those.
func models(t *testing.T, way recipe.AtMostOne, n int, build func(*gadget.Builder, []cnf.Lit)) (found []cnf.Model) {
	t.Helper()
	f := testkit.Must(gadget.Build(t.Context(), cnf.Source{}, gadget.Spec{Recipe: recipe.Recipe{Unpruned: true, AtMostOne: way}}, func(b *gadget.Builder) {
		build(b, b.NewGroup(n, strconv.Itoa))
	}))(t)
	for model, err := range sat.Models(t.Context(), f, sat.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		found = append(found, model)
	}
	return found
}

func trues(m cnf.Model, lits ...cnf.Lit) (n int) {
	for _, lit := range lits {
		if lit == gadget.True || lit != gadget.False && m.Holds(lit) {
			n++
		}
	}
	return n
}

func TestAtMostOneAndExactlyOne(t *testing.T) {
	for _, way := range []recipe.AtMostOne{"", recipe.Pairwise, recipe.Ladder, recipe.Product} {
		for _, n := range []int{1, 2, 3, 4, 5, 26, 27, 49, 50, 101} {
			if got := len(models(t, way, n, (*gadget.Builder).AtMostOne)); got != n+1 {
				t.Errorf("%s: at most one of %d has %d models", way, n, got)
			}
			if got := len(models(t, way, n, (*gadget.Builder).ExactlyOne)); got != n {
				t.Errorf("%s: exactly one of %d has %d models", way, n, got)
			}
		}
	}
}

func TestExactlyHasABinomialNumberOfModels(t *testing.T) {
	for n := 1; n <= 10; n++ {
		for k := range n + 2 {
			var inputs []cnf.Lit
			found := models(t, "", n, func(b *gadget.Builder, lits []cnf.Lit) {
				inputs = lits
				b.Exactly(k, lits)
			})
			if want := new(big.Int).Binomial(int64(n), int64(k)).Int64(); int64(len(found)) != want {
				t.Errorf("%d of %d has %d models, want %d", k, n, len(found), want)
			}
			for _, m := range found {
				if trues(m, inputs...) != k {
					t.Errorf("%d of %d allows %v", k, n, m)
				}
			}
		}
	}
}

func TestGatesAreFunctionsOfTheirInputs(t *testing.T) {
	for _, third := range []cnf.Lit{0, gadget.True, gadget.False} {
		var in [3]cnf.Lit
		var or, and, sum, carry cnf.Lit
		found := models(t, "", 3, func(b *gadget.Builder, lits []cnf.Lit) {
			if in = [3]cnf.Lit(lits); third != 0 {
				in[2] = third
			}
			or, and = b.Or(in[:]...), b.And(in[1], in[2])
			sum, carry = b.FullAdder("adder", in[0], in[1], in[2])
		})
		if len(found) != 8 {
			t.Errorf("%d models, want 8", len(found))
		}
		for _, m := range found {
			n := trues(m, in[:]...)
			if trues(m, or) != min(n, 1) || trues(m, and) != trues(m, in[1:]...)/2 || trues(m, sum, carry, carry) != n {
				t.Errorf("wrong outputs in %v", m)
			}
		}
	}
}
