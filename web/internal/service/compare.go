package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/sat"
)

type comparison struct {
	Runs         []run  `json:"runs"`
	Disagreement string `json:"disagreement"`
}

type run struct {
	Solver    string   `json:"solver"`
	Result    string   `json:"result"`
	Work      []string `json:"work"`
	Seconds   float64  `json:"seconds"`
	IsDecided bool     `json:"isDecided"`
	// HasFailed is true if the run ended with an error other than a timeout, so that its time means nothing.
	HasFailed bool `json:"hasFailed"`
}

type contest struct {
	FindsAll bool `json:"findsAll"`
	Seconds  int  `json:"seconds"`
}

// ladder lists the searches to compare. The first three add propagation and then clause learning, on the
// formula that Watch shows. The last two are tuned to the puzzle.
var ladder = []struct {
	compare.Competitor
	name string
}{
	{compare.Competitor{Solver: search.Naive}, "The naive search"},
	{compare.Competitor{Solver: search.DPLL, Encoding: encode.Textbook}, "DPLL, textbook formula"},
	{compare.Competitor{Solver: search.Gophersat, Encoding: encode.Textbook}, "gophersat, textbook formula"},
	{compare.Competitor{Solver: search.Backtrack}, "Tuned backtracking"},
	{compare.Competitor{Solver: search.Gophersat, Encoding: encode.Auto}, "gophersat, tuned formula"},
}

func (j *job) compare(a contest) (c comparison, err error) {
	j.set("timeout", fmt.Sprint(a.Seconds))
	contest := midend.ReadContest(j.kind, j.settings, nil)
	contest.Measure, contest.Competitors, contest.Limit = measureWarm, nil, 1
	if a.FindsAll {
		contest.Limit = 0
	}
	for _, step := range ladder {
		contest.Competitors = append(contest.Competitors, step.Competitor)
	}
	p, err := j.open()
	if err != nil {
		return c, err
	}
	for row := range contest.Rows(j.ctx, slices.Values([]compare.Input{{Puzzle: p}})) {
		c.Disagreement = row.Disagreement
		c.Runs = append(c.Runs, run{
			Solver: ladder[len(c.Runs)].name, Result: j.resultOf(row, contest.Limit), Work: workOf(row), Seconds: row.Seconds,
			IsDecided: row.IsDecided(), HasFailed: row.Err != nil && !errors.Is(row.Err, context.DeadlineExceeded),
		})
		j.progress(replyWith(j, c))
	}
	return c, nil
}

// measureWarm repeats a short run, since a browser compiles code when it is first used.
func measureWarm(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (compare.Measurement, error) {
	const short = 300 * time.Millisecond
	if trial.Encoding == encode.Textbook {
		trial.Budget.Clauses = maxWatchedClauses
	}
	cold, err := compare.Measure(ctx, p, trial)
	if err == nil && cold.Wall < short {
		if warm, err := compare.Measure(ctx, p, trial); err == nil {
			return warm, nil
		}
	}
	return cold, err
}

func (j *job) resultOf(r compare.Row, limit int64) string {
	result := text.Count(r.Count, "solution")
	switch {
	case !r.IsDecided():
		return midend.Describe(cmp.Or(r.Err, sat.ErrUndecided), j.wording)
	case r.Count == 0:
		result = "no solution"
	case limit == 1:
		result = "a solution"
	}
	if r.DecidedBy != search.BySearch {
		result += fmt.Sprintf(", decided by %s without a search", r.DecidedBy)
	}
	return result
}

func workOf(r compare.Row) (work []string) {
	if r.Solver.CountsNodes() {
		work = append(work, text.Count(r.Nodes, "node"))
	}
	if r.Variables > 0 {
		work = append(work, text.Count(r.Conflicts, "conflict"), text.Count(r.Variables, "variable"), text.Count(r.Clauses, "clause"))
	}
	return work
}
