package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// maxTimeouts ends the suite early for a command that hangs.
const maxTimeouts = 3

// A marker runs one command on one puzzle. It returns a row of the report, and the exit code that
// this row alone would give.
type marker[Row any] func(context.Context, *kind.Puzzle, midend.UserCommand, time.Duration) (Row, exitCode)

// auditCommands runs each of the user's encoders or programs on each puzzle. The flag that names
// them has the name of their role. The summary function words one command's rows for people.
func auditCommands[Row any](
	f *flagReader, k *kind.Kind, args []string, role kind.Role, mark marker[Row], summary func(rows []Row, puzzles int) string,
) error {
	ctx, reader, format, batch := f.c.Context, f.puzzleReader(k), f.format(auditFormats), f.batch(k)
	timeout, files := midend.ReadTimeout(&f.Settings, midend.AuditTimeout), midend.ReadFiles(&f.Settings)
	suite, usesSuite := midend.ReadSuite(k, &f.Settings, role), len(args) == 0 && !batch
	f.FailIf(f.Has("addends") && !usesSuite,
		"--addends chooses from the built-in test suite, so it cannot be used with puzzles of your own")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	var puzzles []*kind.Puzzle
	if usesSuite {
		puzzles, err = reader.openSuite(ctx, suite)
	} else {
		puzzles, err = reader.puzzlesToMark(ctx, args, batch)
	}
	if err != nil {
		return err
	}
	midend.SmallestFirst(puzzles)
	defer showProgress(func(time.Duration) string { return "auditing" })()
	code := exitAnswer
	for i, line := range f.Values[string(role)] {
		var rows []Row
		timeouts := 0
		for at, p := range puzzles {
			if timeouts == maxTimeouts {
				say("%s: the time ran out on %d puzzles, so the last %d were not tried", line, timeouts, len(puzzles)-at)
				break
			}
			row, own := mark(ctx, p, midend.UserCommand{Line: line, Files: files}, timeout)
			if own == exitUndecided && usesSuite {
				timeouts++
			}
			rows, code, err = append(rows, row), graverForAudits(code, own), ctx.Err()
			if err == nil && format == present.JSON {
				err = present.WriteJSON(out, row)
			}
			if err != nil {
				return err
			}
		}
		if format != present.JSON {
			if _, err := fmt.Fprint(out, strings.Repeat("\n", min(i, 1)), summary(rows, len(puzzles))); err != nil {
				return err
			}
		}
	}
	return cmp.Or(out.commit(), error(code))
}

func (r puzzleReader) openSuite(ctx context.Context, suite []string) (puzzles []*kind.Puzzle, _ error) {
	for _, typed := range suite {
		p, _, err := r.Open(ctx, typed)
		if err != nil {
			return nil, fmt.Errorf("the test suite's puzzle %s is not valid with these options: %w", text.Quote(typed), err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// puzzlesToMark reads all the given puzzles before any command runs, so that a bad one costs no time.
func (r puzzleReader) puzzlesToMark(ctx context.Context, args []string, batch bool) (puzzles []*kind.Puzzle, _ error) {
	inputs, err := r.compareInputs(ctx, args, batch)
	if err != nil {
		return nil, err
	}
	for input := range inputs.each {
		if input.Err != nil {
			return nil, exitBadInput
		}
		puzzles = append(puzzles, input.Puzzle)
	}
	if puzzles == nil {
		return nil, errors.New("there is no puzzle to audit")
	}
	return puzzles, nil
}

// markEncoder gives the encoder's run and the audit of its formula one timeout between them.
func markEncoder(ctx context.Context, p *kind.Puzzle, c midend.UserCommand, timeout time.Duration) (present.Audit, exitCode) {
	ctx, cancel := midend.WithTimeout(ctx, timeout)
	defer cancel()
	var verdict audit.Verdict
	stage := "the encoder"
	submission, left, err := c.Encode(ctx, p)
	if err == nil {
		stage = "its formula"
		verdict, err = midend.Audit(ctx, p, submission)
	}
	row, code := present.AuditOf(p.Kind.Name, "", verdict, err, ""), codeOf(err)
	row.Encoder, row.Puzzle = c.Line, inputShown(p)
	if err != nil {
		row.Reason, row.Stderr = stage+": "+describeWithoutAdvice(err), left.LastWords
	}
	if row.Status == present.Unfaithful {
		code = exitRejected
	}
	return row, code
}

func markProgram(ctx context.Context, p *kind.Puzzle, c midend.UserCommand, timeout time.Duration) (present.Mark, exitCode) {
	attempt, err := c.Judge(ctx, p, timeout)
	row := present.Mark{Kind: p.Kind.Name, Program: c.Line, Puzzle: inputShown(p), Seconds: attempt.Wall.Seconds()}
	code := codeOf(err)
	switch {
	case code == exitUndecided:
		row.Status, row.Reason = present.Unknown, fmt.Sprintf("it was still running after %v", timeout)
	case err != nil:
		row.Status, row.Reason = present.Error, describeWithoutAdvice(err)
	case attempt.Rejection != "":
		row.Status, row.Reason, code = present.Wrong, attempt.Rejection, exitRejected
	case attempt.IsUnverified:
		row.Status, row.Reason, code = present.Unknown, "the time ran out while its answer was being checked", exitUndecided
	default:
		row.Status = present.Accepted
		return row, code
	}
	row.Answer, row.Stderr = string(attempt.Output), attempt.LastWords
	return row, code
}

func inputShown(p *kind.Puzzle) string { return strings.TrimSuffix(midend.InputFor(p), "\n") }

// describeWithoutAdvice names none of our flags, since they cannot mend what a user's command printed.
func describeWithoutAdvice(err error) string {
	return midend.Describe(err, func(note.Setting) string { return "" })
}
