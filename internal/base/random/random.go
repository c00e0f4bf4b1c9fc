// Package random gives the same numbers for a seed on every platform and with
// every Go release. Of math/rand, it relies only on the PCG stream, which is
// fixed by its algorithm.
package random

import "math/rand/v2"

// A Source is a seeded stream of numbers.
type Source struct{ pcg *rand.PCG }

// New starts the stream for a seed.
func New(seed uint64) Source { return Source{rand.NewPCG(seed, 0x5a7)} }

// Below returns a number from 0 to n-1.
func (s Source) Below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

// Shuffle puts items in a random order.
func Shuffle[T any](s Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
