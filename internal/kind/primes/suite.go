package primes

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/primes/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// encoderInputs have few primes, which keeps even the plainest formula small. The first four have no square.
var encoderInputs = []string{"4 1", "7 1", "8 2", "10 1", "11 1", "11 2", "11 3", "35 9", "37 9"}

// programInputs have each corner digit. Their sums have few primes, which keeps a plain search short.
var programInputs = []string{
	"3 1", "12 1", "45 9", // No prime has such a sum.
	"2 1", "7 8", "10 1", "11 4", "11 6", "13 8", "34 2", "37 6", "37 8", "41 9", // These have primes, but no square.
	"11 2", "11 3", "11 5", "35 3", "35 5", "35 9", // These have one square.
	"35 7", "11 1", "37 9", "37 7", // These have two to five, and some use a prime twice.
	"31 5", // This has 14. No input with more than ten squares takes less search.
	"31 8", // This gets a false square if the test for primes lets the square of a prime through.
}

func suiteTexts(s *settings.Settings, role kind.Role) []string {
	switch {
	case s.Has("size") || s.Has("reversible") || s.Has("distinct"):
		return inputsForOtherRules(s)
	case role == kind.Program:
		return programInputs
	}
	return encoderInputs
}

// inputsForOtherRules returns the first few inputs with a square, and the first few without.
func inputsForOtherRules(s *settings.Settings) (texts []string) {
	const maxPrimes, ofEachSort = 600, 5
	open, _ := candidates(s)
	primesBySum, taken := map[int]int{}, map[bool]int{}
	for _, p := range open {
		if _, isKnown := primesBySum[p.Sum]; !isKnown {
			primesBySum[p.Sum] = len(p.Primes())
		}
		if primesBySum[p.Sum] > maxPrimes {
			continue
		}
		isSolvable := false
		// A search that runs out of nodes may count as either sort.
		_, _ = backtrack.Search(context.Background(), p, kind.Scope{MaxNodes: 100_000}, func(primes.Square) bool {
			isSolvable = true
			return false
		})
		if taken[isSolvable]++; taken[isSolvable] <= ofEachSort {
			texts = append(texts, p.String())
		}
	}
	if len(open) > 0 && open[0].Side() <= 3 { // So small a square seldom has one digit sum.
		texts = append(texts, "any 1", "any 7")
	}
	return texts
}
