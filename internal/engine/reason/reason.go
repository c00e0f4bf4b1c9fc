// Package reason says why a puzzle has no solution, one or several.
package reason

import (
	"context"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// An Explanation is all that can be said of one puzzle.
type Explanation struct {
	Solutions []kind.Solution // none, the only one, or two that differ
	puzzle.Reasons
	// NeedsSearch tells that there is no solution, and no better reason.
	NeedsSearch bool
	Repaired    []kind.Suspect // for each of the repairs
	Stats       search.Stats   // of the search that decided the puzzle
}

// Explain decides the puzzle as the solver Auto does. Where it has many solutions, gophersat answers the questions on them.
func Explain(ctx context.Context, p *kind.Puzzle) (e Explanation, err error) {
	if p.Givens == nil {
		return e, p.Kind.Lacks("explanation")
	}
	o, err := newOracle(ctx, p, nil)
	if err != nil {
		return e, err
	}
	if e.Stats = o.stats; o.target == nil {
		err = e.refute(ctx, p)
		return e, err
	}
	second, err := o.another(ctx, nil)
	switch {
	case err != nil:
	case second == nil:
		e.Solutions = []kind.Solution{o.target}
		err = e.justify(ctx, p)
	default:
		e.Solutions = []kind.Solution{o.target, second}
		err = e.narrow(ctx, o)
	}
	return e, err
}

func someSolutions(ctx context.Context, p *kind.Puzzle, limit int64) ([]kind.Solution, error) {
	return search.Collect(ctx, p, search.Request{Solver: search.Auto, Limit: limit})
}

func (e *Explanation) refute(ctx context.Context, p *kind.Puzzle) (err error) {
	if p.Paper != nil && p.Obstacle() == "" {
		e.Reasons, err = p.Paper.Lesson(ctx, nil)
	}
	if p.Givens.With != nil && err == nil {
		e.Conflict, err = conflictOf(ctx, p.Givens)
	}
	excuse := e.Reason
	e.Reason = p.Obstacle()
	if e.Reason == "" && e.Conflict == nil && (e.Steps == nil || e.Steps[len(e.Steps)-1].Trial) {
		e.Reason, e.NeedsSearch = strings.TrimPrefix(excuse+"; only a search shows it", "; "), true
	}
	if p.Suspects != nil && err == nil {
		return e.repair(ctx, p)
	}
	return err
}

// conflictOf returns nil unless the givens are to blame, and there is a choice among them.
func conflictOf(ctx context.Context, c *kind.Givens) ([]string, error) {
	givens := c.List()
	if bare, err := c.With(nil); err != nil || bare == nil && len(givens) == 1 {
		return nil, err
	}
	return minimal.Subset(givens, func(some []string) (bool, error) {
		p, err := c.With(some)
		if p == nil || err != nil {
			return false, err
		}
		found, err := someSolutions(ctx, p, 1)
		return len(found) == 0, err
	})
}

func (e *Explanation) justify(ctx context.Context, p *kind.Puzzle) (err error) {
	if p.Paper != nil {
		if e.Reasons, err = p.Paper.Lesson(ctx, e.Solutions[0]); err != nil {
			return err
		}
	}
	c := p.Givens
	if c.With == nil {
		return nil
	}
	for i, given := range c.List() {
		without, err := c.With(slices.Delete(c.List(), i, i+1))
		if err != nil {
			return err
		}
		if without == nil || without.Slots != p.Slots { // a letter stands nowhere else
			continue
		}
		found, err := someSolutions(ctx, without, 2)
		if err != nil {
			return err
		}
		if len(found) == 1 {
			e.Unneeded = append(e.Unneeded, given)
		}
	}
	return nil
}

func (e *Explanation) narrow(ctx context.Context, o *oracle) (err error) {
	if e.Shared, err = o.shared(ctx); err != nil {
		return err
	}
	if asOne := o.puzzle.UpToRotation(); asOne != o.puzzle {
		found, err := someSolutions(ctx, asOne, 2)
		e.UniqueUpToRotation = len(found) == 1
		if err != nil {
			return err
		}
	}
	c := o.puzzle.Givens
	if c.With == nil {
		return nil
	}
	// Clues are for the puzzle that takes them, which may count more solutions.
	clued, err := c.With(c.List())
	if err == nil && !clued.Record().Equal(o.puzzle.Record()) {
		o, err = newOracle(ctx, clued, o.target)
	}
	if err != nil {
		return err
	}
	e.Clues, err = o.clues(ctx)
	if err == nil && e.Clues == nil {
		e.Reason = "solutions differ in places that no clue can name; write digits for some of the ?"
	}
	return err
}
