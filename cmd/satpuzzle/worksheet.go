package main

import (
	"cmp"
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
	reader, timeout := f.puzzleReader(k), midend.ReadTimeout(&f.Settings, 0)
	sheet := worksheet.New(&f.Settings)
	f.FailIf(strings.EqualFold(filepath.Ext(f.Text("output")), ".pdf"), "a worksheet is a web page: write it to a .html file, open that in a browser, and print it, on paper or to PDF")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	add := func(puzzle kind.Puzzle) error {
		ctx, cancel := midend.WithTimeout(c.Context, timeout)
		defer cancel()
		return sheet.Add(ctx, puzzle)
	}
	if args := c.Args().Slice(); len(args) > 0 && !isFile(args[0]) {
		var puzzle kind.Puzzle
		if puzzle, err = reader.read(c.Context, args); err == nil {
			err = add(puzzle)
		}
	} else {
		if len(args) > 1 {
			return errOneBatch
		}
		var lines []batchLine
		for line := range reader.batch(c.Context, args) {
			lines = append(lines, line)
			if err := cmp.Or(line.broken, line.Err, named(line.place(), worksheet.CheckCount(len(lines)))); err != nil {
				return err
			}
		}
		for _, line := range lines {
			line.report()
			if err := add(line.Puzzle); err != nil {
				return named(line.place(), err)
			}
		}
	}
	if err == nil {
		err = sheet.Write(out)
	}
	if err != nil {
		return err
	}
	return out.commit()
}
