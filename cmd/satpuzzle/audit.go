package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

var auditFormats = []present.Format{present.Plain, present.JSON}

func auditCommand() *cli.Command {
	return &cli.Command{
		Category: formulaCommands, Usage: "find bugs in your own formula, encoder or puzzle-solving program",
		ArgsUsage: "KIND [INPUT] --cnf FILE [--map FILE] [flags]\n" +
			"KIND [INPUT...] --encoder COMMAND [flags]\n" +
			"KIND [INPUT...] --program COMMAND [flags]",
		Description: `With --cnf, the command checks that your formula has exactly the solutions of the puzzle in INPUT,
which is a file or the puzzle itself. It prints "faithful" if so. Otherwise it shows a wrong
solution that the formula allows, or a right one that it excludes, and exits with code 1.

A map tells the audit what your variables mean. It is a separate file, or is in the formula's
comments. Each line has a variable's number and what is true when that variable is true:

  7 S=9          the letter S is the digit 9
  7 r2c3=5       the cell in row 2, column 3 has the digit 5
  7 4@r1c2+90    piece 4 lies in row 1, column 2, rotated clockwise by 90 degrees

With --encoder or --program, your command is run on each puzzle of a built-in test suite, or on the
puzzles that you give. It reads one puzzle from standard input. An encoder must print a DIMACS
formula with the map in its comments. A program must print the answer, as solve --format plain does.

Examples:
# Check a formula that has its map in its comments.
$ satpuzzle audit alphametic SEND+MORE=MONEY --cnf mine.cnf

# Test an encoder on the built-in suite.
$ satpuzzle audit jigsaw --encoder ./my-encoder

# Test a program on two puzzles.
$ satpuzzle audit primes '11 1' '23 7' --program ./my-program`,
		Flags: slices.Concat([]cli.Flag{
			repeatedFlag("cnf", "audit the DIMACS formula in `FILE`, or every .cnf file in a folder"), mapsFlag(),
			repeatedFlag("encoder", "audit the `COMMAND`, which turns a puzzle into a formula"),
			repeatedFlag("program", "audit the `COMMAND`, which solves a puzzle"),
			filesFlag(), formatFlag(auditFormats), outputFlag(),
			valueFlag("timeout", "give up on a formula, or on one run of your command, after this `TIME` (default: 1m)"),
		}, kindFlags(ofSuites), kindFlags(ofPuzzles), batchFlags()),
		Action: runAudit,
	}
}

func filesFlag() cli.Flag {
	return valueFlag("files", "let your command read and write the files `IN,OUT`, such as prime3.in,prime3.out, "+
		"instead of standard input and output")
}

func runAudit(c *cli.Context) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	hasFormula := f.Has("cnf") || f.Has("map")
	switch {
	case f.Has("program"):
		f.FailIf(hasFormula || f.Has("encoder"), "--program cannot be combined with --encoder, --cnf or --map; audit them separately")
		return auditCommands(f, k, args, kind.Program, markProgram, present.ProgramSummary)
	case f.Has("encoder"):
		f.FailIf(hasFormula, encoderHasFormula)
		return auditCommands(f, k, args, kind.Encoder, markEncoder, present.EncoderSummary)
	}
	f.FailIf(f.Has("batch") || f.Has("addends") || f.Has("files"), "--batch, --addends and --files need --encoder or --program")
	return auditFormulas(f, k, args)
}

// auditFormulas audits the files of --cnf against one puzzle. A single file gets a full report, and several get a row each.
func auditFormulas(f *flagReader, k *kind.Kind, args []string) error {
	c, reader, format := f.c, f.puzzleReader(k), f.format(auditFormats)
	timeout, maps := midend.ReadTimeout(&f.Settings, midend.AuditTimeout), f.Values["map"]
	f.FailIf(!f.Has("cnf"), "audit needs something to test: --cnf FILE, --encoder COMMAND or --program COMMAND")
	formulas := f.formulaFiles(args)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	a := auditor{puzzle: puzzle, timeout: timeout}
	if a.maps, err = readMaps(c.Context, maps); err != nil {
		return err
	}
	defer showProgress(func(time.Duration) string { return "auditing" })()
	width, code := 0, exitAnswer
	for _, path := range formulas {
		width = max(width, text.Width(text.Printable(path)))
	}
	for i, path := range formulas {
		verdict, runErr := a.audit(c.Context, path, i)
		if verdict.Note != "" {
			say("%s: %s", path, verdict.Note)
		}
		switch isAlone := slices.Equal(formulas, f.Values["cnf"][:1]); {
		case c.Err() != nil || isAlone && (verdict.Status == present.Error || verdict.Status == present.Unknown && format != present.JSON):
			return runErr
		case format == present.JSON:
			err = present.WriteJSON(out, verdict)
		case isAlone:
			_, err = fmt.Fprint(out, verdict)
		default:
			_, err = fmt.Fprintf(out, "%s  %s\n", text.Pad(text.Printable(path), width), verdict.Row())
		}
		if err != nil {
			return err
		}
		if verdict.Status == present.Unfaithful {
			if runErr != nil {
				say("%s: the time ran out, so the formula may have more bugs than this", path)
			}
			runErr = exitRejected
		}
		code = graverForAudits(code, codeOf(runErr))
	}
	return cmp.Or(out.commit(), error(code))
}

// graverForAudits picks the exit code of many results. An error outranks a finding, which outranks a timeout.
func graverForAudits(a, b exitCode) exitCode {
	gravest := []exitCode{exitBadInput, exitFailed, exitRejected, exitUndecided, exitAnswer}
	return gravest[min(slices.Index(gravest, a), slices.Index(gravest, b))]
}

type auditor struct {
	puzzle  *kind.Puzzle
	timeout time.Duration
	maps    []mapFile
}

func (a *auditor) audit(ctx context.Context, path string, index int) (present.Audit, error) {
	ctx, cancel := midend.WithTimeout(ctx, a.timeout)
	defer cancel()
	verdict, err := readSubmission(ctx, path, mapFor(a.maps, index), func(s midend.Submission) (audit.Verdict, error) {
		return midend.Audit(ctx, a.puzzle, s)
	})
	reason := ""
	if err != nil {
		reason = strings.TrimPrefix(describe(err), path+": ")
	}
	return present.AuditOf(a.puzzle.Kind.Name, path, verdict, err, reason), err
}
