// Package memory tunes the garbage collector for the command and its workers.
package memory

import (
	"math"
	"os"
	"runtime/debug"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// modestBytes keeps a run with default settings within about 2 GB.
const modestBytes = 1700 << 20

// gcPercent is high because gophersat makes garbage at every conflict.
const gcPercent = 300

// Tune trades memory for speed up to that limit, unless the environment has its own settings.
func Tune() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	setLimit(modestBytes)
}

// Allow lifts the limit for a SAT solver that was asked for by name, whose formula may be far larger.
func Allow(r search.Request) {
	if r.Solver != search.Auto && r.Budget.Clauses == 0 {
		setLimit(math.MaxInt64)
	}
}

func setLimit(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}
