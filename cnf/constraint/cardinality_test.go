package constraint_test

import (
	"math/big"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
)

func TestExactlyHasABinomialNumberOfModels(t *testing.T) {
	for n := range 10 {
		for k := -1; k <= n+1; k++ {
			for given, constants := range [][]cnf.Lit{nil, {cnf.False, cnf.True}} {
				b, lits := withInputs(n)
				b.Exactly(k+given, append(lits, constants...))
				found, want := models(t, b), 0
				if k >= 0 {
					want = int(new(big.Int).Binomial(int64(n), int64(k)).Int64())
				}
				if len(found) != want {
					t.Errorf("%d of %d has %d models, want %d", k, n, len(found), want)
				}
				for _, m := range found {
					if countTrue(m, lits...) != k {
						t.Errorf("%d of %d allows %v", k, n, m)
					}
				}
			}
		}
	}
}

func TestExactlySize(t *testing.T) {
	const n = 200
	for _, k := range []int{2, 10, 100, 190} {
		b, lits := withInputs(n)
		b.Exactly(k, lits)
		if limit := 6 * n * min(k, n-k); b.NumClauses() > limit {
			t.Errorf("%d of %d takes %d clauses, want at most %d", k, n, b.NumClauses(), limit)
		}
	}
}
