package jigsaw

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var boardFlags = []kind.Flag{
	{Name: "size", Usage: "`ROWSxCOLUMNS`, where no file gives the size"},
	{Name: "no-frame", Arity: kind.Switch, Usage: "let the rim show anything; 0 is a colour like the others"},
	{Name: "no-turn", Arity: kind.Switch, Usage: "keep the pieces as they are written"},
	{Name: "match", Usage: "`RULE` for edges: same, or opposite for a with A and 3 with -3 (default: same)"},
}

var puzzleFlags = append([]kind.Flag{
	{Name: "up-to-rotation", Arity: kind.Switch, Usage: "count turns of the whole board as one"},
	{Name: "pin", Arity: kind.Repeated, Usage: "put a piece in a cell, as in `139@r9c8`, or 139@r9c8+90 with its turn; repeats"},
	{Name: "edges", Usage: "the `ORDER` of the edges in the file, such as nswe (default: nesw)"},
	{Name: "border", Usage: "the colour `NUMBER` that the file has for the border (default: 0)"},
}, boardFlags...)

func readRules(s *kind.Settings) jigsaw.Options {
	size := readSize(s)
	s.FailIf(s.Has("match") && s.Text("match") != "same" && s.Text("match") != "opposite", "--match takes same or opposite, not "+text.Quote(s.Text("match")))
	return jigsaw.Options{Rows: size.Rows, Cols: size.Cols, NoFrame: s.Has("no-frame"), NoTurn: s.Has("no-turn"), Opposite: s.Text("match") == "opposite"}
}

func newParser(s *kind.Settings) kind.Parser {
	options := readRules(s)
	options.UpToRotation, options.Edges, options.BorderNumber = s.Has("up-to-rotation"), s.Text("edges"), int(s.Number("border", 0, 0, math.MaxInt32))
	s.FailIf(options.UpToRotation && (options.NoTurn || s.Has("pin")), "--up-to-rotation goes with neither --pin nor --no-turn, which keep the board from turning")
	s.FailIf(s.Has("edges") && options.Edges == "", "--edges needs an order, such as nswe")
	return func(input string) (kind.Puzzle, error) {
		p, err := jigsaw.Parse(input, options)
		for _, typed := range s.Values["pin"] {
			if err == nil {
				p, err = addPin(p, typed)
			}
		}
		return adapter{Puzzle: p, isDefaultReading: !s.Has("edges") && !s.Has("border")}, err
	}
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
		s.Fail(fmt.Errorf("--size takes ROWSxCOLUMNS, such as 6x12, not %s", text.Quote(s.Text("size"))))
	} else if err := board.Check(); err != nil {
		s.Fail(fmt.Errorf("--size: %w", err))
	}
	return board
}

var generatorFlags = append([]kind.Flag{
	{Name: "letters", Usage: "colour the seams with `K` letters; past 26 in all, numbers are used"},
	{Name: "border-letters", Usage: "give the seams along the rim `B` letters of their own"},
	{Name: "unique", Arity: kind.Switch, Usage: "make a board with one assembly, up to rotation"},
	{Name: "unplanted", Arity: kind.Switch, Usage: "make pieces that pass every counting test, with no assembly planted"},
}, boardFlags...)

func planBoard(s *kind.Settings) func(context.Context, kind.Workshop) error {
	const mostLetters = 1_000_000
	s.FailIf(!s.Has("size") || !s.Has("letters"), "generate jigsaw needs --size and --letters, as in --size 6x6 --letters 9")
	s.FailIf(s.Has("unique") && s.Has("unplanted"), "--unique plants an assembly, so it does not go with --unplanted")
	board := Board{
		Rules: readRules(s), Seed: uint64(s.Number("seed", 1, 0, math.MaxInt64)),
		Letters: int(s.Number("letters", 1, 1, mostLetters)), BorderLetters: int(s.Number("border-letters", 0, 1, mostLetters)),
	}
	return func(ctx context.Context, w kind.Workshop) (err error) {
		var p *jigsaw.Puzzle
		switch {
		case s.Has("unique"):
			var tried atomic.Int64
			defer w.ShowProgress(func(time.Duration) string { return text.Count(tried.Load(), "board") + " tried" })()
			p, err = board.PlantUnique(ctx, func(boards int) { tried.Store(int64(boards)) })
		case s.Has("unplanted"):
			p, err = board.Unplanted(ctx)
		default:
			p, err = board.Plant()
		}
		if err != nil {
			return err
		}
		if s.Text("format") == "svg" {
			return picture.Write(w.Out, drawLoosePieces(p))
		}
		_, err = io.WriteString(w.Out, p.String())
		return err
	}
}
