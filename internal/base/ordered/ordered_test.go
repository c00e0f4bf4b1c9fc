package ordered_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/ordered"
)

func TestResultsKeepTheirOrderThoughTheFirstEndsLast(t *testing.T) {
	inputs, lastIsDone := []int{0, 1, 2, 3, 4}, make(chan struct{})
	got := slices.Collect(ordered.Map(t.Context(), slices.Values(inputs), 2, func(_ context.Context, n int) int {
		switch n {
		case 0:
			<-lastIsDone
		case 4:
			close(lastIsDone)
		}
		return n
	}))
	if !slices.Equal(got, inputs) {
		t.Errorf("got %v", got)
	}
}

func TestLeavingTheLoopEndsAllWork(t *testing.T) {
	var running atomic.Int64
	for range ordered.Map(t.Context(), slices.Values([]int{0, 1, 2, 3}), 3, func(ctx context.Context, n int) int {
		running.Add(1)
		defer running.Add(-1)
		if n > 0 {
			<-ctx.Done()
		}
		return n
	}) {
		break
	}
	if running.Load() != 0 {
		t.Errorf("%d still running", running.Load())
	}
}
