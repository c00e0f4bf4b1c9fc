package midend

import (
	"context"
	"fmt"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/child"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/compare"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/sat"
)

// commandError makes the error of a user's command count as a solver's failure, unless its time ran out.
func commandError(ctx context.Context, left child.Filtered, err error) error {
	switch {
	case err == nil || ctx.Err() != nil || search.IsUndecided(err):
		return err
	case left.LastWords != "":
		return failure{fmt.Errorf("%w: %s", err, left.LastWords)}
	}
	return failure{err}
}

// A failure is an error that matches sat.ErrFailed without adding that error's words.
type failure struct{ error }

func (failure) Is(target error) bool { return target == sat.ErrFailed }

// MeasureProgram runs a user's solver of the puzzle, and judges its answer.
func MeasureProgram(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (m compare.Measurement, err error) {
	a, err := UserCommand{Line: trial.Program, Files: trial.Files}.Judge(ctx, p, trial.Timeout)
	m.Wall, m.PeakMemory, m.Stats.SolveSeconds = a.Wall, a.PeakMemory, a.Wall.Seconds()
	if a.WasDelayed {
		m.Reason = "the output was so long that it was read while the program ran, so the time includes waiting for the reader"
	}
	if err != nil {
		return m, commandError(ctx, a.Filtered, err)
	}
	if a.Rejection != "" {
		m.IsWrong, m.Reason = true, a.Rejection
		return m, nil
	}
	if a.Answer.Solvable {
		m.Count = max(1, int64(len(a.Answer.Solutions)))
	}
	m.Complete = !a.Answer.Solvable || p.Kind.ListsAll
	if a.IsUnverified {
		m.ClaimedStatus = present.StatusOf(m.Outcome, nil)
	}
	return m, nil
}

// MeasureEncoder solves the formula that a user's encoder prints, and checks each model.
func MeasureEncoder(ctx context.Context, p *kind.Puzzle, trial compare.Trial) (m compare.Measurement, err error) {
	started := time.Now()
	submission, left, err := UserCommand{Line: trial.Encoder, Files: trial.Files}.Encode(ctx, p)
	if err != nil {
		return m, commandError(ctx, left, err)
	}
	return measureSubmission(ctx, p, trial, submission, started)
}

// measureSubmission reads and solves a user's formula. The time from started until the formula has
// been read counts as encoding.
func measureSubmission(
	ctx context.Context, p *kind.Puzzle, trial compare.Trial, submission Submission, started time.Time,
) (m compare.Measurement, err error) {
	f, assignments, _, err := submission.read(p)
	if err != nil {
		return m, failure{fmt.Errorf("its formula: %w", err)}
	}
	if trial.Limit != 1 && !assignments.CanCount(p) {
		trial.Limit, m.Reason = 1, "only the first model was read, because the map or the puzzle does not determine the pieces' rotations"
	}
	encoded := time.Now()
	var wrong *audit.Wrong
	m.Outcome, wrong, err = audit.Solve(ctx, p, f, assignments, trial.Request)
	m.Stats.EncodeSeconds, m.Stats.SolveSeconds = encoded.Sub(started).Seconds(), time.Since(encoded).Seconds()
	if wrong != nil {
		m.IsWrong, m.Reason = true, fmt.Sprintf("a model is not a solution: %s. The model has %s", wrong.Rule, wrong.Text)
	} else if err == nil {
		m.Stats.DecidedBy = search.BySearch
	}
	return m, err
}
