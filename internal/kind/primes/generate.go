package primes

import (
	"context"
	"math"
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

var generatorOptions = append([]settings.Option{
	{Name: "sum", Label: "Digit sum", Sample: "at random", Usage: "fix the digit `SUM`, or make it any"},
	{Name: "corner", Label: "Corner digit", Sample: "at random", Usage: "fix the corner `DIGIT`, or make it any"},
	{Name: "limit", Label: "Number of puzzles", Sample: "1", Usage: "print `N` puzzles (default: 1)"},
}, options.SquareOptions...)

// candidates lists the puzzles that no counting argument refutes, by ascending sum. It also returns
// one such argument, to report if the list is empty.
func candidates(s *settings.Settings) (open []primes.Puzzle, obstacle string) {
	p := readRules(s)
	choices := func(name string, highest int) (words []string) {
		for n := 1; n <= highest && !s.Has(name); n++ {
			words = append(words, strconv.Itoa(n))
		}
		return append(words, s.Values[name]...)
	}
	for _, sum := range choices("sum", 9*p.Side()) {
		for _, corner := range choices("corner", 9) {
			typed, err := primes.Parse(sum + " " + corner)
			if err != nil {
				s.Fail(note.New("%v takes a number and %v a digit, or either takes any", note.Set("sum"), note.Set("corner")))
				return nil, ""
			}
			if p.Sum, p.Corner = typed.Sum, typed.Corner; p.Obstacle() == "" {
				open = append(open, p)
			}
			// Prefer an obstacle that is caused by the number that the user fixed.
			if obstacle == "" || !s.Has("sum") && p.Sum%3 != 0 && p.Sum%2 == p.Side()%2 {
				obstacle = p.Obstacle()
			}
		}
	}
	return open, obstacle
}

func planSquares(s *settings.Settings) func(context.Context, kind.Workshop) error {
	open, obstacle := candidates(s)
	s.FailIf(open == nil, "no such square exists: %s", obstacle)
	random.Shuffle(random.New(uint64(s.Number("seed", 1, 0, math.MaxInt64))), open)
	limit := s.Number("limit", 1, 1, math.MaxInt64)
	return func(_ context.Context, w kind.Workshop) error {
		for _, p := range open[:min(limit, int64(len(open)))] {
			if err := w.Take(kind.Made{Text: p.String() + "\n", Rules: Of(p).Record().Options}); err != nil {
				return err
			}
		}
		if int64(len(open)) < limit {
			w.Note(note.New("counting leaves only %s", text.Count(len(open), "such puzzle")))
		}
		return nil
	}
}
