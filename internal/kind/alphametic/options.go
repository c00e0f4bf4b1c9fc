package alphametic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// readRange reads N or N-M.
func readRange(s *settings.Settings, name string, fallback Range, lo, hi int) Range {
	if !s.Has(name) {
		return fallback
	}
	low, high, isRange := strings.Cut(strings.ReplaceAll(s.Text(name), "–", "-"), "-")
	if !isRange {
		high = low
	}
	from, lowErr := strconv.Atoi(low)
	to, highErr := strconv.Atoi(high)
	s.FailIf(lowErr != nil || highErr != nil || from < lo || to < from || to > hi,
		"%v takes a number or a range N-M, from %d to %d, not %s", note.Set(name), lo, hi, text.Quote(s.Text(name)))
	return Range{from, to}
}

func readOptions(s *settings.Settings) alphametic.Options {
	return alphametic.Options(options.ReadAlphametic(s))
}

var levelOption = settings.Option{
	Name: "level", Label: "Level", Sample: "any", IsCommon: true, Choices: []string{kind.Easy, kind.Medium, kind.Hard, kind.Fiendish},
	Usage: "print only sums of this `LEVEL` of difficulty: easy, medium, hard or fiendish",
}

var generatorOptions = []settings.Option{
	{
		Name: "words", Label: "Your own words", Sample: "If this is empty, everyday words are used.",
		IsCommon: true, Arity: settings.Document,
		Usage: "take the words from `FILE`, or - for standard input; if each has a value, as in FORTY=40, " +
			"only true sums are tried (default: a list of everyday words)",
	},
	levelOption,
	{
		Name: "addends", Label: "Words to add up", Sample: "2",
		Usage: "add up `N` words, or a range such as 2-7 (default: 2)",
	},
	{
		Name: "repeats", Label: "A word may repeat", Arity: settings.Switch,
		Usage: "allow the same word to be added several times",
	},
	{
		Name: "limit", Label: "Number of puzzles", Sample: "10", IsCommon: true,
		Usage: "stop after `N` sums (default: 10, or no limit with --words)",
	},
}

const maxAddends = 9_999

func planSums(s *settings.Settings) func(context.Context, kind.Workshop) error {
	const fewSums = 3
	if s.Has("length") {
		return planRandomSums(s)
	}
	s.FailIf(s.Has("unplanted"), "%v is for sums of random letters, so it needs %v", note.Set("unplanted"), note.Set("length"))
	var limit int64
	if !s.Has("words") {
		limit = 10
	}
	limit = s.Number("limit", limit, 1, math.MaxInt64)
	sums := Sums{Addends: readRange(s, "addends", Range{2, 2}, 2, maxAddends), Repeats: s.Has("repeats"), Options: readOptions(s)}
	sums.Level = s.Choice(levelOption)
	if s.Has("seed") || !s.Has("words") {
		sums.Shuffle = new(random.New(uint64(s.Number("seed", 1, 0, math.MaxInt64))))
	}
	return func(ctx context.Context, w kind.Workshop) error {
		typed := everydayWords
		if s.Has("words") {
			typed = s.Text("words")
		}
		list, err := ReadWords(typed, sums.Options.Base)
		if err != nil {
			return fmt.Errorf("%s: %w", s.Origins["words"], err)
		}
		if list.Skipped != nil {
			w.Note(list.Remark())
		}
		sums.Words = list.Words
		sums.Progress = func(done, total int) {
			w.Progress(kind.Progress{Done: int64(done), Total: int64(total), Thing: "result"})
		}
		var found int64
		seen := map[string]bool{}
		err = sums.Each(ctx, func(sum *alphametic.Puzzle) error {
			if !s.Has("words") {
				pattern := patternOf(sum)
				if seen[pattern] {
					return nil
				}
				seen[pattern] = true
			}
			found++
			if err := w.Take(kind.Made{Text: sum.String() + "\n", Rules: Of(sum).Rules()}); err != nil || found != limit {
				return err
			}
			return errEnoughSums
		})
		if err == nil && (found < limit || found < fewSums) {
			w.Note(adviceOnFew(s, found))
		}
		if errors.Is(err, errEnoughSums) {
			return nil
		}
		return err
	}
}

func adviceOnFew(s *settings.Settings, found int64) *note.Note {
	advice := note.New("only %s of these words %s exactly one solution",
		text.Count(found, "such sum"), text.Agree(int(found), "has", "have"))
	if found == 0 {
		advice = note.New("no such sum of these words has exactly one solution")
	}
	if s.Has("words") {
		advice = advice.Advise("a longer list gives more sums, especially if its words share letters")
	}
	if s.Has("level") {
		advice = advice.Advise("try another %v, or any", note.Set("level"))
	}
	if !s.Has("addends") {
		advice = advice.Advise("try %v", note.SetTo("addends", "2-3"))
	}
	return advice
}
