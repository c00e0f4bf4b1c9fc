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
		Usage:     "say whether anyone's formula, encoder or program is right",
		ArgsUsage: "KIND [INPUT] --cnf FILE | --encoder COMMAND | --program COMMAND",
		Description: `With --cnf, it prints "faithful", or exits 1 with a model that is no solution or a solution that
the formula excludes. The map says what variables mean, in lines such as "7 S=9", "7 r2c3=5" or
"7 4@r1c2+90". Without --map, the formula's comments hold such lines.

An encoder or a program is run on each puzzle of a built-in test suite, or on the puzzles that you
give. It reads one puzzle. An encoder prints DIMACS with the map in its comments. A program prints
the contest's answer, which is judged as check does.

Examples:
  satpuzzle audit alphametic SEND+MORE=MONEY --cnf mine.cnf --map mine.map
  satpuzzle audit jigsaw board.txt --cnf class/ --timeout 1m
  satpuzzle audit alphametic --encoder 'python3 student.py'
  satpuzzle audit primes --program ./prime3 --files prime3.in,prime3.out`,
		Flags: slices.Concat([]cli.Flag{
			&cli.StringSliceFlag{Name: "cnf", Usage: "a DIMACS `FILE`, or a folder of .cnf files; repeat it for a class", TakesFile: true},
			&cli.StringSliceFlag{Name: "map", Usage: "the map `FILE` for all the formulas; or repeat it, once for each", TakesFile: true},
			&cli.StringSliceFlag{Name: "encoder", Usage: "a `COMMAND` line that turns a puzzle into DIMACS; repeat it for a class"},
			&cli.StringSliceFlag{Name: "program", Usage: "a `COMMAND` line that solves a puzzle; repeat it for a class"},
			filesFlag(), switchFlag("batch", "INPUT holds one alphametic or primes puzzle a line, for the encoders or programs"),
			formatFlag(auditFormats), valueFlag("timeout", "give up on a formula or a run after this `TIME` (default: 1m)"), outputFlag(),
		}, kindFlags(ofSuites), kindFlags(ofPuzzles)),
		Action: runAudit,
	}
}

func filesFlag() cli.Flag {
	return valueFlag("files", "your program reads and writes the files `IN,OUT`, such as prime3.in,prime3.out, in a temporary folder")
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
		f.FailIf(hasFormula || f.Has("encoder"), "a --program prints no formula, so audit it apart from --encoder, --cnf and --map")
		return auditCommands(f, k, args, kind.Program, markProgram, present.ProgramSummary)
	case f.Has("encoder"):
		f.FailIf(hasFormula, "an --encoder prints its own formula and map, so it goes with neither --cnf nor --map")
		return auditCommands(f, k, args, kind.Encoder, markEncoder, present.EncoderSummary)
	}
	f.FailIf(f.Has("batch") || f.Has("addends") || f.Has("files"), "--batch, --addends and --files are for an --encoder or a --program")
	return auditFormulas(f, k, args)
}

// auditFormulas audits the files of --cnf against one puzzle. A single file gets a full report, and several get a row each.
func auditFormulas(f *flagReader, k *kind.Kind, args []string) error {
	c, reader, format := f.c, f.puzzleReader(k), f.format(auditFormats)
	timeout, maps := midend.ReadTimeout(&f.Settings, midend.AuditTimeout), f.Values["map"]
	f.FailIf(!f.Has("cnf"), "audit needs a formula or a program: --cnf FILE, --encoder COMMAND or --program COMMAND")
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
				say("%s: the time ran out, so there may be more to find", path)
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
