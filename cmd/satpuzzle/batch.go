package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/ordered"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend"
)

// A batchLine is a line of a named input.
type batchLine struct {
	midend.Line
	source string
	broken error // broken is an error of the input itself, which then has no more lines.
}

func (l batchLine) place() string { return fmt.Sprintf("%s: line %d", l.source, l.Number) }

// report says how the line was read, or why it could not be.
func (l batchLine) report() {
	sayNotes(l.place()+": ", l.Notes)
	if l.Err != nil {
		say("%s", describe(l.Err))
	}
}

// batch yields the puzzles of some files, one a line, or those of standard input.
func (r puzzleReader) batch(ctx context.Context, paths []string) iter.Seq[batchLine] {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	return func(yield func(batchLine) bool) {
		for _, path := range paths {
			if !r.yieldLines(ctx, path, yield) {
				return
			}
		}
	}
}

func (r puzzleReader) yieldLines(ctx context.Context, path string, yield func(batchLine) bool) bool {
	in, err := openInput(ctx, path)
	if err != nil {
		return yield(batchLine{source: path, broken: err})
	}
	defer in.close()
	isEmpty := true
	defer func() {
		if isEmpty {
			say("%s: the batch is empty", in.name)
		}
	}()
	for line, err := range r.Lines(ctx, in) {
		isEmpty = false
		line.Err = named(in.name, line.Err)
		if !yield(batchLine{line, in.name, named(in.name, err)}) {
			return false
		}
	}
	return true
}

// A lineAnswer is what a command makes of one line, good or bad.
type lineAnswer struct {
	printed []byte
	comment func() // comment, if set, writes notes to standard error.
	err     error  // err says why a valid line has no answer.
}

var errOneBatch = errors.New("a batch must come from one file, or from standard input")

// runBatch answers up to jobs lines at once, prints the answers in order, and returns the gravest
// exit code.
func (r puzzleReader) runBatch(
	ctx context.Context, args []string, jobs int, out *output, answer func(context.Context, batchLine) lineAnswer,
) error {
	if len(args) > 1 {
		return errOneBatch
	}
	var done atomic.Int64
	defer showProgress(func(time.Duration) string { return text.Count(done.Load(), "puzzle") + " done" })()
	type answered struct {
		batchLine
		lineAnswer
	}
	worst := exitAnswer
	for a := range ordered.Map(ctx, r.batch(ctx, args), jobs, func(ctx context.Context, line batchLine) answered {
		if line.broken != nil {
			return answered{batchLine: line}
		}
		return answered{line, answer(ctx, line)}
	}) {
		if err := cmp.Or(ctx.Err(), a.broken); err != nil {
			return err
		}
		a.report()
		if a.comment != nil {
			a.comment()
		}
		if a.err != nil {
			say("%s: %s", a.place(), describe(a.err))
		}
		if _, err := out.Write(a.printed); err != nil {
			return err
		}
		worst = graver(worst, codeOf(cmp.Or(a.Err, a.err)))
		done.Add(1)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return cmp.Or[error](out.commit(), worst)
}

// graver picks the code that a run of many puzzles ends with: the lower one,
// unless that is the code for an answer.
func graver(a, b exitCode) exitCode {
	if a == exitAnswer || b == exitAnswer {
		return max(a, b)
	}
	return min(a, b)
}
