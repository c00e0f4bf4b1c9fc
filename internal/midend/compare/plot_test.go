package compare

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

func TestAnAxisHasOneNumberFormat(t *testing.T) {
	for maxDecade, want := range map[int][]string{2: {"0.1", "1", "100"}, 11: {"10⁻¹", "10⁰", "10¹¹"}} {
		p := panel{maxDecade: maxDecade}
		if got := []string{p.label(-1), p.label(0), p.label(maxDecade)}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACactusHasAMarkForEachDecidedRun(t *testing.T) {
	contest := Contest{Competitors: []Competitor{{Solver: search.Backtrack}}, Timeout: time.Minute}
	var svg strings.Builder
	cactus, summary := &Cactus{Out: &svg, Subject: Subject{"primes", []string{"size=4"}}, Contest: contest}, NewSummary(contest)
	for _, result := range []Result{
		{Status: present.Solved, DecidedBy: search.BySearch, Seconds: 1},
		{Status: present.Unsolvable, DecidedBy: search.ByCounting, Seconds: 0.01},
		{Status: present.Unknown, Seconds: 60},
	} {
		summary.Add(Row{Competitor: contest.Competitors[0], Result: result})
	}
	if err := cactus.End(summary); err != nil {
		t.Fatal(err)
	}
	const marksInLegend = 1
	for part, want := range map[string]int{
		"<polygon": 2 + marksInLegend, "decided 2 of 3 (1 by counting or pruning)": 1, ">primes (size=4): 3 inputs<": 1,
	} {
		if got := strings.Count(svg.String(), part); got != want {
			t.Errorf("%s occurs %d times, want %d", part, got, want)
		}
	}
}

func TestOnlyARunThatUsedItsTimeHasTimedOut(t *testing.T) {
	for want, result := range map[string]Result{
		"timed out": {Status: present.Unknown, Seconds: 60},
		"undecided": {Status: present.Unknown, Seconds: 1},
		"":          {Status: present.Solved, Seconds: 60},
	} {
		if got := (Contest{Timeout: time.Minute}).whyUndecided(Row{Result: result}); got != want {
			t.Errorf("%+v: got %q, want %q", result, got, want)
		}
	}
}
