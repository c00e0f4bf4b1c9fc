package alphametic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var digitFlags = []kind.Flag{
	{Name: "base", Usage: "the number `BASE`, 2 to 36 (default: 10)"},
	{Name: "leading-zeros", Arity: kind.Switch, Usage: "let any word start with 0"},
}

func readOptions(s *kind.Settings) alphametic.Options {
	return alphametic.Options{Base: int(s.Number("base", 10, 2, 36)), LeadingZeros: s.Has("leading-zeros")}
}

var generatorFlags = []kind.Flag{
	{Name: "words", Usage: "the word list, a `FILE` or -"},
	{Name: "addends", Usage: "add up `N` different words (default: 2)"},
	{Name: "limit", Usage: "stop at `N` sums"},
}

var errEnoughSums = errors.New("the limit is reached")

func planSums(s *kind.Settings) func(context.Context, kind.Workshop) error {
	const mostAddends = 9_999
	s.FailIf(!s.Has("words"), "generate alphametic needs a word list: --words FILE")
	s.FailIf(s.Text("format") == "svg", "generate alphametic writes plain text only")
	s.Number("seed", 0, 0, math.MaxInt64) // allowed, but the sums come in the order of the words
	limit := s.Number("limit", 0, 1, math.MaxInt64)
	sums := Sums{Addends: int(s.Number("addends", 2, 2, mostAddends)), Options: readOptions(s)}
	return func(ctx context.Context, w kind.Workshop) error {
		err := w.Read(s.Text("words"), func(list string) (err error) {
			sums.Words, err = ReadWords(list)
			return err
		})
		if err != nil {
			return err
		}
		var done, found atomic.Int64
		sums.Progress = func(words int) { done.Store(int64(words)) }
		defer w.ShowProgress(func(elapsed time.Duration) string {
			total := int64(len(sums.Words))
			return fmt.Sprintf("%d of %d words done%s, %s so far", done.Load(), total, text.TimeLeft(elapsed, done.Load(), total), text.Count(found.Load(), "sum"))
		})()
		err = sums.Each(ctx, func(sum string) error {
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
