package jigsaw

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var boardOptions = []kind.Option{
	{
		Name: "size", Label: "Rows × columns", Sample: "such as 4x3", IsCommon: true,
		Usage: "`ROWSxCOLUMNS`, where no file gives the size, or in place of a header with as many pieces",
	},
	{
		Name: "no-frame", Label: "There is no frame", Arity: kind.Switch,
		Usage: "let the rim show anything; 0 is a colour like the others",
	},
	{
		Name: "no-turn", Label: "Tiles do not turn", Arity: kind.Switch,
		Usage: "keep the pieces as they are written",
	},
	matchOption,
}

var matchOption = kind.Option{
	Name: "match", Label: "Edges meet", Sample: "same", Choices: []string{"same", "opposite"},
	Usage: "`RULE` for edges: same, or opposite for a with A and 3 with -3 (default: same)",
}

var puzzleOptions = append([]kind.Option{
	{
		Name: "up-to-rotation", Label: "Count turns of the whole board as one", Arity: kind.Switch,
		Usage: "count turns of the whole board as one",
	},
	{
		Name: "pin", Label: "Pinned tiles", Sample: "5@r1c1 7@r2c2+90 …", Arity: kind.Repeated,
		Usage: "put a piece in a cell, as in `139@r9c8`, or 139@r9c8+90 with its turn; repeats",
	},
	{
		Name: "edges", Label: "Order of the edges in the text", Sample: "nesw",
		Usage: "the `ORDER` of the edges in the file, such as nswe (default: nesw)",
	},
	{
		Name: "border", Label: "What the text has for the frame", Sample: "0",
		Usage: "the `COLOUR`, a number or a letter, that the file has for the border (default: 0)",
	},
}, boardOptions...)

func readRules(s *kind.Settings) jigsaw.Options {
	size := readSize(s)
	return jigsaw.Options{Rows: size.Rows, Cols: size.Cols, NoFrame: s.Has("no-frame"), NoTurn: s.Has("no-turn"), Opposite: s.Choice(matchOption) == "opposite"}
}

func newParser(s *kind.Settings) kind.Parser {
	options := readRules(s)
	options.UpToRotation, options.Edges = s.Has("up-to-rotation"), s.Text("edges")
	if border := strings.ToLower(s.Text("border")); len(border) == 1 && border >= "a" && border <= "z" {
		options.BorderLetter = rune(border[0])
	} else {
		options.BorderNumber = int(s.Number("border", 0, 0, math.MaxInt32))
	}
	s.FailIf(options.UpToRotation && (options.NoTurn || s.Has("pin")),
		"%v goes with neither %v nor %v, which keep the board from turning", note.Set("up-to-rotation"), note.Set("pin"), note.Set("no-turn"))
	s.FailIf(s.Has("edges") && options.Edges == "", "%v needs an order, such as nswe", note.Set("edges"))
	return parser{options, s}.parse
}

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

func readSize(s *kind.Settings) (board grid.Grid) {
	if !s.Has("size") {
		return board
	}
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(s.Text("size")), "x")
	var rowsErr, colsErr error
	board.Rows, rowsErr = strconv.Atoi(rows)
	board.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil {
		s.Fail(note.New("%v takes ROWSxCOLUMNS, such as 6x12, not %s", note.Set("size"), text.Quote(s.Text("size"))))
	} else if err := board.Check(); err != nil {
		s.Fail(note.New("%v: %w", note.Set("size"), err))
	}
	return board
}

var generatorOptions = append([]kind.Option{
	{
		Name: "letters", Label: "Number of colours", Sample: "such as 6", IsCommon: true,
		Usage: "colour the seams with `K` letters; past 26 in all, numbers are used",
	},
	{
		Name: "border-letters", Label: "Further colours along the rim", Sample: "none",
		Usage: "give the seams along the rim `B` letters of their own",
	},
	{
		Name: "unique", Label: "Only one solution", IsCommon: true, Arity: kind.Switch,
		Usage: "make a board with one assembly, up to rotation",
	},
	{
		Name: "unplanted", Label: "Do not plant a solution", Arity: kind.Switch,
		Usage: "make pieces that pass every counting test, with no assembly planted",
	},
}, boardOptions...)

func planBoard(s *kind.Settings) func(context.Context, kind.Workshop) error {
	const mostLetters = 1_000_000
	s.FailIf(!s.Has("size") || !s.Has("letters"), "a new board needs its size and letters, as in %v and %v", note.SetTo("size", "6x6"), note.SetTo("letters", "9"))
	s.FailIf(s.Has("unique") && s.Has("unplanted"), "%v plants an assembly, so it does not go with %v", note.Set("unique"), note.Set("unplanted"))
	s.FailIf(s.Has("answer") && s.Has("unplanted"), "%v plants no assembly, so there is none for %v", note.Set("unplanted"), note.Set("answer"))
	board := Board{
		Rules: readRules(s), Seed: uint64(s.Number("seed", 1, 0, math.MaxInt64)),
		Letters: int(s.Number("letters", 1, 1, mostLetters)), BorderLetters: int(s.Number("border-letters", 0, 1, mostLetters)),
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
			p, planted, err = board.plant(random.New(board.Seed))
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
