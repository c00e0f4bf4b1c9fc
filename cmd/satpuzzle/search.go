package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/memory"
	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/worker"
	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/midend/shard"
)

// A plan is what the flags of solve and count ask for.
type plan struct {
	midend.Query
	kind      *kind.Kind
	style     present.Style
	stats     bool
	jobs      int
	proofPath string
	pool      worker.Pool

	said map[*note.Note]bool // said holds the general notes that a batch has already printed.
}

// runSearch is the body of both solve and count.
func runSearch(c *cli.Context, formats []present.Format, countOnly bool) error {
	k, args, err := kindAndRest(c)
	if err != nil {
		return err
	}
	f := readFlags(c)
	reader := f.puzzleReader(k)
	p := &plan{
		Query: midend.ReadQuery(k, &f.Settings, countOnly), kind: k,
		stats: f.Has("stats"), jobs: f.jobs(), proofPath: f.Text("proof"),
	}
	defer p.pool.Close()
	p.OneOfMany, p.said = f.batch(k), map[*note.Note]bool{}
	memory.Allow(p.Request)
	format := p.checkOutputs(f, f.format(formats))
	out, err := f.openOutput()
	if err != nil {
		return err
	}
	defer out.discard()
	p.style = out.style(format)
	p.style.Listing, p.style.CountOnly = p.Listing, countOnly
	if p.OneOfMany {
		return reader.runBatch(c.Context, args, p.jobs, out, p.answerLine)
	}
	puzzle, err := reader.read(c.Context, args)
	if err != nil {
		return err
	}
	if !p.Solver.Backtracks() && p.jobs == 1 {
		memory.PrepareForFormula(puzzle.Slots)
	}
	p.Query = p.After(*reader.took)
	return p.runOne(c.Context, puzzle, out)
}

// checkOutputs refuses flags whose outputs do not go together, and returns the format that a batch
// or a shard calls for.
func (p *plan) checkOutputs(f *flagReader, format present.Format) present.Format {
	if p.OneOfMany {
		if format == present.Auto {
			format = present.Plain
		}
		f.FailIf(p.Shard.IsValid(), "--shard splits one puzzle, so it cannot be combined with --batch")
		f.FailIf(format != present.JSON && (format != present.Plain || p.Listing && !p.CountOnly),
			"--batch prints one line for each puzzle; use --format json for results that need several lines")
	}
	if p.Shard.IsValid() && !p.CountOnly {
		f.FailIf(format != present.Auto && format != present.JSON, "a shard is only part of an answer, so solve --shard writes JSON only")
		format = present.JSON
	}
	if f.Has("proof") {
		f.besideOutput("proof")
		f.FailIf(p.OneOfMany || p.jobs > 1,
			"--proof cannot be combined with --batch or --jobs, since a proof covers one search of one formula")
		f.Fail(p.Solver.Validate(true))
	}
	return format
}

// answerLine solves one puzzle of a batch. Each job gets whole puzzles, so none needs to be split.
func (p *plan) answerLine(ctx context.Context, line batchLine) (a lineAnswer) {
	var printed bytes.Buffer
	answer := present.NewAnswer(&printed, line.Puzzle, p.style)
	report := present.Report{Kind: p.kind.Name, Status: present.Error}
	if line.Err != nil {
		report.Reason = describe(line.Err)
	} else {
		run, sink := search.Run, search.Sink(answer.Add)
		if p.jobs > 1 {
			run = p.pool.Run
		}
		if p.CountOnly {
			sink = nil
		}
		result := p.solve(ctx, p.After(line.Took), line.Puzzle, run, sink)
		report, a.err, a.comment = result.Report(wording), result.Err, func() { p.comment(line.place()+": ", result) }
	}
	report.Line = line.Number
	_ = answer.Finish(report) // a buffer does not fail
	if printed.Len() == 0 {
		fmt.Fprintln(&printed, report.Status)
	}
	a.printed = printed.Bytes()
	return a
}

func (p *plan) runOne(ctx context.Context, puzzle *kind.Puzzle, out *output) (err error) {
	var proof *wholefile.File
	if p.proofPath != "" {
		if proof, err = createFile(p.proofPath); err != nil {
			return err
		}
		defer proof.Discard()
		p.Proof = proof
	}
	answer := present.NewAnswer(out, puzzle, p.style)
	if p.Shard.IsValid() {
		answer.WriteReport, answer.IsASCII = shard.Writer(puzzle, p.Request), true
	}
	result := p.search(ctx, puzzle, answer)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	p.comment("", result)
	if proof != nil && result.Err == nil {
		if err := p.keepProof(proof, result); err != nil {
			return err
		}
	}
	return out.finish(answer, result)
}

