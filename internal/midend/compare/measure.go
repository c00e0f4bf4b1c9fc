package compare

import (
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Measurement is the cost of one run.
type Measurement struct {
	search.Outcome
	Digest     Digest
	Wall       time.Duration
	PeakMemory int64 // in bytes; 0 if unknown
	// WasSuspended tells that the clock ran on while the run stood still, so it must be made again.
	WasSuspended bool
}

// A Measurer makes one run, which ends with the context.
type Measurer func(context.Context, *kind.Puzzle, search.Request) (Measurement, error)

// Measure is the Measurer for this process. It cannot tell one run's memory.
func Measure(ctx context.Context, p *kind.Puzzle, request search.Request) (m Measurement, err error) {
	started := time.Now()
	m.Outcome, err = search.Run(ctx, p, request, func(s kind.Solution) error {
		m.Digest.Add(s.Values())
		return nil
	})
	m.Wall = time.Since(started)
	return m, err
}

// A Digest is equal for equal sets of solutions, in any order. Journals store it, so it must stay as it is.
type Digest uint64

// Add counts a solution in.
func (d *Digest) Add(s kind.Values) {
	const golden, scramble = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9
	hash := uint64(golden)
	for _, value := range s {
		hash = (hash + golden + uint64(value)) * scramble
		hash ^= hash >> 29
	}
	*d += Digest(hash)
}
