package compare

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestRowsThatContradictEachOtherAreNamed(t *testing.T) {
	a, b := Competitor{Solver: "a"}, Competitor{Solver: "b"}
	all := Result{Count: 2, IsComplete: true, Digest: 7}
	for want, other := range map[string]Result{
		"":                                    all,
		"a counted 2 in total, but b found 3": {Count: 3, Digest: 9},
		"a and b found different solutions":   {Count: 2, IsComplete: true, Digest: 8},
		"the repeated runs of b disagree":     {Count: 2, IsComplete: true, Digest: 7, IsUnstable: true},
	} {
		testkit.WantRemark(t, fmt.Sprint(other), disagreement([]Row{{Competitor: a, Result: all}, {Competitor: b, Result: other}}), want)
	}
	c := Competitor{Solver: "c"}
	class := []Row{{Competitor: a, Result: Result{IsComplete: true}}, {Competitor: b, Result: all}, {Competitor: c, Result: all}}
	if got := disagreement(class); got != "a counted 0 in total, but b found 2" {
		t.Errorf("one row against two: %s", got)
	}
	testkit.WantRemark(t, "a timeout", disagreement([]Row{{Competitor: a, Result: all}, {Competitor: b, Result: Result{Count: 1}}}), "")
}

func TestUndecidedRunsRankLastInAMedian(t *testing.T) {
	for want, seconds := range map[string][]float64{"2": {3, 1, 2}, "2.5": {1, 2, 3, 0}, "NaN": {1, 2, 0, 0}} {
		var runs sample
		for _, s := range seconds {
			status := map[bool]present.Status{true: present.Solved, false: present.Unknown}[s > 0]
			runs = append(runs, Row{Result: Result{Seconds: s, Status: status}})
		}
		if _, median, _ := runs.spread(timeOf); fmt.Sprint(median) != want {
			t.Errorf("%v: got %v, want %s", seconds, median, want)
		}
	}
}

func TestAJournalKeepsOnlyRunsThatStand(t *testing.T) {
	input := Input{Puzzle: testkit.Must(catalog.Restore(kind.Record{Kind: "primes", Text: "11 1"}))(t)}
	var file string
	var measurements []Measurement
	// runs returns how many measurements a comparison takes.
	runs := func(version string, script ...Measurement) int {
		stored := bytes.NewBufferString(file)
		measurements = script
		c := Contest{Competitors: []Competitor{{Solver: search.Backtrack}}, Timeout: time.Minute, Repeat: 1, Jobs: 1}
		c.Versions = map[search.Solver]string{Self: version}
		c.Journal = testkit.Must(OpenJournal(stored))(t)
		c.Measure = func(context.Context, *kind.Puzzle, Trial) (m Measurement, _ error) {
			m, measurements = measurements[0], measurements[1:]
			return m, nil
		}
		for row := range c.Rows(t.Context(), slices.Values([]Input{input})) {
			if row.Count != 3 {
				t.Errorf("the row is %+v", row)
			}
		}
		file += stored.String()
		return len(script) - len(measurements)
	}
	good := Measurement{Outcome: search.Outcome{Count: 3, Complete: true}}
	got := []int{runs("1", Measurement{WasSuspended: true}, good), runs("1", good), runs("2", good)}
	file = "damage" + strings.Replace(file, "\n", "", 1)[9:] + file[strings.Index(file, "\n")+1:]
	if got = append(got, runs("2", good), runs("1", good)); !slices.Equal(got, []int{2, 0, 1, 0, 1}) {
		t.Errorf("the comparisons took %v runs", got)
	}

	file = ""
	paused := good
	paused.WasSuspended = true
	if got := runs("1", paused, paused, paused, good); got != 3 {
		t.Errorf("a run that is always suspended was made %d times", got)
	}
	whole := file
	for i, c := range []byte(whole) {
		if file = whole[:i] + string('0'+(c+1-'0')%10) + whole[i+1:]; c >= '0' && c <= '9' && runs("1", good) != 1 {
			t.Errorf("this line was believed: %s", file)
		}
	}
}

func TestAJournalOfVersion3OpensWhole(t *testing.T) {
	stored := testkit.Must(os.ReadFile("../../../testdata/journal-v3/runs.jsonl"))(t)
	var got []string
	for id, result := range testkit.Must(OpenJournal(bytes.NewBuffer(stored)))(t).results {
		isCommand, hasGrid := id.Command() != "", id.Grid != ""
		got = append(got, fmt.Sprintf("%v %t %t %s %d %t", id.Competitor, isCommand, hasGrid, result.Status, result.Count, result.IsWrong))
		if figuresOf(Row{Result: result}).CPUSeconds != nil {
			t.Errorf("%v has a processor time, which version 3 did not store", id.Competitor)
		}
	}
	want := []string{
		"backtrack (rows) false true solved 3 false", "backtrack false false solved 3 false", "echo NONE true false wrong 0 true",
		"gophersat (auto) false false solved 3 false", "gophersat (satpuzzle encode primes) true false solved 3 false",
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("it holds %q", got)
	}
}

func TestAJournalOfVersion4OpensWhole(t *testing.T) {
	stored := testkit.Must(os.ReadFile("../../../testdata/journal-v4/runs.jsonl"))(t)
	var got []string
	for id, result := range testkit.Must(OpenJournal(bytes.NewBuffer(stored)))(t).results {
		got = append(got, fmt.Sprintf("%v exported=%t file=%t count=%d", id.Competitor, id.AsExported, id.Formula != "", result.Count))
		if result.CPUSeconds <= 0 {
			t.Errorf("%v has lost its processor time", id.Competitor)
		}
	}
	want := []string{
		"backtrack exported=false file=false count=3", "gophersat (auto) exported=false file=false count=3",
		"gophersat (auto) exported=true file=false count=3", "gophersat exported=false file=true count=3",
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("it holds %q", got)
	}
}

func TestAnEncoderIsRefutedByALaterRow(t *testing.T) {
	input := Input{Puzzle: testkit.Must(catalog.Restore(kind.Record{Kind: "primes", Text: "11 1"}))(t)}
	competitors := []Competitor{{Encoding: "mine", IsEncoder: true}, {Solver: search.Backtrack}}
	c := Contest{Competitors: competitors, Timeout: time.Minute, Repeat: 1, Jobs: 1}
	c.Measure = func(_ context.Context, _ *kind.Puzzle, trial Trial) (m Measurement, _ error) {
		if m.Complete = trial.Encoder != ""; !m.Complete {
			m.Count = 1
		}
		return m, nil
	}
	rows := slices.Collect(c.Rows(t.Context(), slices.Values([]Input{input})))
	if rows[0].Status != present.Wrong || rows[1].Status != present.Solved || rows[1].Disagreement != "" {
		t.Errorf("the rows are %+v", rows)
	}
}
