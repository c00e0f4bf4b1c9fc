package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var explainFormats = []present.Format{present.Plain, present.JSON}

func explainCommand() *cli.Command {
	return &cli.Command{
		Category: basicCommands, Usage: "explain why a puzzle has no solution, one, or several", ArgsUsage: "KIND [INPUT] [flags]",
		Description: aboutInput + `

If there is no solution, the command looks for the reason, such as clues that contradict each other
or a mistyped edge. If there are several, it shows what they have in common, and clues that would
leave only one. For a sum with one solution, it shows the steps that a person can follow.

Examples:
# Solve a sum step by step, and rate its difficulty.
$ satpuzzle explain alphametic SEND+MORE=MONEY

# Find out why the clue M=2 leaves no solution.
$ satpuzzle explain alphametic 'SEND+MORE=MONEY; M=2'

# See what the three squares have in common.
$ satpuzzle explain primes 11 1

# Find out why pieces 1 and 4 cannot lie side by side.
$ satpuzzle explain jigsaw board.txt --pin 1@r1c1 --pin 4@r1c2`,
		Flags:  slices.Concat([]cli.Flag{formatFlag(explainFormats), timeoutFlag(), outputFlag()}, kindFlags(ofPuzzles), batchFlags()),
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
	e := explainer{kind: k, format: f.format(explainFormats), timeout: midend.ReadTimeout(&f.Settings, 0)}
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	if batch {
		return reader.runBatch(c.Context, args, 1, out, e.answerLine)
	}
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	defer showProgress(func(time.Duration) string { return "reasoning" })()
	reasoning, runErr := e.explain(c.Context, puzzle)
	sayNotes("", reasoning.Notes)
	if runErr != nil && (e.format != present.JSON || reasoning.Status == present.Error) {
		return runErr
	}
	if err := e.write(out, reasoning); err != nil {
		return err
	}
	return cmp.Or(out.commit(), runErr)
}

type explainer struct {
	kind    *kind.Kind
	format  present.Format
	timeout time.Duration
	gap     string // gap is printed before the next puzzle of a batch.
}

func (e *explainer) explain(ctx context.Context, puzzle *kind.Puzzle) (present.Reasoning, error) {
	ctx, cancel := midend.WithTimeout(ctx, e.timeout)
	defer cancel()
	return midend.Explain(ctx, puzzle, wording)
}

func (e *explainer) write(out io.Writer, r present.Reasoning) (err error) {
	switch {
	case e.format == present.JSON:
		present.Unstage(r.Steps)
		return present.WriteJSON(out, r)
	case r.Status == present.Error || r.Status == present.Unknown:
		_, err = fmt.Fprintln(out, r.Status)
	default:
		_, err = fmt.Fprint(out, r)
	}
	return err
}

func (e *explainer) answerLine(ctx context.Context, line batchLine) (a lineAnswer) {
	var reasoning present.Reasoning
	if line.Err != nil {
		reasoning = midend.Unexplained(e.kind, line.Err, wording)
	} else {
		reasoning, a.err = e.explain(ctx, line.Puzzle)
	}
	var printed bytes.Buffer
	a.comment = func() { sayNotes(line.place()+": ", reasoning.Notes) }
	reasoning.Line = line.Number
	if e.format != present.JSON {
		fmt.Fprintf(&printed, "%s# %s\n", e.gap, text.Printable(strings.TrimSpace(line.Text)))
	}
	_ = e.write(&printed, reasoning) // Writing to a buffer cannot fail.
	a.printed, e.gap = printed.Bytes(), "\n"
	return a
}
