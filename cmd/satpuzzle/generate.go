package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/present"
	"github.com/satpuzzle/satpuzzle/internal/draw"
	"github.com/satpuzzle/satpuzzle/internal/form/source"
	"github.com/satpuzzle/satpuzzle/internal/generate"
	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var generateFormats = []present.Format{present.Plain, present.SVG}

// A generator reads its own flags, and returns the work that they ask for.
type generator struct {
	kind  string
	flags []cli.Flag
	plan  func(*flagReader) func(context.Context, io.Writer) error
}

func generators() []generator {
	return []generator{
		{source.Jigsaw, []cli.Flag{
			valueFlag("size", "jigsaw: `ROWSxCOLUMNS`"),
			valueFlag("letters", "jigsaw: colour the seams with `K` letters; past 26 in all, numbers are used"),
			valueFlag("border-letters", "jigsaw: give the seams along the rim `B` letters of their own"),
			switchFlag("unique", "jigsaw: make a board with one assembly up to rotation"),
		}, planJigsaw},
		{source.Alphametic, append([]cli.Flag{
			valueFlag("words", "alphametic: the word list, a `FILE` or -"),
			valueFlag("addends", "alphametic: add up `N` different words (default: 2)"),
			valueFlag("limit", "alphametic: stop at `N` sums"),
		}, baseFlags()...), planSums},
	}
}

func generateCommand() *cli.Command {
	flags := []cli.Flag{valueFlag("seed", "the same `SEED` gives the same puzzle (default: 1)"), formatFlag(generateFormats), outputFlag()}
	for _, g := range generators() {
		flags = append(flags, g.flags...)
	}
	return &cli.Command{
		Name: "generate", Usage: "make new puzzles", ArgsUsage: "KIND", Flags: flags, Action: runGenerate,
		Description: `Examples:
  satpuzzle generate jigsaw --size 10x10 --letters 18 --seed 7
  satpuzzle generate jigsaw --size 4x5 --letters 8 --unique --format svg -o pieces.svg
  satpuzzle generate alphametic --words planets.txt --addends 3`,
	}
}

func runGenerate(c *cli.Context) error {
	kind, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := &flagReader{Context: c}
	f.failIf(len(args) > 0, "generate takes a kind and flags, but no input")
	var work func(context.Context, io.Writer) error
	for _, g := range generators() {
		for _, flag := range g.flags {
			f.onlyFor(g.kind, kind, flag.Names()[0])
		}
		if g.kind == kind.Name {
			work = g.plan(f)
		}
	}
	if f.failIf(work == nil, "there is no generator for "+kind.Name); f.err != nil {
		return f.err
	}
	out, err := openOutput(c)
	if err != nil {
		return err
	}
	defer out.discard()
	if err := work(c.Context, out); err != nil {
		return err
	}
	return out.commit()
}

func planJigsaw(f *flagReader) func(context.Context, io.Writer) error {
	const mostLetters = 1_000_000
	f.failIf(!f.IsSet("size") || !f.IsSet("letters"), "generate jigsaw needs --size and --letters, as in --size 6x6 --letters 9")
	board := generate.Board{
		Grid: f.size(), Seed: uint64(f.number("seed", 1, 0, math.MaxInt64)),
		Letters: int(f.number("letters", 1, 1, mostLetters)), BorderLetters: int(f.number("border-letters", 0, 1, mostLetters)),
	}
	format := f.format(generateFormats)
	return func(ctx context.Context, out io.Writer) (err error) {
		var p *jigsaw.Puzzle
		if f.Bool("unique") {
			var tried atomic.Int64
			defer showProgress(func(time.Duration) string { return text.Count(tried.Load(), "board") + " tried" })()
			p, err = board.PlantUnique(ctx, func(boards int) { tried.Store(int64(boards)) })
		} else {
			p, err = board.Plant()
		}
		if err != nil {
			return err
		}
		if format == present.SVG {
			return picture.Write(out, draw.Pieces(p))
		}
		_, err = io.WriteString(out, p.String())
		return err
	}
}

var errEnoughSums = errors.New("the limit is reached")

func planSums(f *flagReader) func(context.Context, io.Writer) error {
	const mostAddends = 9_999
	f.failIf(!f.IsSet("words"), "generate alphametic needs a word list: --words FILE")
	f.failIf(f.format(generateFormats) != present.Plain, "generate alphametic writes plain text only")
	f.number("seed", 0, 0, math.MaxInt64) // allowed, but the sums come in the order of the words
	limit := f.limit(true)
	sums := generate.Sums{
		Addends: int(f.number("addends", 2, 2, mostAddends)),
		Options: alphametic.Options{Base: int(f.number("base", 10, 2, 36)), LeadingZeros: f.Bool("leading-zeros")},
	}
	return func(ctx context.Context, out io.Writer) error {
		list, name, err := readText(ctx, f.String("words"), text.MaxBytes)
		if err != nil {
			return err
		}
		if sums.Words, err = generate.ReadWords(list); err != nil {
			return named(name, err)
		}
		var done, found atomic.Int64
		sums.Progress = func(words int) { done.Store(int64(words)) }
		defer showProgress(func(elapsed time.Duration) string {
			total := int64(len(sums.Words))
			return fmt.Sprintf("%d of %d words done%s, %s so far", done.Load(), total, timeLeft(elapsed, done.Load(), total), text.Count(found.Load(), "sum"))
		})()
		err = sums.Each(ctx, func(sum string) error {
			if _, err := fmt.Fprintln(out, sum); err != nil || found.Add(1) != limit {
				return err
			}
			return errEnoughSums
		})
		if err == nil && found.Load() == 0 {
			note("no sum of %d of these words has exactly one solution", sums.Addends)
		}
		if errors.Is(err, errEnoughSums) {
			return nil
		}
		return err
	}
}
