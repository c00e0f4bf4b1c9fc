package primes

import (
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// These sums have few primes, which keeps even the plainest formula small. The first four have no square.
var suite = kind.Suite{
	Texts: func(*kind.Settings) []string {
		return []string{"4 1", "7 1", "8 2", "10 1", "11 1", "11 2", "11 3", "35 9", "37 9"}
	},
}
