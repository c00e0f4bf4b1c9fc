package jigsaw

import (
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var sizeFlag = kind.Flag{Name: "size", Usage: "`ROWSxCOLUMNS`, where no file gives the size"}

var puzzleFlags = []kind.Flag{
	sizeFlag,
	{Name: "up-to-rotation", Arity: kind.Switch, Usage: "count turns of the whole board as one"},
}

func newParser(s *kind.Settings) kind.Parser {
	size := readSize(s)
	options := jigsaw.Options{Rows: size.Rows, Cols: size.Cols, UpToRotation: s.Has("up-to-rotation")}
	return func(input string) (kind.Puzzle, error) {
		p, err := jigsaw.Parse(input, options)
		return Of(p), err
	}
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

var generatorFlags = []kind.Flag{
	sizeFlag,
	{Name: "letters", Usage: "colour the seams with `K` letters; past 26 in all, numbers are used"},
	{Name: "border-letters", Usage: "give the seams along the rim `B` letters of their own"},
	{Name: "unique", Arity: kind.Switch, Usage: "make a board with one assembly up to rotation"},
}

func planBoard(s *kind.Settings) func(context.Context, kind.Workshop) error {
	const mostLetters = 1_000_000
	s.FailIf(!s.Has("size") || !s.Has("letters"), "generate jigsaw needs --size and --letters, as in --size 6x6 --letters 9")
	board := Board{
		Grid: readSize(s), Seed: uint64(s.Number("seed", 1, 0, math.MaxInt64)),
		Letters: int(s.Number("letters", 1, 1, mostLetters)), BorderLetters: int(s.Number("border-letters", 0, 1, mostLetters)),
	}
	return func(ctx context.Context, w kind.Workshop) (err error) {
		var p *jigsaw.Puzzle
		if s.Has("unique") {
			var tried atomic.Int64
			defer w.ShowProgress(func(time.Duration) string { return text.Count(tried.Load(), "board") + " tried" })()
			p, err = board.PlantUnique(ctx, func(boards int) { tried.Store(int64(boards)) })
		} else {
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
