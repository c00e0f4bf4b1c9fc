package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var explainFormats = []present.Format{present.Plain, present.JSON}

func explainCommand() *cli.Command {
	return &cli.Command{
		Name: "explain", Usage: "say why a puzzle has no solution, one or several", ArgsUsage: "KIND [INPUT]",
		Description: `A sum with one solution gets steps and a grade. With no solution there is a
conflict or a reason, and with several what they share and clues that leave one.

Examples:
  satpuzzle explain alphametic SEND+MORE=MONEY
  satpuzzle explain alphametic 'SEND+MORE=MONEY; M=2'
  satpuzzle explain jigsaw board.txt --pin 5@r1c1 --format json`,
		Flags:  append([]cli.Flag{formatFlag(explainFormats), batchFlag(), timeoutFlag(), outputFlag()}, kindFlags(ofPuzzles)...),
		Action: runExplain,
	}
}

func runExplain(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader, batch := f.puzzleReader(k), f.batch(k)
	e := explainer{kind: k, format: f.format(explainFormats), timeout: f.timeout(0)}
	if e.out, err = f.openOutput(); err != nil {
		return err
	}
	defer e.out.discard()
	defer showProgress(func(time.Duration) string { return "reasoning" })()
	if batch {
		return e.batch(c.Context, reader, args)
	}
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	reasoning, fault := e.explain(c.Context, puzzle)
	if fault != nil && (e.format != present.JSON || reasoning.Status == present.Error) {
		return fault
	}
	if err := e.write(reasoning); err != nil {
		return err
	}
	return cmp.Or(e.out.commit(), fault)
}

type explainer struct {
	kind    *kind.Kind
	format  present.Format
	timeout time.Duration
	out     *output
}

func (e explainer) explain(ctx context.Context, puzzle kind.Puzzle) (present.Reasoning, error) {
	ctx, cancel := withTimeout(ctx, e.timeout)
	defer cancel()
	explanation, err := reason.Explain(ctx, puzzle)
	if err != nil {
		return e.failure(err), err
	}
	return present.ReasoningOf(puzzle, explanation), nil
}

func (e explainer) failure(err error) present.Reasoning {
	return present.Reasoning{Kind: e.kind.Name, Status: present.StatusOf(search.Outcome{}, err), Reason: describe(err)}
}

func (e explainer) write(r present.Reasoning) (err error) {
	switch {
	case e.format == present.JSON:
		return present.WriteJSON(e.out, r)
	case r.Status == present.Error || r.Status == present.Unknown:
		_, err = fmt.Fprintln(e.out, r.Status)
	default:
		_, err = fmt.Fprint(e.out, r)
	}
	return err
}

func (e explainer) batch(ctx context.Context, reader puzzleReader, args []string) error {
	worst, gap := exitAnswer, ""
	err := reader.eachLine(ctx, args, func(line batchLine) error {
		var reasoning present.Reasoning
		fault := line.err
		if fault != nil {
			reasoning = e.failure(fault)
		} else {
			reasoning, fault = e.explain(ctx, line.puzzle)
			fault = named(line.place(), fault)
		}
		if worst, reasoning.Line = graver(worst, codeOf(fault)), line.Number; fault != nil && ctx.Err() == nil {
			note("%s", describe(fault))
		}
		if e.format != present.JSON {
			if _, err := fmt.Fprintf(e.out, "%s# %s\n", gap, text.Printable(strings.TrimSpace(line.Text))); err != nil {
				return err
			}
		}
		gap = "\n"
		return e.write(reasoning)
	})
	if err != nil {
		return err
	}
	return cmp.Or[error](e.out.commit(), worst)
}
