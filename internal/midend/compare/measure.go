package compare

import (
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Measurement is the cost of one run.
type Measurement struct {
	search.Outcome
	// Digest is a hash of the solutions.
	Digest Digest
	// Wall is the time that the run took by the clock.
	Wall time.Duration
	// PeakMemory is in bytes, or 0 if it is unknown.
	PeakMemory int64
	// WasSuspended is true if the clock ran on while the run stood still, so that it must be made again.
	WasSuspended bool

	Ruling
}

// A Ruling is the judgement on the answer of a user's program or formula.
type Ruling struct {
	IsWrong bool   `json:"wrong,omitempty"`
	Reason  string `json:"reason,omitempty"`
	// ClaimedStatus is what a program said, if no search confirmed or refuted it in time. Count is
	// then unverified too.
	ClaimedStatus present.Status `json:"claims,omitempty"`
}

// A Trial is one run to make.
type Trial struct {
	search.Request
	// Timeout bounds a user's program, and then again the judging of its answer.
	Timeout time.Duration
	// Program and Encoder are command lines, if the run is a user's.
	Program, Encoder string
	// Files, if set, are what that command reads and writes.
	Files child.Files
	// Formula, if set, is solved in place of one of ours.
	Formula *Formula
}

// A Formula is the text of a user's DIMACS file and of its map. It is read once, so that every run
// and the journal see the same content even if the file changes.
type Formula struct {
	DIMACS []byte
	// Map is nil if the formula's comments hold the map.
	Map []byte
}

// A Measurer makes one run, which ends with the context.
type Measurer func(context.Context, *kind.Puzzle, Trial) (Measurement, error)

// Measure is the Measurer for our own searches in this process. It cannot measure the memory or
// processor time of a single run.
func Measure(ctx context.Context, p *kind.Puzzle, trial Trial) (m Measurement, err error) {
	started := time.Now()
	m.Outcome, err = search.Run(ctx, p, trial.Request, func(s kind.Solution) error {
		m.Digest.Add(s.Values())
		return nil
	})
	m.Wall = time.Since(started)
	return m, err
}

// A Digest is equal for equal sets of solutions, in any order. Journals store it, so it must stay as it is.
type Digest uint64

// Add adds a solution to the set.
func (d *Digest) Add(s kind.Values) {
	const golden, scramble = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9
	hash := uint64(golden)
	for _, value := range s {
		hash = (hash + golden + uint64(value)) * scramble
		hash ^= hash >> 29
	}
	*d += Digest(hash)
}
