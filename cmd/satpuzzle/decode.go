package main

import (
	"context"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/packed"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

func decodeCommand() *cli.Command {
	return &cli.Command{
		Category: formulaCommands, Usage: "turn a SAT solver's output into the puzzle's answer", ArgsUsage: "CNF [RESULT] [flags]",
		Description: `CNF is a formula that encode wrote, which may be compressed. RESULT is a file with what a SAT solver
printed for that formula, or the result file of MiniSat or Glucose. It may hold several models.
Without RESULT, the solver's output is read from standard input.

To decode a formula that you wrote yourself, name its puzzle with --kind and --puzzle, and say what
its variables mean with a map; see 'satpuzzle help audit'. The puzzles' own flags apply only then.

Examples:
$ satpuzzle encode alphametic SEND+MORE=MONEY -o money.cnf
$ cadical money.cnf | satpuzzle decode money.cnf --format plain
Yes
9567+1085=10652

# Decode the result for a formula of your own.
$ cadical mine.cnf | satpuzzle decode mine.cnf --kind alphametic --puzzle SEND+MORE=MONEY`,
		Flags: slices.Concat([]cli.Flag{formatFlag(answerFormats), outputFlag()}, inCategory(ownFormulaFlags,
			valueFlag("kind", "name the `KIND` of puzzle that the formula encodes"),
			fileFlag("puzzle", "give the puzzle that the formula encodes; `INPUT` is a file, or the puzzle itself"), mapFlag(),
		), kindFlags(ofPuzzles)),
		Action: runDecode,
	}
}

// A decoder turns a solver's output for one formula into verified solutions.
type decoder func(ctx context.Context, output io.Reader) (midend.Result, []kind.Solution, error)

// readDecoder checks the flags that describe the formula, and returns a function that reads it.
func (f *flagReader) readDecoder(path string) func(context.Context) (decoder, error) {
	if !f.Has("kind") || !f.Has("puzzle") {
		f.FailIf(f.Has("kind") || f.Has("puzzle"), "--kind and --puzzle must be used together")
		for _, flag := range append(kindFlags(ofPuzzles), mapFlag()) {
			name := flag.Names()[0]
			f.FailIf(f.Has(name) || slices.Contains(f.Off, name),
				"--%s needs --kind and --puzzle; a formula from encode needs none of them, since it stores its puzzle and map", name)
		}
		return func(ctx context.Context) (decoder, error) { return exportDecoder(ctx, path) }
	}
	k, err := catalog.Find(f.Text("kind"))
	if err != nil {
		f.Fail(err)
		return nil
	}
	f.FailIf(f.Text("puzzle") == "", "--puzzle needs a file, or the puzzle itself")
	reader := f.puzzleReader(k)
	return func(ctx context.Context) (decoder, error) {
		puzzle, err := reader.read(ctx, f.Values["puzzle"])
		if err != nil {
			return nil, err
		}
		foreign, err := openForeign(ctx, puzzle, path, f.Values["map"])
		return foreign.Decode, err
	}
}

func exportDecoder(ctx context.Context, path string) (decoder, error) {
	formula, err := readWith(ctx, path, readFormula)
	if err != nil {
		return nil, err
	}
	puzzle, err := catalog.Open(formula)
	return func(ctx context.Context, output io.Reader) (midend.Result, []kind.Solution, error) {
		return midend.Decode(ctx, puzzle, formula, output)
	}, named(path, err)
}

func runDecode(c *cli.Context) error {
	f := readFlags(c)
	format, paths := f.format(answerFormats), append(c.Args().Slice(), "-")
	f.FailIf(c.NArg() < 1 || c.NArg() > 2, "decode needs a formula and, optionally, a solver's result: satpuzzle decode CNF [RESULT]")
	f.oneStandardInput(slices.Concat(paths[:min(2, len(paths))], f.Values["puzzle"], f.Values["map"])...)
	newDecoder := f.readDecoder(paths[0])
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	decode, err := newDecoder(c.Context)
	if err != nil {
		return err
	}
	var solutions []kind.Solution
	result, err := readWith(c.Context, paths[1], func(r io.Reader) (result midend.Result, err error) {
		result, solutions, err = decode(c.Context, r)
		return result, err
	})
	if err != nil {
		return err
	}
	sayNotes("", result.Notes)
	style := out.style(format)
	style.Listing = true
	answer := present.NewAnswer(out, result.Puzzle, style)
	if err := answer.AddAll(solutions); err != nil {
		return err
	}
	return out.finish(answer, result)
}

func readFormula(r io.Reader) (*cnf.Formula, error) {
	content, err := unpacked(r)
	if err != nil {
		return nil, err
	}
	return cnf.ReadDIMACS(content)
}

const maxFormulaBytes = 1 << 30

func unpacked(r io.Reader) (io.Reader, error) {
	content, isPacked, err := packed.Open(r)
	if err == nil && isPacked {
		content = scan.Limited(content, maxFormulaBytes, "a compressed formula, once unpacked")
	}
	return content, err
}
