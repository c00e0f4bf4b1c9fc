package alphametic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/steps"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var digitFlags = []kind.Flag{
	{Name: "base", Usage: "the number `BASE`, 2 to 36 (default: 10)"},
	{Name: "leading-zeros", Arity: kind.Switch, Usage: "let any word start with 0"},
}

var longFlag = kind.Flag{Name: "long", Arity: kind.Switch, Usage: "read A*B=P1+P2=TOTAL and A/B=Q-P1=R1-P2 as long multiplication and division"}

// readRange reads N or N-M.
func readRange(s *kind.Settings, name string, fallback Range, least, most int) Range {
	if !s.Has(name) {
		return fallback
	}
	low, high, isRange := strings.Cut(strings.ReplaceAll(s.Text(name), "–", "-"), "-")
	if !isRange {
		high = low
	}
	from, lowErr := strconv.Atoi(low)
	to, highErr := strconv.Atoi(high)
	s.FailIf(lowErr != nil || highErr != nil || from < least || to < from || to > most,
		fmt.Sprintf("--%s takes a number or a range N-M, from %d to %d, not %s", name, least, most, text.Quote(s.Text(name))))
	return Range{from, to}
}

func readOptions(s *kind.Settings) alphametic.Options {
	return alphametic.Options{Base: int(s.Number("base", 10, 2, 36)), LeadingZeros: s.Has("leading-zeros"), Long: s.Has("long")}
}

var generatorFlags = []kind.Flag{
	{Name: "words", Usage: "the word list, a `FILE` or -; with values such as FORTY=40, only true sums are tried"},
	{Name: "addends", Usage: "add up `N` words, or a range such as 2-7 (default: 2)"},
	{Name: "repeats", Arity: kind.Switch, Usage: "let an addend occur several times"},
	{Name: "grade", Usage: "keep the sums of grade `N`, or of a range such as 1-2; see explain"},
	{Name: "limit", Usage: "stop at `N` sums"},
}

var errEnoughSums = errors.New("the limit is reached")

func planSums(s *kind.Settings) func(context.Context, kind.Workshop) error {
	const mostAddends = 9_999
	s.FailIf(!s.Has("words"), "generate alphametic needs a word list: --words FILE")
	s.FailIf(s.Text("format") == "svg", "generate alphametic writes plain text only")
	s.Number("seed", 0, 0, math.MaxInt64) // allowed, but the sums come in the order of the words
	limit := s.Number("limit", 0, 1, math.MaxInt64)
	sums := Sums{Addends: readRange(s, "addends", Range{2, 2}, 2, mostAddends), Repeats: s.Has("repeats"), Options: readOptions(s)}
	sums.Grades = readRange(s, "grade", Range{}, 1, steps.Trial)
	return func(ctx context.Context, w kind.Workshop) error {
		err := w.Read(s.Text("words"), func(list string) (err error) {
			sums.Words, err = ReadWords(list, sums.Options.Base)
			return err
		})
		if err != nil {
			return err
		}
		var done, total, found atomic.Int64
		sums.Progress = func(parts, of int) {
			done.Store(int64(parts))
			total.Store(int64(of))
		}
		defer w.ShowProgress(func(elapsed time.Duration) string {
			return fmt.Sprintf("%d of %d results tried%s, %s so far", done.Load(), total.Load(), text.TimeLeft(elapsed, done.Load(), total.Load()), text.Count(found.Load(), "sum"))
		})()
		err = sums.Each(ctx, func(sum *alphametic.Puzzle) error {
			if _, err := fmt.Fprintln(w.Out, sum); err != nil || found.Add(1) != limit {
				return err
			}
			return errEnoughSums
		})
		if err == nil && found.Load() == 0 {
			w.Note("no such sum of these words has exactly one solution")
		}
		if errors.Is(err, errEnoughSums) {
			return nil
		}
		return err
	}
}
