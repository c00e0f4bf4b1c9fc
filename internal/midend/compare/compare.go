// Package compare runs solvers and encodings side by side.
//
// A [Contest] takes puzzles and a list of competitors, and yields one [Row] for each pair. A
// [Measurer] makes each run, unless the [Journal] already holds its result. The rows of one input
// are then checked against each other (agreement.go), and a [Writer] turns them into a table, CSV,
// JSON or a plot.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/base/ordered"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// An Input is a named puzzle, or the reason why it could not be read.
type Input struct {
	Name   string
	Puzzle *kind.Puzzle
	Err    error
	Origin
}

// An Origin says how a sweep made an input.
type Origin struct {
	// Swept is the value of the swept option, and Seed is the generator's seed.
	Swept string
	Seed  int64
	// Command is the command line that makes the input again, and Text is what it prints.
	Command, Text string
}

// A Row is one competitor's result on one input.
type Row struct {
	Input  string
	Origin Origin
	Competitor
	Result
	// Version names the programs that made the run, with their versions.
	Version string
	// Err says why the run failed or ended early.
	Err error

	// WasSuspended is true if the wall times include pauses.
	WasSuspended bool
	// FromJournal is true if the run was made earlier, and not again.
	FromJournal bool
	// Disagreement, on the last row of an input, says how its rows contradict each other.
	Disagreement string
}

// A Result is what a run found and cost. A figure that is unknown is 0. Journals store it, so its
// JSON names must not change.
type Result struct {
	Status        present.Status `json:"status"`
	Count         int64          `json:"count"`
	Variables     int            `json:"variables"`
	Clauses       int            `json:"clauses"`
	Conflicts     int64          `json:"conflicts"`
	Nodes         int64          `json:"nodes"`
	EncodeSeconds float64        `json:"encode_seconds"`
	SolveSeconds  float64        `json:"solve_seconds"`
	// Seconds is the wall time of the whole process, and CPUSeconds its processor time with that of its children.
	Seconds      float64        `json:"seconds"`
	CPUSeconds   float64        `json:"cpu_seconds"`
	PeakBytes    int64          `json:"peak_bytes"`
	DecidedBy    search.Decider `json:"decided_by"`
	EncodingUsed string         `json:"encoding_used"`

	// IsComplete is true if the run found every solution, and Digest is a hash of those that it found.
	IsComplete bool   `json:"complete"`
	Digest     Digest `json:"digest,string"`
	// IsUnstable is true if the repeats of the run disagreed.
	IsUnstable bool `json:"unstable"`

	// HasConflictCount is true if an external solver printed its number of conflicts.
	HasConflictCount bool `json:"told_conflicts,omitempty"`
	Ruling
}

// resultOf returns the result of a single run that ended with the given error.
func resultOf(m Measurement, err error) Result {
	r := Result{
		Status: present.StatusOf(m.Outcome, err), Count: m.Count, IsComplete: m.Complete, Digest: m.Digest, Ruling: m.Ruling,
		Variables: m.Stats.Variables, Clauses: m.Stats.Clauses, DecidedBy: m.Stats.DecidedBy, EncodingUsed: m.Stats.Encoding,
		Conflicts: m.Stats.Conflicts, HasConflictCount: m.HasConflictCount, Nodes: m.Stats.Nodes,
		EncodeSeconds: m.Stats.EncodeSeconds, SolveSeconds: m.Stats.SolveSeconds,
		Seconds: m.Wall.Seconds(), CPUSeconds: m.Stats.CPUSeconds, PeakBytes: m.PeakMemory,
	}
	if m.IsWrong {
		r.Status = present.Wrong
	}
	return r
}

// IsDecided reports whether the run reached a verdict.
func (r Row) IsDecided() bool { return r.Status == present.Solved || r.Status == present.Unsolvable }

// A Contest is what to run on each input.
type Contest struct {
	Competitors []Competitor
	// Formulas holds the content of each file that a competitor names.
	Formulas map[string]Formula
	// Files, if set, are what the users' programs read and write. In a contest without programs,
	// they are what the encoders read and write.
	Files child.Files
	// Limit, Budget and AsExported are those of each run's search.Request.
	Limit      int64
	Budget     search.Budget
	AsExported bool
	// Timeout bounds each run.
	Timeout time.Duration
	// Repeat is the number of runs whose medians make a row, and Jobs is how many rows are made at once.
	Repeat, Jobs int
	// Measure makes one run.
	Measure Measurer
	// Journal, if set, holds the runs that need not be made again.
	Journal *Journal
	// Versions holds the version of each solver and command line, and under Self that of this program.
	Versions map[search.Solver]string
}

// Self stands for this program in Contest.Versions.
const Self search.Solver = "satpuzzle"

const unknownVersion = "unknown"

// versionOf names each program that has a part in a competitor's figures.
func (c Contest) versionOf(e Competitor) string {
	version := fmt.Sprint(Self, " ", c.Versions[Self])
	if e.IsEncoder {
		version += ", encoder " + c.Versions[search.Solver(e.Encoding)]
	}
	switch {
	case e.IsProgram:
		version += ", program " + c.Versions[e.Solver]
	case e.Solver.IsExternal():
		version += ", solver " + c.Versions[e.Solver]
	case !e.Solver.CountsNodes():
		version += ", gophersat " + c.Versions[search.Gophersat]
	}
	return version
}

// Admit returns an error unless every competitor can take the puzzle.
func (c Contest) Admit(p *kind.Puzzle) error {
	for _, e := range c.Competitors {
		if _, err := e.order().Of(p); err != nil {
			return err
		}
		if e.isForeign() && (p.Positions == nil || p.ReadAnswer == nil) {
			return p.Kind.Lacks("input format for other programs")
		}
	}
	return nil
}

