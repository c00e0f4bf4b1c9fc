package gadget_test

import (
	"math/big"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/sat"
)

// models returns a gadget's models, projected on its n inputs.
func models(t *testing.T, n int, build func(*gadget.Builder, []cnf.Lit)) (found []cnf.Model) {
	t.Helper()
	f := testkit.Must(gadget.Build(t.Context(), cnf.Source{Kind: "test"}, func(b *gadget.Builder) {
		inputs := make([]cnf.Lit, n)
		for i := range inputs {
			inputs[i] = b.NewFact(cnf.Slot(i), 1)
			off := b.NewFact(cnf.Slot(i), 0)
			b.ExactlyOne([]cnf.Lit{inputs[i], off})
		}
		build(b, inputs)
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
	for _, n := range []int{1, 2, 26, 27, 49, 50, 101} {
		if got := len(models(t, n, (*gadget.Builder).AtMostOne)); got != n+1 {
			t.Errorf("at most one of %d has %d models", n, got)
		}
		if got := len(models(t, n, (*gadget.Builder).ExactlyOne)); got != n {
			t.Errorf("exactly one of %d has %d models", n, got)
		}
	}
}

func TestExactlyHasABinomialNumberOfModels(t *testing.T) {
	for n := 1; n <= 10; n++ {
		for k := range n + 2 {
			var inputs []cnf.Lit
			found := models(t, n, func(b *gadget.Builder, lits []cnf.Lit) {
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
		found := models(t, 3, func(b *gadget.Builder, lits []cnf.Lit) {
			if in = [3]cnf.Lit(lits); third != 0 {
				in[2] = third
			}
			or, and = b.Or(in[:]...), b.And(in[1], in[2])
			sum, carry = b.FullAdder(in[0], in[1], in[2])
			b.Facts = nil // count the outputs' values too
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
