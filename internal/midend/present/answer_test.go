package present_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestALongListingStreamsWithoutLoss(t *testing.T) {
	const solutions = 9 * 9 * 8 * 7
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: strings.Repeat("ABCD", 250) + ">0"}))(t)
	var out strings.Builder
	answer := present.NewAnswer(&out, p, present.Style{Format: present.Plain, Listing: true})
	testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack}, answer.Add))(t)
	if out.Len() == 0 {
		t.Error("nothing streamed")
	}
	if err := answer.Finish(present.Report{Status: present.Solved}); err != nil {
		t.Fatal(err)
	}
	lines := map[string]bool{}
	for line := range strings.Lines(out.String()) {
		lines[line] = true
	}
	if !strings.HasPrefix(out.String(), "Yes\n") || len(lines) != solutions+1 || strings.Count(out.String(), "\n") != len(lines) {
		t.Errorf("got %d different lines", len(lines))
	}
}

func TestALongListingInJSONStreams(t *testing.T) {
	word := strings.Repeat("A", 900)
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: word + "+BCD>E"}))(t)
	var out bytes.Buffer
	answer := present.NewAnswer(&out, p, present.Style{Format: present.JSON})
	outcome := testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: 6000}, answer.Add))(t)
	streamed := out.Len()
	testkit.Must(0, answer.Finish(present.Report{Kind: "alphametic", Status: present.Solved, Count: outcome.Count}))(t)
	var report present.Report
	if err := json.Unmarshal(out.Bytes(), &report); err != nil || len(report.Solutions) != 6000 || report.Count != 6000 || streamed == 0 {
		t.Errorf("%v: %d of %d solutions, and %d bytes before the end", err, len(report.Solutions), report.Count, streamed)
	}
}
