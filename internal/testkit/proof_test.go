package testkit_test

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestCheckProofAcceptsOnlyARefutation(t *testing.T) {
	clauses := [][]cnf.Lit{{1, 2, 2}, {1, -2}, {-1, 2, 3}, {-1, -2}, {2, -3}}
	f := testkit.Formula(4, clauses...)
	if err := testkit.CheckProof(f, "1 0\nd 1 -2 0\n0\n"); err != nil {
		t.Error(err)
	}
	for proof, want := range map[string]string{
		"1 0\n":    "lacks the empty clause",
		"0\n":      "does not follow",
		"4 0\n0\n": `"4 0\n" does not follow`,
		"1\n0\n":   "does not end in 0",
		"5 0\n0\n": "no literal",
	} {
		testkit.WantError(t, testkit.CheckProof(f, proof), want)
	}
	satisfiable := testkit.Formula(4, clauses[:4]...)
	testkit.WantError(t, testkit.CheckProof(satisfiable, "1 0\n0\n"), `"0\n" does not follow`)
}
