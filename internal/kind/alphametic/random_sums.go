package alphametic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/sat"
)

// randomSumOptions have no labels, so the page does not offer them.
var randomSumOptions = []settings.Option{
	{Name: "length", Usage: "add up strings of `N` random letters instead of real words"},
	{Name: "unplanted", Arity: settings.Switch, Usage: "with --length, make sums that have no solution"},
}

// randomLetters leaves out X, which can be read as times.
const randomLetters = "ABCDEFGHIJKLMNOPQRSTUVWYZΓΔΘΛΞΠΣΦΨΩЖ"

// The effort for each sum is bounded in nodes, not seconds, so that a seed gives the same sums on
// every machine.
const maxRandomTries, nodesPerSum, maxSumNodes = 5_000, 2_000_000, 100_000_000

type randomSums struct {
	random.Source
	length  int
	addends Range
	options alphametic.Options
}

func planRandomSums(s *settings.Settings) func(context.Context, kind.Workshop) error {
	const longest, maxLetters = 900, 100_000 // The total is longer than the addends, and must still be a valid word.
	for _, name := range []string{"words", "level", "repeats"} {
		s.FailIf(s.Has(name), "%v makes words of random letters, so it cannot be combined with %v", note.Set("length"), note.Set(name))
	}
	r := randomSums{
		random.New(uint64(s.Number("seed", 1, 0, math.MaxInt64))), int(s.Number("length", 1, 1, longest)),
		readRange(s, "addends", Range{2, 2}, 2, maxAddends), readOptions(s),
	}
	s.FailIf(r.length*r.addends.Max > maxLetters, "such a sum would have more than the limit of %d letters", maxLetters)
	limit := s.Number("limit", 10, 1, math.MaxInt64)
	return func(ctx context.Context, w kind.Workshop) error {
		for seen := map[string]bool{}; int64(len(seen)) < limit; {
			p, err := r.next(ctx, s.Has("unplanted"), seen)
			switch {
			case err != nil:
				return err
			case p == nil && len(seen) == 0:
				return fmt.Errorf("%w: found no such sum; try longer words or a smaller base", sat.ErrUndecided)
			case p == nil:
				w.Note(note.New("found only %s", text.Count(len(seen), "such sum")))
				return nil
			}
			if err := w.Take(kind.Made{Text: p.String() + "\n", Rules: Of(p).Rules()}); err != nil {
				return err
			}
		}
		return nil
	}
}

// next returns a sum that is not in seen, or nil if it finds none.
func (r randomSums) next(ctx context.Context, isUnplanted bool, seen map[string]bool) (*alphametic.Puzzle, error) {
	for try, spent := 0, int64(0); try < maxRandomTries && spent < maxSumNodes && ctx.Err() == nil; try++ {
		numbers := r.plant()
		for changes := 1 + try%3; isUnplanted && changes > 0; changes-- { // Near misses look like solvable sums.
			from, to := numbers[r.Below(len(numbers))], numbers[r.Below(len(numbers))]
			to[r.Below(len(to))] = from[r.Below(len(from))]
		}
		typed := r.spell(numbers)
		p, err := alphametic.Parse(typed, r.options)
		if err != nil {
			return nil, err
		}
		if seen[typed] || p.Obstacle() != "" {
			continue
		}
		if isUnplanted {
			isSolvable := false
			nodes, err := backtrack.Search(ctx, equations.Of(p), kind.Scope{MaxNodes: nodesPerSum}, func(alphametic.Solution) bool {
				isSolvable = true
				return false
			})
			if err != nil && !errors.Is(err, kind.ErrBudget) {
				return nil, err
			}
			if spent += nodes; isSolvable || err != nil {
				continue
			}
		}
		seen[typed] = true
		return p, nil
	}
	return nil, ctx.Err()
}

// plant returns the digits of some random numbers and then of their total, the units first.
func (r randomSums) plant() (numbers [][]int) {
	base, total := r.options.Base, make([]int, r.length)
	for range r.addends.Min + r.Below(r.addends.Max-r.addends.Min+1) {
		digits := make([]int, r.length)
		for i := range digits {
			lowest := (i + 1) / r.length // The leading digit is not 0.
			digits[i] = lowest + r.Below(base-lowest)
			total[i] += digits[i]
		}
		numbers = append(numbers, digits)
	}
	for i := 0; i < len(total); i++ {
		if total[i] >= base && i+1 == len(total) {
			total = append(total, 0)
		}
		if total[i] >= base {
			total[i], total[i+1] = total[i]%base, total[i+1]+total[i]/base
		}
	}
	return append(numbers, total)
}

func (r randomSums) spell(numbers [][]int) string {
	const latin = 25
	letters := []rune(randomLetters)[:max(latin, r.options.Base)]
	random.Shuffle(r.Source, letters)
	words := make([]string, len(numbers))
	for i, digits := range numbers {
		for _, digit := range slices.Backward(digits) {
			words[i] += string(letters[digit])
		}
	}
	return strings.Join(words[:len(words)-1], "+") + "=" + words[len(words)-1]
}
