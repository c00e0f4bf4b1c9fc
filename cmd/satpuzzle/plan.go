package main

import (
	"context"
	"fmt"
	"time"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/midend/shard"
)

// A plan is what the flags of solve and count ask for.
type plan struct {
	puzzleReader
	request   search.Request
	format    present.Format
	countOnly bool
	listing   bool
	batch     bool
	stats     bool
	timeout   time.Duration
	jobs      int
	proofPath string

	goal       string // "maximize", "minimize" or ""
	expression string
}

func readPlan(f *flagReader, k *kind.Kind, countOnly bool) *plan {
	p := &plan{
		puzzleReader: f.puzzleReader(k),
		request: search.Request{
			Solver:   f.solver(f.c.String("solver")),
			Shard:    f.shard(),
			Encoding: f.encoding(k, f.c.String("encoding")),
			Limit:    f.limit(countOnly || k.ListsAll),
		},
		countOnly: countOnly, listing: k.ListsAll || f.Has("all") || f.Has("limit"),
		batch: f.batch(k), stats: f.Has("stats"),
		timeout: f.timeout(0), jobs: f.jobs(), proofPath: f.c.String("proof"),
	}
	if countOnly {
		p.format = f.format(countFormats)
	} else {
		p.format = f.format(answerFormats)
	}
	for _, goal := range []string{"maximize", "minimize"} {
		if f.Has(goal) {
			f.FailIf(p.goal != "" || f.Has("all") || f.Has("limit") || f.Has("shard") || f.Has("proof"),
				"--"+goal+" finds one best solution, so it goes with no other goal, --all, --limit, --shard or --proof")
			p.goal, p.expression, p.listing, p.request.Limit = goal, f.Text(goal), true, 1
		}
	}
	if p.batch {
		p.checkBatch(f)
	}
	if p.request.Shard.IsValid() && !countOnly {
		f.FailIf(p.format != present.Auto && p.format != present.JSON, "a shard is only part of an answer, so solve --shard writes JSON only")
		p.format = present.JSON
	}
	if f.Has("proof") {
		f.FailIf(p.proofPath == "" || p.proofPath == "-", "--proof needs a file name")
		f.FailIf(wholefile.SameTarget(p.proofPath, f.c.String("output")), "--proof and --output need different files")
		f.FailIf(p.batch || p.jobs > 1, "a proof is of one formula, so --proof goes with neither --batch nor --jobs")
		f.Fail(p.request.Solver.Validate(true))
	}
	return p
}

func (p *plan) checkBatch(f *flagReader) {
	if p.format == present.Auto {
		p.format = present.Plain
	}
	f.FailIf(p.request.Shard.IsValid(), "--shard splits one puzzle, so it does not go with --batch")
	f.FailIf(p.format != present.JSON && (p.format != present.Plain || p.listing && !p.countOnly),
		"--batch prints one line a puzzle; results of several lines need --format json")
}

// pursue searches with run, and for the best solution if there is a goal.
func (p *plan) pursue(ctx context.Context, puzzle kind.Puzzle, run search.Runner, sink search.Sink) (search.Outcome, error) {
	if p.goal == "" {
		return run(ctx, puzzle, sink)
	}
	optimiser, ok := puzzle.(kind.Optimiser)
	if !ok {
		return search.Outcome{}, fmt.Errorf("--%s is not for %s", p.goal, p.kind.Name)
	}
	objective, err := optimiser.Objective(kind.Goal{Expression: p.expression, Least: p.goal == "minimize"})
	if err != nil {
		return search.Outcome{}, fmt.Errorf("--%s %s: %w", p.goal, text.Quote(p.expression), err)
	}
	ctx, cancel := withTimeout(ctx, p.timeout)
	defer cancel()
	return search.Maximise(ctx, puzzle, objective, run, sink)
}

func (p *plan) style(out *output) present.Style {
	style := out.style(p.format)
	style.Listing, style.CountOnly = p.listing, p.countOnly
	return style
}

func (p *plan) report(puzzle kind.Puzzle, outcome search.Outcome, err error) present.Report {
	report := reportOf(puzzle, outcome, err)
	report.Stats = &outcome.Stats
	if p.request.Shard.IsValid() {
		report.Status = shard.StatusOf(report.Status)
	}
	return report
}

func reportOf(puzzle kind.Puzzle, outcome search.Outcome, err error) present.Report {
	report := present.Report{Kind: puzzle.Kind().Name, Status: present.StatusOf(outcome, err), Complete: outcome.Complete, Count: outcome.Count}
	if err != nil {
		report.Reason = describe(err)
	} else if report.Status == present.Unsolvable {
		report.Reason = puzzle.Obstacle()
	}
	return report
}
