package sat

import (
	"context"
	"math"
	"time"

	"github.com/crillab/gophersat/solver"
)

// gophersat has no way to stop a search. But a solver that is told to certify
// its work sends each learned clause to a channel, and panics if that channel
// is closed. Switching this on only when it is time to stop costs nothing
// until then.
//
// That takes unsynchronised access to single words of a running solver. Go's
// memory model has such a read return some value that was written, and either
// value is harmless here, so the race detector is told to look away.

var closedChannel = func() chan string {
	c := make(chan string)
	close(c)
	return c
}()

const unlimited = math.MaxInt64

// watch makes a running Solve panic soon after the context ends, or after it
// has had more conflicts than allowed. The solver is then of no use.
func watch(ctx context.Context, s *solver.Solver, allowed int64) (release func()) {
	if !s.Certified {
		s.CertChan = closedChannel // with none, it would print to standard output
	}
	if allowed == unlimited {
		stop := context.AfterFunc(ctx, func() { trip(s) })
		return func() { stop() }
	}
	before := conflictsSoFar(s)
	released, gone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		ticker := time.NewTicker(2 * time.Millisecond)
		defer ticker.Stop()
		for ctx.Err() == nil && conflictsSoFar(s)-before <= allowed {
			select {
			case <-released:
				return
			case <-ticker.C:
			}
		}
		trip(s)
	}()
	return func() {
		close(released)
		<-gone
	}
}

//go:norace
//go:noinline
func trip(s *solver.Solver) {
	s.CertChan = closedChannel
	s.Certified = true
}

//go:norace
//go:noinline
func conflictsSoFar(s *solver.Solver) int64 { return int64(s.Stats.NbConflicts) }
