package main

import (
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/present"
	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/catalog"
	"github.com/satpuzzle/satpuzzle/internal/search"
	"github.com/satpuzzle/satpuzzle/internal/split"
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
	shard     split.Shard
	proofPath string
}

func readPlan(c *cli.Context, kind *catalog.Kind, countOnly bool) (*plan, error) {
	f := &flagReader{Context: c}
	p := &plan{
		puzzleReader: puzzleReader{kind, f.puzzleOptions(kind)},
		request: search.Request{
			Solver:   search.Solver(f.String("solver")),
			Encoding: f.encoding(kind, f.String("encoding")),
			Limit:    f.limit(countOnly || kind.ListsAll),
		},
		countOnly: countOnly, listing: kind.ListsAll || f.Bool("all") || f.IsSet("limit"),
		batch: f.Bool("batch"), stats: f.Bool("stats"),
		timeout: f.timeout(0), jobs: f.jobs(), shard: f.shard(), proofPath: f.String("proof"),
	}
	if countOnly {
		p.format = f.format(countFormats)
	} else {
		p.format = f.format(answerFormats)
	}
	if p.batch {
		p.checkBatch(f)
	}
	if p.shard.IsValid() && !countOnly {
		f.failIf(p.format != present.Auto && p.format != present.JSON, "a shard is only part of an answer, so solve --shard writes JSON only")
		p.format = present.JSON
	}
	if f.IsSet("proof") {
		f.failIf(p.proofPath == "" || p.proofPath == "-", "--proof needs a file name")
		f.failIf(wholefile.SameTarget(p.proofPath, f.String("output")), "--proof and --output need different files")
		f.failIf(p.batch || p.jobs > 1, "a proof is of one formula, so --proof goes with neither --batch nor --jobs")
	}
	f.fail(p.request.Solver.Validate(f.IsSet("proof")))
	return p, f.err
}

func (p *plan) checkBatch(f *flagReader) {
	if p.format == present.Auto {
		p.format = present.Plain
	}
	f.failIf(!p.kind.OneLine, "--batch takes one puzzle a line, which a "+p.kind.Name+" does not fit on")
	f.failIf(p.shard.IsValid(), "--shard splits one puzzle, so it does not go with --batch")
	f.failIf(p.format != present.JSON && (p.format != present.Plain || p.listing && !p.countOnly),
		"--batch prints one line a puzzle; results of several lines need --format json")
}

func (p *plan) style(out *output) present.Style {
	style := out.style(p.format)
	style.Listing, style.CountOnly = p.listing, p.countOnly
	return style
}

// report sums up a search. A shard never says that the puzzle is unsolvable.
func (p *plan) report(puzzle catalog.Puzzle, outcome search.Outcome, err error) present.Report {
	report := reportOf(puzzle, outcome, err)
	report.Stats = &outcome.Stats
	if p.shard.IsValid() {
		report.Shard = &present.ShardInfo{
			Format: present.ShardFormat, Split: split.Version, Shard: p.shard, Limit: p.request.Limit, Puzzle: puzzle.Record(),
		}
		if report.Status == present.Unsolvable {
			report.Status = present.Empty
		}
	}
	return report
}

func reportOf(puzzle catalog.Puzzle, outcome search.Outcome, err error) present.Report {
	report := present.Report{Kind: puzzle.Kind().Name, Status: present.StatusOf(outcome, err), Complete: outcome.Complete, Count: outcome.Count}
	if err != nil {
		report.Reason = explain(err)
	} else if report.Status == present.Unsolvable {
		report.Reason = puzzle.Obstacle()
	}
	return report
}
