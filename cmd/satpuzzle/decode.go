package main

import (
	"io"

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
		Name: "decode", Usage: "turn a SAT solver's output back into the puzzle's answer", ArgsUsage: "CNF [RESULT]",
		Description: `CNF is a file from encode, compressed or not. RESULT is competition output, or the
result file of MiniSat or Glucose, with any number of models; without it, standard input is read.

Examples:
  cadical money.cnf | satpuzzle decode money.cnf
  minisat board.cnf result.txt; satpuzzle decode board.cnf result.txt`,
		Flags:  []cli.Flag{formatFlag(answerFormats), outputFlag()},
		Action: runDecode,
	}
}

func runDecode(c *cli.Context) error {
	f := readFlags(c)
	format, paths := f.format(answerFormats), append(c.Args().Slice(), "-")
	f.FailIf(c.NArg() < 1 || c.NArg() > 2, "decode takes a CNF file and, optionally, a solver's result")
	f.oneStandardInput(paths[:min(2, len(paths))]...)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	formula, err := readWith(c.Context, paths[0], readFormula)
	if err != nil {
		return err
	}
	puzzle, err := catalog.Open(formula)
	if err != nil {
		return named(paths[0], err)
	}
	var solutions []kind.Solution
	result, err := readWith(c.Context, paths[1], func(r io.Reader) (result midend.Result, err error) {
		result, solutions, err = midend.Decode(c.Context, puzzle, formula, r)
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
