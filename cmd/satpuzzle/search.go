package main

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/wholefile"
	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/midend/shard"
)

// runSearch is the body of both solve and count.
func runSearch(c *cli.Context, countOnly bool) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	p := readPlan(f, k, countOnly)
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	if p.batch {
		return p.runBatch(c.Context, args, out)
	}
	puzzle, err := p.read(c.Context, args)
	if err != nil {
		return err
	}
	return p.runOne(c.Context, puzzle, out)
}

func (p *plan) runOne(ctx context.Context, puzzle kind.Puzzle, out *output) error {
	var proof *wholefile.File
	if p.proofPath != "" {
		var err error
		if proof, err = wholefile.Create(p.proofPath); err != nil {
			return err
		}
		defer proof.Discard()
		p.request.Proof = proof
	}
	answer := present.NewAnswer(out, puzzle, p.style(out))
	if p.request.Shard.IsValid() {
		answer.WriteReport = shard.Writer(puzzle, p.request)
	}
	outcome, err := p.search(ctx, puzzle, answer)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	report := p.report(puzzle, outcome, err)
	p.comment("", puzzle, report)
	if proof != nil && err == nil {
		if err := p.keepProof(proof, outcome); err != nil {
			return err
		}
	}
	return out.finish(answer, report, err)
}

func (p *plan) keepProof(proof *wholefile.File, outcome search.Outcome) error {
	if outcome.Count > 0 {
		note("there is a solution, so no proof was written")
		return nil
	}
	const onlyEmptyClauses = int64(len("0\n0\n"))
	length, err := proof.Seek(0, io.SeekCurrent) // fails on a pipe
	switch {
	case outcome.Stats.DecidedBy != search.BySearch:
		noteTrivial("proof", outcome.Stats.DecidedBy)
	case err == nil && length <= onlyEmptyClauses && !recipe.IsUnpruned(p.request.Encoding):
		noteTrivial("proof", "pruning and unit propagation")
	}
	return proof.Commit()
}

func noteTrivial(what string, by search.Decider) {
	note("the %s is trivial, since %s decided the puzzle; --encoding auto+unpruned leaves that to the solver", what, by)
}

func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, timeout)
}

func (p *plan) search(ctx context.Context, puzzle kind.Puzzle, answer *present.Answer) (search.Outcome, error) {
	ctx, cancel := withTimeout(ctx, p.timeout)
	defer cancel()
	var found, partsDone, parts atomic.Int64
	defer showProgress(func(elapsed time.Duration) string {
		return p.status(elapsed, found.Load(), partsDone.Load(), parts.Load())
	})()
	sink := func(s kind.Solution) error {
		if found.Add(1); p.countOnly {
			return nil
		}
		return answer.Add(s)
	}
	if p.jobs > 1 {
		if p.countOnly {
			sink = nil // the workers count for themselves
		}
		return p.pursue(ctx, puzzle, worker.Spread{Jobs: p.jobs, Request: p.request, Progress: func(done, total int) {
			partsDone.Store(int64(done))
			parts.Store(int64(total))
		}}.Run, sink)
	}
	return p.pursue(ctx, puzzle, func(ctx context.Context, puzzle kind.Puzzle, sink search.Sink) (search.Outcome, error) {
		return search.Run(ctx, puzzle, p.request, sink)
	}, sink)
}

func (p *plan) status(elapsed time.Duration, found, partsDone, parts int64) string {
	const longSolve = 3 * time.Second
	line := "searching"
	if parts > 0 {
		line = fmt.Sprintf("%d of %d parts done%s", partsDone, parts, text.TimeLeft(elapsed, partsDone, parts))
	}
	if found > 0 {
		line += fmt.Sprintf(", %s so far", text.Count(found, "solution"))
	}
	if p.request.Solver == search.Gophersat && elapsed > longSolve {
		line += "; --solver race may be much faster"
	}
	return line
}

// comment says on standard error what the answer alone would hide.
func (p *plan) comment(prefix string, puzzle kind.Puzzle, report present.Report) {
	switch {
	case report.Status == present.Unknown && report.Count > 0:
		note("%sfound %s before stopping", prefix, text.Count(report.Count, "solution"))
	case report.Status == present.Solved && p.countOnly && !report.Complete && !p.batch:
		note("stopped at the limit; there may be more")
	case report.Status == present.Unsolvable:
		if report.Reason != "" {
			note("%sno solution: %s", prefix, report.Reason)
		} else if p.request.Solver.IsExternal() && p.proofPath == "" && !p.batch {
			note("%s", exchange.SolversWord)
		}
		if remarks := puzzle.Remarks().IfUnsolvable; remarks != nil {
			for _, remark := range remarks() {
				note("%s%s", prefix, remark)
			}
		}
	}
	if p.request.Shard.IsValid() && p.countOnly {
		note("this is the count of shard %v, only a part of the puzzle's", p.request.Shard)
	}
	if p.stats {
		printStats(prefix, *report.Stats)
	}
}
