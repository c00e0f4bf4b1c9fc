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

// maxTimeouts ends the suite for a program that hangs.
const maxTimeouts = 3

// auditEncoders runs each program on each puzzle.
func auditEncoders(f *flagReader, k *kind.Kind, args []string) error {
	ctx, reader, format := f.c.Context, f.puzzleReader(k), f.format(auditFormats)
	timeout, suite, batch := midend.ReadTimeout(&f.Settings, midend.AuditTimeout), midend.ReadSuite(k, &f.Settings), f.batch(k)
	f.FailIf(f.Has("cnf") || f.Has("map"), "an --encoder prints its own formula and map, so it goes with neither --cnf nor --map")
	f.FailIf(f.Has("addends") && (batch || len(args) > 0), "--addends widens the suite, which the given puzzles replace")
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	puzzles, err := reader.puzzlesToMark(ctx, suite, args, batch)
	if err != nil {
		return err
	}
	midend.SmallestFirst(puzzles)
	defer showProgress(func(time.Duration) string { return "auditing" })()
	code := exitAnswer
	for i, encoder := range f.Values["encoder"] {
		var marking present.Marking
		timeouts := 0
		for at, p := range puzzles {
			if timeouts == maxTimeouts {
				say("%s: the time ran out on %d puzzles, so the last %d were not tried", encoder, timeouts, len(puzzles)-at)
				break
			}
			row, own := auditEncoder(ctx, p, encoder, timeout)
			if own == exitUndecided && len(args) == 0 && !batch {
				timeouts++
			}
			marking, code, err = append(marking, row), graverForAudits(code, own), ctx.Err()
			if err == nil && format == present.JSON {
				err = present.WriteJSON(out, row)
			}
			if err != nil {
				return err
			}
		}
		if format != present.JSON {
			if _, err := fmt.Fprint(out, strings.Repeat("\n", min(i, 1)), marking); err != nil {
				return err
			}
		}
	}
	return cmp.Or(out.commit(), error(code))
}

// puzzlesToMark reads them all first, so that a bad one costs no time.
func (r puzzleReader) puzzlesToMark(ctx context.Context, suite, args []string, batch bool) (puzzles []*kind.Puzzle, err error) {
	if len(args) == 0 && !batch {
		for _, typed := range suite {
			p, _, err := r.Open(ctx, typed)
			if err != nil {
				return nil, fmt.Errorf("the suite's puzzle %s does not go with these options: %w", text.Quote(typed), err)
			}
			puzzles = append(puzzles, p)
		}
		return puzzles, nil
	}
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

func auditEncoder(ctx context.Context, p *kind.Puzzle, encoder string, timeout time.Duration) (present.Audit, exitCode) {
	ctx, cancel := midend.WithTimeout(ctx, timeout)
	defer cancel()
	var verdict audit.Verdict
	stage := "the encoder"
	submission, left, err := midend.UserCommand{Line: encoder}.Encode(ctx, p)
	if err == nil {
		stage = "its formula"
		verdict, err = midend.Audit(ctx, p, submission)
	}
	row, code := present.AuditOf(p.Kind.Name, "", verdict, err, ""), codeOf(err)
	row.Encoder, row.Puzzle = encoder, strings.TrimSuffix(midend.InputFor(p), "\n")
	if err != nil {
		row.Reason, row.Stderr = stage+": "+midend.Describe(err, func(note.Setting) string { return "" }), left.LastWords
	}
	if row.Status == present.Unfaithful {
		code = exitRejected
	}
	return row, code
}
