package main

import (
	"io"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/packed"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var encodeFormats = []present.Format{present.DIMACS, present.Text}

func encodeCommand() *cli.Command {
	return &cli.Command{
		Category: formulaCommands, Usage: "write a puzzle as a formula for any SAT solver", ArgsUsage: "KIND [INPUT] [flags]",
		Description: aboutInput + `

The formula is in DIMACS CNF, the format that SAT solvers read. Its comments store the puzzle, so
that decode can turn a solver's output into the answer. They also list the variables that a model
counter should count over. An output file whose name ends in .gz or .xz is compressed.

Examples:
$ satpuzzle encode alphametic SEND+MORE=MONEY -o money.cnf
$ satpuzzle encode alphametic TO+GO=OUT --encoding textbook --format text

$ satpuzzle encode primes 11 1 -o squares.cnf.gz

$ satpuzzle encode jigsaw board.txt --encoding piece-cell --stats -o board.cnf`,
		Flags: append([]cli.Flag{
			encodingFlag(encode.Auto),
			switchFlag("no-comments", "leave out the comments; decode cannot read such a file"),
			flagWithDefault("format", "write the formula in this `FORMAT`: dimacs, or text for its clauses in words", encodeFormats[0]),
			shardFlag(), statsFlag(), outputFlag(),
		}, kindFlags(ofPuzzles)...),
		Action: runEncode,
	}
}

func runEncode(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, export, format := f.puzzleReader(k), midend.ReadExport(k, &f.Settings), f.format(encodeFormats)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	started := time.Now()
	formula, err := export.Of(c.Context, puzzle)
	if err != nil {
		return err
	}
	sayNotes("", formula.Notes)
	encoded := time.Now()
	err = packed.Write(out, f.Text("output"), func(w io.Writer) error {
		if format == present.Text {
			return formula.WriteText(w)
		}
		return formula.WriteDIMACS(w, cnf.WriteOptions{NoComments: f.Has("no-comments")})
	})
	if err != nil {
		return err
	}
	if c.Bool("stats") {
		printFormulaStats(formula, encoded.Sub(started).Seconds(), time.Since(encoded).Seconds())
	}
	return out.commit()
}
