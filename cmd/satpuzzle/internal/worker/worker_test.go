package worker_test

import (
	"context"
	"os"
	"testing"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// The test binary is its own worker.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == worker.Command {
		if worker.Serve(context.Background(), os.Stdin, os.Stdout) != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func TestJobsFindWhatOneProcessDoes(t *testing.T) {
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: "AB+BA=CC"}))(t)
	var pool worker.Pool
	defer pool.Close()
	for request, want := range map[search.Request]int{
		{Solver: search.Gophersat}: 32, {Solver: search.Race}: 32, {Solver: search.Backtrack, Limit: 5}: 5,
	} {
		seen := map[string]bool{}
		spread := search.Spread{Jobs: 3, RunJob: pool.RunJob, Progress: func(int, int) {}}
		outcome, err := spread.Run(t.Context(), p, request, func(s kind.Solution) error {
			seen[s.Text()] = true
			return nil
		})
		if err != nil || len(seen) != want || outcome.Count != int64(want) || outcome.Complete != (request.Limit == 0) {
			t.Errorf("%+v: got %d solutions, %+v, %v", request, len(seen), outcome, err)
		}
	}
}
