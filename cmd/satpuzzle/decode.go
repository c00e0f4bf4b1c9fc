package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/present"
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/search"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/sat"
)

func decodeCommand() *cli.Command {
	return &cli.Command{
		Name: "decode", Usage: "turn a SAT solver's output back into the puzzle's answer", ArgsUsage: "CNF [RESULT]",
		Description: `CNF is a file from encode. RESULT is competition output or MiniSat's result
file, with any number of models; without it, standard input is read.

Examples:
  cadical money.cnf | satpuzzle decode money.cnf
  minisat board.cnf result.txt; satpuzzle decode board.cnf result.txt`,
		Flags:  []cli.Flag{formatFlag(answerFormats), outputFlag()},
		Action: runDecode,
	}
}

func runDecode(c *cli.Context) error {
	f := &flagReader{Context: c}
	format, paths := f.format(answerFormats), append(c.Args().Slice(), "-")
	f.failIf(c.NArg() < 1 || c.NArg() > 2, "decode takes a CNF file and, optionally, a solver's result")
	f.failIf(c.NArg() > 0 && paths[0] == "-" && paths[1] == "-", "only one of the CNF and the result can be standard input")
	if f.err != nil {
		return f.err
	}
	out, err := openOutput(c)
	if err != nil {
		return err
	}
	defer out.discard()
	stored, err := readWith(c.Context, paths[0], readExport)
	if err != nil {
		return err
	}
	result, err := readWith(c.Context, paths[1], func(r io.Reader) (cnf.Result, error) { return cnf.ReadResult(r, stored.formula) })
	if errors.Is(err, cnf.ErrBadModel) {
		return fmt.Errorf("%w: %w", sat.ErrFailed, err)
	} else if err != nil {
		return err
	}
	style := out.style(format)
	style.Listing = true
	answer := present.NewAnswer(out, stored.puzzle, style)
	outcome, err := stored.interpret(result, answer)
	return out.finish(answer, reportOf(stored.puzzle, outcome, err), err)
}

// readWith reads a file of any size with the given reader.
func readWith[T any](ctx context.Context, path string, read func(io.Reader) (T, error)) (value T, err error) {
	in, err := openInput(ctx, path)
	if err != nil {
		return value, err
	}
	defer in.close()
	value, err = read(text.Decode(in))
	return value, named(in.name, err)
}

// An export is what encode wrote.
type export struct {
	formula *cnf.Formula
	puzzle  catalog.Puzzle
	decode  func(cnf.Model) (catalog.Solution, error)
}

func readExport(r io.Reader) (e export, err error) {
	if e.formula, err = cnf.ReadDIMACS(r); err != nil {
		return e, err
	}
	from := e.formula.Source
	if from.Kind == "" {
		return e, errors.New("it holds no puzzle: decode needs a file from satpuzzle encode, with its comments")
	}
	if e.puzzle, err = (catalog.Record{Kind: from.Kind, Text: from.Text, Options: from.Options}).Parse(); err != nil {
		return e, fmt.Errorf("the stored puzzle: %w", err)
	}
	e.decode, err = e.puzzle.Decoder(e.formula)
	return e, err
}

// interpret verifies every model before the answer gets any.
func (e export) interpret(result cnf.Result, answer *present.Answer) (outcome search.Outcome, err error) {
	shard := e.formula.Source.Shard
	switch {
	case result.Verdict == cnf.Unsatisfiable && shard != "":
		return outcome, fmt.Errorf("%w: shard %s has no solution, but other shards may", sat.ErrUndecided, shard)
	case result.Verdict == cnf.Unsatisfiable && e.puzzle.Obstacle() != "":
		note("no solution: %s", e.puzzle.Obstacle())
		fallthrough
	case result.Verdict == cnf.Unsatisfiable:
		note("%s", solversWord)
		return search.Outcome{Complete: true}, nil
	case result.Verdict != cnf.Satisfiable:
		return outcome, fmt.Errorf("%w: the solver reached no verdict", sat.ErrUndecided)
	}
	solutions, err := e.distinctSolutions(result.Models)
	if err != nil {
		return outcome, err
	}
	outcome = search.Outcome{Count: int64(len(solutions)), Complete: result.Complete && shard == ""}
	switch {
	case shard != "":
		note("the list may be incomplete: the formula covers only shard %s", shard)
	case !result.Complete:
		note("the list may be incomplete: the solver did not say that it found every model")
	}
	return outcome, addAll(answer, solutions)
}

func (e export) distinctSolutions(models []cnf.Model) (solutions []catalog.Solution, err error) {
	seen := map[string]bool{}
	for i, model := range models {
		if err := e.formula.Check(model); err != nil {
			return nil, fmt.Errorf("%w: model %d: %w", sat.ErrFailed, i+1, err)
		}
		solution, err := e.decode(model)
		if err != nil {
			return nil, err
		}
		if key := e.puzzle.Text(solution); !seen[key] {
			seen[key], solutions = true, append(solutions, solution)
		}
	}
	return solutions, nil
}

func addAll(answer *present.Answer, solutions []catalog.Solution) error {
	for _, solution := range solutions {
		if err := answer.Add(solution); err != nil {
			return err
		}
	}
	return nil
}
