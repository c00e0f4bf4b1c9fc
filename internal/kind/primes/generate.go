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
	{Name: "sum", Label: "Digit sum", Sample: "at random", Usage: "use this digit `SUM`, a number or \"any\" (default: random)"},
	{Name: "corner", Label: "Corner digit", Sample: "at random", Usage: "use this top left `DIGIT`, or \"any\" (default: random)"},
	{Name: "limit", Label: "Number of puzzles", Sample: "1", Usage: "print `N` puzzles (default: 1)"},
}, options.SquareOptions...)

// candidates lists the puzzles that the settings allow, by ascending sum. It separates those that a
// counting argument refutes from those that it leaves open.
func candidates(s *settings.Settings) (open, refuted []primes.Puzzle) {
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
				s.Fail(note.New("%v takes a number or the word any, and %v takes a digit or the word any",
					note.Set("sum"), note.Set("corner")))
				return nil, nil
			}
			if p.Sum, p.Corner = typed.Sum, typed.Corner; p.Obstacle() == "" {
				open = append(open, p)
			} else {
				refuted = append(refuted, p)
			}
		}
	}
	return open, refuted
}

// planSquares is the generator's Plan. It prints the candidates in the order of the seed.
func planSquares(s *settings.Settings) func(context.Context, kind.Workshop) error {
	puzzles, refuted := candidates(s)
	if puzzles == nil { // An input with no square is still of use, as a test.
		puzzles = refuted
	}
	random.Shuffle(random.New(uint64(s.Number("seed", 1, 0, math.MaxInt64))), puzzles)
	limit := s.Number("limit", 1, 1, math.MaxInt64)
	return func(_ context.Context, w kind.Workshop) error {
		if obstacle := puzzles[0].Obstacle(); obstacle != "" {
			w.Note(note.New("no puzzle with these options has a solution; for %v, %s", puzzles[0], obstacle))
		}
		for _, p := range puzzles[:min(limit, int64(len(puzzles)))] {
			if err := w.Take(kind.Made{Text: p.String() + "\n", Rules: Of(p).Record().Options}); err != nil {
				return err
			}
		}
		if int64(len(puzzles)) < limit {
			w.Note(note.New("the options leave only %s", text.Count(len(puzzles), "such puzzle")))
		}
		return nil
	}
}
