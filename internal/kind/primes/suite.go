package primes

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/kind/primes/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

func suiteTexts(s *settings.Settings) (texts []string) {
	if !s.Has("size") && !s.Has("reversible") && !s.Has("distinct") {
		// These sums have few primes, which keeps even the plainest formula small. The first four have no square.
		return []string{"4 1", "7 1", "8 2", "10 1", "11 1", "11 2", "11 3", "35 9", "37 9"}
	}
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
