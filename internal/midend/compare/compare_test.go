package compare

import (
	"fmt"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestRowsThatContradictEachOtherAreNamed(t *testing.T) {
	a, b := Entrant{Solver: "a"}, Entrant{Solver: "b"}
	all := Result{Count: 2, IsComplete: true, Digest: 7}
	for want, other := range map[string]Result{
		"":                                  all,
		"a counts 2 in all, but b found 3":  {Count: 3, Digest: 9},
		"a and b found different solutions": {Count: 2, IsComplete: true, Digest: 8},
		"the repeats of b disagree":         {Count: 2, IsComplete: true, Digest: 7, IsUnstable: true},
	} {
		testkit.WantRemark(t, fmt.Sprint(other), disagreement([]Row{{Entrant: a, Result: all}, {Entrant: b, Result: other}}), want)
	}
	testkit.WantRemark(t, "a timeout", disagreement([]Row{{Entrant: a, Result: all}, {Entrant: b, Result: Result{Count: 1}}}), "")
}
