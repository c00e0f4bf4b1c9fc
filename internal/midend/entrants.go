package midend

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/sat"
)

// runOn gives a user's command the puzzle in its plain form, under its rules. A fault counts as a solver's.
func runOn(ctx context.Context, p *kind.Puzzle, command string, mostBytes int) (child.Filtered, error) {
	left, err := child.Filter(ctx, command, RulesLine(p.Rules())+p.Words.Plain()+"\n", mostBytes)
	switch {
	case err == nil || ctx.Err() != nil:
		return left, err
	case left.LastWords != "":
		return left, failure{fmt.Errorf("%w: %s", err, left.LastWords)}
	}
	return left, failure{err}
}

type failure struct{ error }

func (failure) Is(target error) bool { return target == sat.ErrFailed }

// MeasureProgram runs a user's solver of the puzzle, and has the rest of the context's time to judge its answer.
func MeasureProgram(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (m compare.Measurement, err error) {
	running, cancel := context.WithTimeout(ctx, trial.Timeout)
	defer cancel()
	started := time.Now()
	left, err := runOn(running, p, trial.Program, judge.MostBytes)
	m.Wall, m.PeakMemory = time.Since(started), left.PeakMemory
	m.Stats.SolveSeconds = m.Wall.Seconds()
	if err != nil {
		return m, err
	}
	judging, cancel := context.WithTimeout(ctx, trial.Timeout)
	defer cancel()
	m.Reason, err = judge.Answer(judging, p, bytes.NewReader(left.Output), nil)
	if m.IsWrong = m.Reason != ""; m.IsWrong || err != nil && !search.IsUndecided(err) {
		return m, err
	}
	given, unread := judge.Read(context.WithoutCancel(ctx), p, bytes.NewReader(left.Output))
	if given.Solvable {
		m.Count = max(1, int64(len(given.Solutions)))
	}
	m.Complete = !given.Solvable || p.Kind.ListsAll
	if err != nil {
		m.Claims = present.StatusOf(m.Outcome, nil)
	}
	return m, unread
}

// MeasureEncoder solves a user's formula, and checks each model.
func MeasureEncoder(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (m compare.Measurement, err error) {
	started := time.Now()
	left, err := runOn(ctx, p, trial.Encoder, MostAuditedBytes)
	if err != nil {
		return m, err
	}
	f, claims, _, err := Submission{Formula: bytes.NewReader(left.Output)}.read(p)
	if err != nil {
		return m, failure{fmt.Errorf("its formula: %w", err)}
	}
	if trial.Limit != 1 && !claims.CanCount(p) {
		trial.Limit, m.Reason = 1, "only its first model was read, since the map or the puzzle leaves turns open"
	}
	encoded := time.Now()
	var wrong *audit.Wrong
	m.Outcome, wrong, err = audit.Solve(ctx, p, f, claims, trial.Request)
	m.Stats.EncodeSeconds, m.Stats.SolveSeconds = encoded.Sub(started).Seconds(), time.Since(encoded).Seconds()
	if wrong != nil {
		m.IsWrong, m.Reason = true, fmt.Sprintf("a model is no solution: %s. It has %s", wrong.Rule, wrong.Text)
	} else if err == nil {
		m.Stats.DecidedBy = search.BySearch
	}
	return m, err
}
