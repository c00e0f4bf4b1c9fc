package main

import (
	"bytes"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/internal/base/ordered"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A batchResult is a line of a batch, and the line that answers it.
type batchResult struct {
	batchLine
	report    present.Report
	searchErr error
	printed   []byte
}

// runBatch gives each job whole puzzles, so that none needs to be split.
func (p *plan) runBatch(ctx context.Context, args []string, out *output) error {
	in, err := openBatch(ctx, args)
	if err != nil {
		return err
	}
	defer in.close()
	var done atomic.Int64
	defer showProgress(func(time.Duration) string { return text.Count(done.Load(), "puzzle") + " done" })()
	var pool worker.Pool
	defer pool.Close()
	style, worst := p.style(out), exitAnswer
	for result := range ordered.Map(ctx, p.lines(in), p.jobs, func(ctx context.Context, line batchLine) batchResult {
		return p.solveLine(ctx, &pool, line, style)
	}) {
		if ctx.Err() != nil {
			break
		}
		if result.unreadable {
			return result.err
		}
		worst = graver(worst, p.commentOnLine(result))
		if _, err := out.Write(result.printed); err != nil {
			return err
		}
		done.Add(1)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := out.commit(); err != nil {
		return err
	}
	return worst
}

// graver picks the code that a run of many puzzles ends with: the lower one,
// unless that is the code for an answer.
func graver(a, b exitCode) exitCode {
	if a == exitAnswer || b == exitAnswer {
		return max(a, b)
	}
	return min(a, b)
}

func (p *plan) solveLine(ctx context.Context, pool *worker.Pool, line batchLine, style present.Style) batchResult {
	var printed bytes.Buffer
	answer := present.NewAnswer(&printed, line.puzzle, style)
	result := batchResult{batchLine: line}
	if line.err != nil {
		result.report = present.Report{Kind: p.kind.Name, Status: present.Error, Reason: line.err.Error()}
	} else {
		var sink search.Sink
		if !p.countOnly {
			sink = answer.Add
		}
		var outcome search.Outcome
		outcome, result.searchErr = p.pursue(ctx, line.puzzle, func(ctx context.Context, puzzle kind.Puzzle, sink search.Sink) (search.Outcome, error) {
			if p.jobs > 1 {
				return pool.Run(ctx, puzzle, worker.Task{Request: p.request, Timeout: p.timeout}, sink)
			}
			ctx, cancel := withTimeout(ctx, p.timeout)
			defer cancel()
			return search.Run(ctx, puzzle, p.request, sink)
		}, sink)
		result.report = p.report(line.puzzle, outcome, result.searchErr)
	}
	result.report.Line = line.Number
	_ = answer.Finish(result.report) // a buffer does not fail
	if printed.Len() == 0 {
		fmt.Fprintln(&printed, result.report.Status)
	}
	result.printed = printed.Bytes()
	return result
}

func (p *plan) commentOnLine(r batchResult) exitCode {
	if r.err != nil {
		note("%v", r.err)
		return exitBadInput
	}
	r.noteRemarks()
	p.comment(r.place()+": ", r.puzzle, r.report)
	if r.searchErr != nil {
		note("%s: %s", r.place(), describe(r.searchErr))
	}
	return codeOf(r.searchErr)
}
