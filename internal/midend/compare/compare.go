// Package compare runs solvers and encodings side by side.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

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
	Swept   string // the value
	Seed    int64
	Command string // that makes it again
	Text    string
}

// A Row is one entrant's result on one input.
type Row struct {
	Input  string
	Origin Origin
	Competitor
	Result
	Version string // of the programs that made the run
	Err     error

	// WasSuspended tells that its times include pauses.
	WasSuspended bool
	// FromJournal is true if the run was made earlier, and not again.
	FromJournal bool
	// Disagreement, on the last row of an input, says how its rows contradict each other.
	Disagreement string
}

// A Result is what a run found and cost. Journals store it, so its names in JSON stay.
type Result struct {
	Status        present.Status `json:"status"`
	Count         int64          `json:"count"`
	Variables     int            `json:"variables"`
	Clauses       int            `json:"clauses"`
	Conflicts     int64          `json:"conflicts"`
	Nodes         int64          `json:"nodes"`
	EncodeSeconds float64        `json:"encode_seconds"`
	SolveSeconds  float64        `json:"solve_seconds"`
	Seconds       float64        `json:"seconds"` // of the whole process
	PeakBytes     int64          `json:"peak_bytes"`
	DecidedBy     search.Decider `json:"decided_by"`
	EncodingUsed  string         `json:"encoding_used"`

	IsComplete bool   `json:"complete"`
	Digest     Digest `json:"digest,string"`
	IsUnstable bool   `json:"unstable"` // its repeats disagreed

	HasConflictCount bool `json:"told_conflicts,omitempty"`
	Ruling
}

// IsDecided reports whether the run reached a verdict.
func (r Row) IsDecided() bool { return r.Status == present.Solved || r.Status == present.Unsolvable }

// A Contest is what to run on each input.
type Contest struct {
	Competitors []Competitor
	Limit       int64
	Timeout     time.Duration
	Repeat      int
	Jobs        int
	Measure     Measurer
	Journal     *Journal // may be nil
	Budget      search.Budget
	// Versions has that of each solver and command line, and under Self that of this program.
	Versions map[search.Solver]string
}

// Self stands for this program in Contest.Versions.
const Self search.Solver = "satpuzzle"

const unknownVersion = "unknown"

// versionOf names each program that has a part in an entrant's figures.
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

// Admit returns an error unless every entrant can take the puzzle.
func (c Contest) Admit(p *kind.Puzzle) error {
	for _, e := range c.Competitors {
		if _, err := e.order().Of(p); err != nil {
			return err
		}
		if e.Command() != "" && (p.Positions == nil || p.ReadAnswer == nil) {
			return p.Kind.Lacks("plain form for other programs")
		}
	}
	return nil
}

type pairing struct {
	input      Input
	competitor int
}

// Rows runs every entrant on every input, and yields the rows in that order.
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

func (c Contest) run(ctx context.Context, p pairing) Row {
	blank := Row{Input: p.input.Name, Origin: p.input.Origin, Competitor: c.Competitors[p.competitor], Version: c.versionOf(c.Competitors[p.competitor])}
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

// judgesGrace lets a program's judge, who has as long as the program, say that the time ran out.
const judgesGrace = time.Second

func (c Contest) repeat(ctx context.Context, p pairing, blank Row) Row {
	trial := Trial{Request: search.Request{Solver: blank.Solver, Encoding: blank.Encoding, Order: blank.order(), Limit: c.Limit, Budget: c.Budget}}
	allowed := c.Timeout
	if blank.IsProgram {
		trial, allowed = Trial{Request: search.Request{Solver: search.Auto}, Program: blank.Command(), Timeout: c.Timeout}, 2*c.Timeout+judgesGrace
	} else {
		trial.Encoder = blank.Command()
	}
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
		row.Status, row.Err, row.Count, row.IsComplete, row.Digest = present.StatusOf(m.Outcome, err), err, m.Count, m.Complete, m.Digest
		row.Variables, row.Clauses, row.Conflicts, row.Nodes = m.Stats.Variables, m.Stats.Clauses, m.Stats.Conflicts, m.Stats.Nodes
		row.EncodeSeconds, row.SolveSeconds, row.Seconds, row.PeakBytes = m.Stats.EncodeSeconds, m.Stats.SolveSeconds, m.Wall.Seconds(), m.PeakMemory
		row.DecidedBy, row.EncodingUsed, row.HasConflictCount, row.Ruling = m.Stats.DecidedBy, m.Stats.Encoding, m.HasConflictCount, m.Ruling
		if m.IsWrong {
			row.Status = present.Wrong
		}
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
	row.PeakBytes = middle(func(r Row) float64 { return float64(r.PeakBytes) }).PeakBytes
	row.IsUnstable = disagreement(runs) != ""
	return row
}
