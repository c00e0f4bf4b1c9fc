package alphametic_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func TestGenerateFindsJustTheSumsWithOneSolution(t *testing.T) {
	for seed := range uint64(12) {
		source, options := random.New(seed), alphametic.Options{Base: []int{4, 7, 10, 13}[seed%4], LeadingZeros: seed%3 == 0}
		var list, got, want []string
		for len(list) < 9 {
			word := ""
			for range 1 + source.Below(4) {
				word += string(rune('a' + source.Below(6)))
			}
			if !slices.Contains(list, word) {
				list = append(list, word)
			}
		}
		for _, result := range list {
			for i, a := range list {
				for _, b := range list[i+1:] {
					sum := a + "+" + b + "=" + result
					p := alphametickind.Of(testkit.Must(alphametic.Parse(sum, options))(t))
					outcome := testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: 2}, nil))(t)
					if outcome.Count == 1 && a != result && b != result {
						want = append(want, sum)
					}
				}
			}
		}
		words := testkit.Must(alphametickind.ReadWords(strings.Join(list, " "), options.Base))(t).Words
		sums := alphametickind.Sums{Words: words, Addends: alphametickind.Range{Least: 2, Most: 2}, Options: options, Progress: func(int, int) {}}
		err := sums.Each(t.Context(), func(p *alphametic.Puzzle) error {
			got = append(got, p.String())
			return nil
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}
