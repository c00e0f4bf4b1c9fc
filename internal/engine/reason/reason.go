// Package reason takes a puzzle of any kind, and returns an [Explanation] of why it has no solution,
// one or several. The command, the page and package explain all use it.
//
// [Explain] first lists up to 33 solutions. What follows depends on how many there are:
//
//   - With none, it shrinks the puzzle's givens (its conditions or pins) to a minimal unsatisfiable
//     subset, with one search for each subset that it tries. For a board, it also tests which changes
//     of one edge make it solvable (repair.go).
//   - With one, it searches the puzzle without each given in turn, to find those that are not needed.
//   - With several, it finds what they all share, and a minimal set of clues that leaves only the
//     first (oracle.go). Both take many questions of the form "is there another solution with these
//     features?", which a list, gophersat or a backtracker answers (others.go).
//
// The steps of reasoning for an alphametic come from the puzzle's kind, and not from a solver.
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

// An Explanation is all that can be said about one puzzle.
type Explanation struct {
	// Solutions holds no solution, the only one, or two that differ.
	Solutions []kind.Solution
	// Reasons holds the parts that the public API and the JSON output show.
	puzzle.Reasons
	// NeedsSearch is true if there is no solution, and only an exhaustive search shows that.
	NeedsSearch bool
	// Repaired has the changed puzzle for each of the Repairs, in the same order.
	Repaired []kind.Suspect
	// Stats is the cost of the search that decided the puzzle.
	Stats search.Stats
}

// Explain decides a puzzle and gives the reasons. It searches as the solver Auto does, unless the
// puzzle's kind asks for backtracking alone.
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
	second, err := o.others.with(ctx, nil)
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

// someSolutions returns up to limit solutions, so fewer than that are all there are.
func someSolutions(ctx context.Context, p *kind.Puzzle, limit int64) ([]kind.Solution, error) {
	return search.Collect(ctx, p, search.Request{Solver: solverFor(p), Limit: limit})
}

// refute explains a puzzle that has no solution.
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
		e.Reason, e.NeedsSearch = strings.TrimPrefix(excuse+"; only a search shows that there is no solution", "; "), true
	}
	if p.Suspects != nil && err == nil {
		return e.repair(ctx, p)
	}
	return err
}

// conflictOf returns a minimal unsatisfiable subset of the givens. It returns nil if the puzzle has
// no solution even without them, or if its one given is the whole puzzle.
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

// justify explains a puzzle that has exactly one solution.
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
		if without == nil || without.Slots != p.Slots { // The given is the only one to mention some letter.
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

// narrow explains a puzzle that has several solutions.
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
	// A board with pins tells its rotations apart, so the clues must rule those out too.
	clued, err := c.With(c.List())
	if err == nil && !clued.Record().Equal(o.puzzle.Record()) {
		o, err = newOracle(ctx, clued, o.target)
	}
	if err != nil {
		return err
	}
	e.Clues, err = o.clues(ctx)
	if err == nil && e.Clues == nil {
		e.Reason = "the solutions differ in missing digits, which a clue cannot name; replace some of the ? with digits"
	}
	return err
}
