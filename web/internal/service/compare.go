package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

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
	Decided      int    `json:"decided"` // how many of the runs reached a verdict
}

type run struct {
	Solver    string           `json:"solver"`
	Result    string           `json:"result"`
	Work      map[string]int64 `json:"work"` // by what is counted
	Seconds   float64          `json:"seconds"`
	IsDecided bool             `json:"isDecided"`
}

func (j *job) compare() (c comparison, err error) {
	contest := midend.ReadContest(j.kind, j.settings, []string{string(search.Gophersat), string(search.Backtrack), string(search.Naive)})
	contest.Measure = measureWarm
	p, err := j.open()
	if err != nil {
		return c, err
	}
	for row := range contest.Rows(j.ctx, slices.Values([]compare.Input{{Puzzle: p}})) {
		if row.IsDecided() {
			c.Decided++
		}
		c.Disagreement = row.Disagreement
		c.Runs = append(c.Runs, run{strings.TrimPrefix(solverNames[row.Solver], "the "), j.resultOf(row, contest.Limit), workOf(row), row.Seconds, row.IsDecided()})
		j.progress(replyWith(j, c))
	}
	return c, nil
}

// measureWarm repeats a short run, since a browser compiles code when it is first used.
func measureWarm(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (compare.Measurement, error) {
	const short = 300 * time.Millisecond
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
		result += fmt.Sprintf(", by %s and no search", r.DecidedBy)
	}
	return result
}

func workOf(r compare.Row) map[string]int64 {
	if r.Solver.Backtracks() {
		return map[string]int64{"Nodes": r.Nodes}
	}
	return map[string]int64{"Conflicts": r.Conflicts, "Variables": int64(r.Variables), "Clauses": int64(r.Clauses)}
}