func (p *plan) keepProof(proof *wholefile.File, result midend.Result) error {
	length, err := proof.Seek(0, io.SeekCurrent)
	if err != nil { // A pipe has no length.
		length = -1
	}
	if remark := p.NoteOnProof(result, length); remark != nil {
		say("%s", describe(remark))
	}
	if result.Count > 0 {
		return nil
	}
	return proof.Commit()
}

func (p *plan) search(ctx context.Context, puzzle *kind.Puzzle, answer *present.Answer) midend.Result {
	var found, partsDone, parts atomic.Int64
	defer p.sayOutlook(puzzle, &found)()
	defer showProgress(func(elapsed time.Duration) string {
		return p.status(elapsed, found.Load(), partsDone.Load(), parts.Load())
	})()
	sink := func(s kind.Solution) error {
		found.Add(1)
		if p.CountOnly {
			return nil
		}
		return answer.Add(s)
	}
	if p.jobs == 1 {
		return p.solve(ctx, p.Query, puzzle, search.Run, sink)
	}
	if p.CountOnly {
		sink = nil // The workers count for themselves.
	}
	return p.solve(ctx, p.Query, puzzle, search.Spread{Jobs: p.jobs, RunJob: p.pool.RunJob, Progress: func(done, total int) {
		partsDone.Store(int64(done))
		parts.Store(int64(total))
	}}.Run, sink)
}

// solve answers a query, and adds its processor time to the statistics.
func (p *plan) solve(ctx context.Context, q midend.Query, puzzle *kind.Puzzle, run search.Runner, sink search.Sink) midend.Result {
	clock := child.ReadCPUClock()
	result := q.Solve(ctx, puzzle, run, sink)
	switch stoppedWorkers := result.Err != nil || !p.OneOfMany && !result.Complete; {
	case p.jobs > 1 && stoppedWorkers && p.Solver.IsExternal():
		result.Stats.CPUSeconds = 0 // A worker may have killed its solver, whose time is then unknown.
	case p.jobs > 1 && p.OneOfMany:
		// Other puzzles are being solved at the same time, so only the worker's own figure is right.
	default:
		p.pool.Close() // The system reports the time of a worker only after it has ended.
		result.Stats.CPUSeconds = clock.Elapsed().Seconds()
	}
	return result
}

// manySolutions is how many solutions a long search must have found before it warns of millions.
const manySolutions = 1000

// sayOutlook prints one warning if a search that may never end has run for a while.
func (p *plan) sayOutlook(puzzle *kind.Puzzle, found *atomic.Int64) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for ticks := time.Tick(midend.Patience); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
			}
			if warning := p.outlook(puzzle, found.Load()); warning != "" {
				say("%s", warning)
				return
			}
		}
	}()
	return func() { close(stopped) }
}

// outlook returns the warning for a long search that has found so many solutions, or "".
func (p *plan) outlook(puzzle *kind.Puzzle, found int64) string {
	switch outlook := midend.Outlook(puzzle); {
	case p.Shard.IsValid():
	case outlook != nil && found == 0:
		return describe(outlook)
	case p.Limit == 0 && p.kind.ListsAll && found >= manySolutions:
		return "this command looks for every solution, and there may be millions; use --limit N to stop after N"
	}
	return ""
}

func (p *plan) status(elapsed time.Duration, found, partsDone, parts int64) string {
	line := "searching"
	if parts > 0 {
		line = fmt.Sprintf("%d of %d parts done%s", partsDone, parts, text.TimeLeft(elapsed, partsDone, parts))
	}
	if found > 0 {
		line += fmt.Sprintf(", %s so far", text.Count(found, "solution"))
	}
	return line
}

func (p *plan) comment(prefix string, result midend.Result) {
	for _, n := range result.Notes {
		if !p.said[n] {
			say("%s%s", prefix, wording.Word(n))
		}
		if midend.IsGeneral(n) {
			p.said[n] = true
		}
	}
	if p.stats {
		printStats(prefix, result.Stats)
	}
}
