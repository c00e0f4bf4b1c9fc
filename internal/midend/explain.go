package midend

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// Explain says why a puzzle has no solution, one or several. If it fails, the reasoning describes
// the error.
func Explain(ctx context.Context, p *kind.Puzzle, w note.Wording) (present.Reasoning, error) {
	explanation, err := reason.Explain(ctx, p)
	if err != nil {
		return Unexplained(p.Kind, err, w), err
	}
	reasoning := present.ReasoningOf(p, explanation, w)
	switch {
	case !explanation.Stats.ByBacktracking():
	case p.Givens.NewFinder != nil:
		reasoning.Notes = []*note.Note{note.New("backtracking was used instead of SAT, because the formula would be slow to load")}
	default:
		reasoning.Notes = []*note.Note{backtrackingAnswered[explanation.Stats.Solver]}
	}
	return reasoning, nil
}

// Unexplained returns the reasoning that reports an error.
func Unexplained(k *kind.Kind, err error, w note.Wording) present.Reasoning {
	status := present.StatusOf(search.Outcome{}, err)
	return present.Reasoning{Kind: k.Name, Status: status, Reasons: puzzle.Reasons{Reason: Describe(err, w)}}
}
