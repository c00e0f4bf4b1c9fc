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
	k := catalog.ForWorksheets
	return &cli.Command{
		Name: "worksheet", Usage: "turn alphametics, one a line, into an HTML page for printing", ArgsUsage: "[INPUT]",
		Description: `The page has the puzzles with room to work, and then a key with their lines.
Each puzzle must have exactly one solution.

Example:
  satpuzzle generate alphametic --level easy --limit 6 | satpuzzle worksheet -o sheet.html`,
		Flags:  append([]cli.Flag{timeoutFlag(), outputFlag()}, flagsOf(slices.Concat(worksheet.Options, k.Options), "")...),
		Action: func(c *cli.Context) error { return runWorksheet(c, k) },
	}
}

func runWorksheet(c *cli.Context, k *kind.Kind) error {
	f := readFlags(c)
	reader, sheet := f.puzzleReader(k), worksheet.New(&f.Settings)
	f.FailIf(strings.EqualFold(filepath.Ext(f.Text("output")), ".pdf"), "a worksheet is a web page: write it to a .html file, open that in a browser, and print it, on paper or to PDF")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	if err := reader.fill(c.Context, sheet, c.Args().Slice()); err != nil {
		return err
	}
	if err := sheet.Write(out); err != nil {
		return err
	}
	return out.commit()
}

// fill takes a puzzle on the command line, or a file of them.
func (r puzzleReader) fill(ctx context.Context, sheet *worksheet.Sheet, args []string) error {
	if len(args) > 0 && !isFile(args[0]) {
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
