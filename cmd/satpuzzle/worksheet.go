package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/worksheet"
)

func worksheetCommand() *cli.Command {
	return &cli.Command{
		Category: makingCommands, Usage: "make a web page of puzzles to print and hand out", ArgsUsage: "[KIND] [INPUT] [flags]",
		Description: aboutInput + `

The page has the puzzles, and then an answer key. Sums get room to work in: put one on each line of
the input, each with exactly one solution. A jigsaw is printed as pieces to cut out. If KIND is left
out, it is alphametic. There is no worksheet for prime squares.

Examples:
$ satpuzzle generate alphametic --level easy --limit 6 | satpuzzle worksheet -o sheet.html

$ satpuzzle worksheet jigsaw board.txt -o pieces.html`,
		Flags: slices.Concat([]cli.Flag{timeoutFlag(), outputFlag()}, flagsOf(worksheet.Options), perKind(func(k *kind.Kind) []cli.Flag {
			return onlyIf(k.Guide.ToMake != "", flagsOf(k.Options)...)
		})),
		Action: runWorksheet,
	}
}

func runWorksheet(c *cli.Context) error {
	k, kindErr := catalog.Find(c.Args().First())
	if kindErr == nil && !isFile(c.Args().First()) {
		return writeWorksheet(c, k, c.Args().Tail())
	}
	err := writeWorksheet(c, catalog.ForWorksheets, c.Args().Slice())
	if codeOf(err) != exitBadInput {
		return err
	}
	switch guess := guessKind(c); {
	case c.NArg() <= 2 && hasMisspelledKind(c): // More words than that are probably a sum.
		return kindErr
	case guess != nil && guess != catalog.ForWorksheets:
		return missingKind(c, guess)
	}
	return err
}

func writeWorksheet(c *cli.Context, k *kind.Kind, args []string) error {
	f := readFlags(c)
	reader, sheet := f.puzzleReader(k), worksheet.New(&f.Settings)
	f.FailIf(strings.EqualFold(filepath.Ext(f.Text("output")), ".pdf"),
		"a worksheet is a web page: write it to a .html file, open that in a browser, and print it, on paper or to PDF")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	if err := reader.fill(c.Context, sheet, args); err != nil {
		return err
	}
	if err := sheet.Write(out); err != nil {
		return err
	}
	return out.commit()
}

// fill adds to the sheet the puzzle on the command line, or those of a file.
func (r puzzleReader) fill(ctx context.Context, sheet *worksheet.Sheet, args []string) error {
	if !r.Kind.OneLine || len(args) > 0 && !isFile(args[0]) {
		puzzle, err := r.read(ctx, args)
		if err != nil {
			return err
		}
		return sheet.Add(ctx, puzzle)
	}
	if len(args) > 1 {
		return errOneBatch
	}
	in, err := openInput(ctx, append(args, "-")[0])
	if err != nil {
		return err
	}
	defer in.close()
	return named(in.name, sheet.AddLines(ctx, r.Lines(ctx, in), func(line midend.Line) error {
		sayNotes(batchLine{Line: line, source: in.name}.place()+": ", line.Notes)
		return line.Err
	}))
}
