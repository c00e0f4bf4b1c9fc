package jigsaw

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func readOptions(s *settings.Settings) jigsaw.Options { return jigsaw.Options(options.ReadJigsaw(s)) }

func newParser(s *settings.Settings) kind.Parser { return parser{readOptions(s), s}.parse }

func addPin(p *jigsaw.Puzzle, typed string) (*jigsaw.Puzzle, error) {
	pin, err := jigsaw.ParsePin(typed)
	if err != nil {
		return nil, err
	}
	pinned, err := p.WithPins(append(slices.Clip(p.Pins()), pin)...)
	if err != nil && typed != pin.String() {
		err = fmt.Errorf("%s: %w", text.Quote(typed), err)
	}
	return pinned, err
}

var generatorOptions = append([]settings.Option{
	{
		Name: "letters", Label: "Number of colours", Sample: "such as 6", IsCommon: true,
		Usage: "use `N` edge colours, which are written as letters, or as numbers if there are more than 26 in all",
	},
	{
		Name: "border-letters", Label: "Further colours along the rim", Sample: "none",
		Usage: "use `N` further colours for the edges where two outer pieces meet",
	},
	{
		Name: "unique", Label: "Only one solution", IsCommon: true, Arity: settings.Switch,
		Usage: "make a board with exactly one solution, apart from rotations of the whole board",
	},
	{
		Name: "unplanted", Label: "Do not plant a solution", Arity: settings.Switch,
		Usage: "do not start from a solution: make random pieces that only a search can show to fit or not",
	},
}, options.BoardOptions...)

func planBoard(s *settings.Settings) func(context.Context, kind.Workshop) error {
	const maxLetters = 1_000_000
	s.FailIf(!s.Has("size") || !s.Has("letters"), "a new board needs a size and a number of letters, as in %v and %v",
		note.SetTo("size", "6x6"), note.SetTo("letters", "9"))
	s.FailIf(s.Has("unique") && s.Has("unplanted"), "%v plants a solution, so it cannot be combined with %v",
		note.Set("unique"), note.Set("unplanted"))
	s.FailIf(s.Has("answer") && s.Has("unplanted"), "%v plants no solution, so there is none for %v to write",
		note.Set("unplanted"), note.Set("answer"))
	board := Board{
		Rules: readOptions(s), Seed: uint64(s.Number("seed", 1, 0, math.MaxInt64)),
		Letters: int(s.Number("letters", 1, 1, maxLetters)), BorderLetters: int(s.Number("border-letters", 0, 1, maxLetters)),
	}
	return func(ctx context.Context, w kind.Workshop) (err error) {
		var p *jigsaw.Puzzle
		var planted jigsaw.Assembly
		switch {
		case s.Has("unique"):
			p, planted, err = board.PlantUnique(ctx, func(boards int) { w.Progress(kind.Progress{Done: int64(boards), Thing: "board"}) })
		case s.Has("unplanted"):
			p, err = board.Unplanted(ctx)
		default:
			p, planted, err = board.Plant()
		}
		if err != nil {
			return err
		}
		made := kind.Made{
			Text: p.String(), Rules: slices.DeleteFunc(Of(p).Record().Options, func(word string) bool { return word == "up-to-rotation" }),
			Answer: p.Format(planted) + "\n", Picture: adapter{p}.drawToCut().Headed(guide.Title, adapter{p}.rules()),
		}
		if p.UpToRotation() {
			made.Counting = "up-to-rotation"
		}
		return w.Take(made)
	}
}