// A pairing is an input and the index of a competitor.
type pairing struct {
	input      Input
	competitor int
}

// Rows runs every competitor on every input, and yields the rows in that order.
// It ends early, with no half-finished row, when the context does.
func (c Contest) Rows(ctx context.Context, inputs iter.Seq[Input]) iter.Seq[Row] {
	pairings := func(yield func(pairing) bool) {
		for input := range inputs {
			for competitor := range c.Competitors {
				if !yield(pairing{input, competitor}) {
					return
				}
			}
		}
	}
	return func(yield func(Row) bool) {
		var sameInput []Row
		yielded := 0
		flush := func() bool {
			for ; yielded < len(sameInput); yielded++ {
				if !yield(sameInput[yielded].settled(sameInput)) {
					return false
				}
			}
			return true
		}
		for row := range ordered.Map(ctx, pairings, c.Jobs, c.run) {
			if ctx.Err() != nil {
				break
			}
			sameInput = append(sameInput, row)
			isLast := len(sameInput) == len(c.Competitors)
			if isLast {
				sameInput[len(sameInput)-1].Disagreement = disagreement(allSettled(sameInput))
			}
			if waits := sameInput[yielded].dependsOnOthers() && !isLast; !waits && !flush() {
				return
			}
			if isLast {
				sameInput, yielded = nil, 0
			}
		}
		flush()
	}
}

// run takes a row from the journal, or else makes it.
func (c Contest) run(ctx context.Context, p pairing) Row {
	e := c.Competitors[p.competitor]
	blank := Row{Input: p.input.Name, Origin: p.input.Origin, Competitor: e, Version: c.versionOf(e)}
	if p.input.Err != nil {
		blank.Status, blank.Err = present.Error, p.input.Err
		return blank
	}
	// There is no telling which files a user's command depends on, so its earlier result may be stale.
	if c.Journal == nil || blank.Command() != "" {
		return c.repeat(ctx, p, blank)
	}
	id := c.identify(p)
	if result, version, isHeld := c.Journal.find(id); isHeld {
		blank.Result, blank.Version, blank.FromJournal = result, version, true
		return blank
	}
	row := c.repeat(ctx, p, blank)
	// A solver that gives up before its time may have been sent a signal, so that is no result to keep.
	if ctx.Err() == nil && (row.IsDecided() || errors.Is(row.Err, context.DeadlineExceeded)) {
		row.Result = c.Journal.add(id, row)
	}
	return row
}

// maxSuspensions is how often a row's run is started again. A program such as cpulimit suspends every run.
const maxSuspensions = 2

// judgingGrace is added to the time for a program and for judging its answer, so that the judge can
// report a timeout itself.
const judgingGrace = time.Second

// trialOf returns a competitor's run, and the time after which it is stopped.
func (c Contest) trialOf(e Competitor) (_ Trial, allowed time.Duration) {
	if e.IsProgram {
		trial := Trial{Request: search.Request{Solver: search.Auto}, Program: e.Command(), Files: c.Files, Timeout: c.Timeout}
		return trial, 2*c.Timeout + judgingGrace
	}
	request := search.Request{
		Solver: e.Solver, Encoding: e.Encoding, Order: e.order(), Limit: c.Limit, Budget: c.Budget, AsExported: c.AsExported,
	}
	if e.IsFile {
		return Trial{Request: request, Formula: new(c.Formulas[string(e.Encoding)])}, c.Timeout
	}
	trial := Trial{Request: request, Encoder: e.Command()}
	if !slices.ContainsFunc(c.Competitors, func(other Competitor) bool { return other.IsProgram }) {
		trial.Files = c.Files
	}
	return trial, c.Timeout
}

// repeat fills in a blank row with the medians of the contest's number of runs.
func (c Contest) repeat(ctx context.Context, p pairing, blank Row) Row {
	trial, allowed := c.trialOf(blank.Competitor)
	var runs []Row
	suspensions := 0
	for len(runs) < c.Repeat && ctx.Err() == nil {
		timed, cancel := context.WithTimeout(ctx, allowed)
		m, err := c.Measure(timed, p.input.Puzzle, trial)
		cancel()
		if m.WasSuspended && suspensions < maxSuspensions {
			suspensions++
			continue
		}
		blank.WasSuspended = blank.WasSuspended || m.WasSuspended
		row := blank
		row.Result, row.Err = resultOf(m, err), err
		if row.Status == present.Error || m.IsWrong {
			return row
		}
		runs = append(runs, row)
	}
	if len(runs) == 0 {
		return blank
	}
	row := medianOf(runs)
	row.WasSuspended = blank.WasSuspended
	return row
}

// medianOf takes the verdict from the run with the median time. With an even
// number of runs, the median is the higher of the middle two.
func medianOf(runs []Row) Row {
	middle := func(figure func(Row) float64) Row {
		slices.SortStableFunc(runs, func(a, b Row) int { return cmp.Compare(figure(a), figure(b)) })
		return runs[len(runs)/2]
	}
	row := middle(func(r Row) float64 { return r.Seconds })
	row.EncodeSeconds = middle(func(r Row) float64 { return r.EncodeSeconds }).EncodeSeconds
	row.SolveSeconds = middle(func(r Row) float64 { return r.SolveSeconds }).SolveSeconds
	row.CPUSeconds = middle(func(r Row) float64 { return r.CPUSeconds }).CPUSeconds
	row.PeakBytes = middle(func(r Row) float64 { return float64(r.PeakBytes) }).PeakBytes
	row.IsUnstable = disagreement(runs) != ""
	return row
}
