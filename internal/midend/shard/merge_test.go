package shard_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/midend/shard"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// halves returns the results of both shards of a puzzle, each of which has several solutions.
func halves(t *testing.T) (results []shard.Result) {
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: "AB+BA=CC"}))(t)
	for k := range 2 {
		var file bytes.Buffer
		request := search.Request{Solver: search.Backtrack, Shard: cube.Shard{Index: k + 1, Count: 2}}
		answer := present.NewAnswer(&file, p, present.Style{Format: present.JSON})
		answer.WriteReport = shard.Writer(p, request)
		outcome := testkit.Must(search.Run(t.Context(), p, request, answer.Add))(t)
		testkit.Must(0, answer.Finish(midend.Result{Outcome: outcome, Puzzle: p}.Report(nil)))(t)
		results = append(results, testkit.Must(shard.Read(fmt.Sprint("part", k+1), &file))(t)...)
	}
	return results
}

func TestMergeRefusesShardsThatWouldMiscount(t *testing.T) {
	if merged := testkit.Must(shard.Merge(t.Context(), halves(t)))(t); merged.Outcome.Count != 32 {
		t.Errorf("the shards have %d solutions", merged.Outcome.Count)
	}
	for want, spoil := range map[string]func([]shard.Result) []shard.Result{
		"does not belong to this shard": func(r []shard.Result) []shard.Result {
			r[0].Solutions[0] = r[1].Solutions[0]
			return r
		},
		"solution 2 is repeated": func(r []shard.Result) []shard.Result {
			r[0].Solutions[1] = r[0].Solutions[0]
			return r
		},
		"are both shard 1/2, but disagree": func(r []shard.Result) []shard.Result {
			again := r[0]
			again.Count, again.Solutions = again.Count-1, again.Solutions[1:]
			return append(r, again)
		},
	} {
		_, err := shard.Merge(t.Context(), spoil(halves(t)))
		testkit.WantError(t, err, want)
	}
}
