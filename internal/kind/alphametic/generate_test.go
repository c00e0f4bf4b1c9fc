package alphametic_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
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
		sums := alphametickind.Sums{
			Words: words, Addends: alphametickind.Range{Min: 2, Max: 2}, Options: options, Progress: func(int, int) {},
		}
		err := sums.Each(t.Context(), func(p *alphametic.Puzzle) error {
			got = append(got, p.String())
			return nil
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}

func TestEverydayWordsGiveNoSumTwice(t *testing.T) {
	generator, settings := alphametickind.Kind.Generator, settings.New()
	settings.SetWords(generator.Options, []string{"limit=400"})
	seen := map[string]string{}
	testkit.Must(0, generator.Plan(settings)(t.Context(), kind.Workshop{Progress: func(kind.Progress) {}, Take: func(made kind.Made) error {
		words := strings.FieldsFunc(made.Text, func(r rune) bool { return !unicode.IsLetter(r) })
		for _, sum := range []string{words[0] + "+" + words[1] + "=" + words[2], words[1] + "+" + words[0] + "=" + words[2]} {
			renamed := strings.Map(func(r rune) rune { return max(0, min(r, 'A')) + rune(strings.IndexRune(sum, r)) }, sum)
			if earlier, isSeen := seen[renamed]; isSeen && earlier != made.Text {
				t.Errorf("%q is %q with other letters", made.Text, earlier)
			}
			seen[renamed] = made.Text
		}
		return nil
	}}))(t)
	if len(seen) < 400 {
		t.Errorf("only %d sums", len(seen))
	}
}
