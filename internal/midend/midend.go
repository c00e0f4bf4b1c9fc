// Package midend holds what the two front ends, the command and the page, have in common. It takes
// text and settings, and returns values and notes. It knows no flags, files or terminals, and names
// no puzzle.
//
// A task has two steps. A function such as [ReadQuery] checks the settings, so that a bad option is
// reported before any work starts. The value that it returns then does the work on a puzzle from
// [Reader.Open], by calling the engine. Package present formats the result.
package midend

import (
	"context"
	"errors"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// Describe words an error for a front end.
func Describe(err error, w note.Wording) string {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return "undecided: the time ran out"
	case errors.Is(err, encode.ErrTooLarge):
		err = note.New("%w", err).Advise("%v needs no formula", note.SetTo("solver", string(search.Backtrack)))
	}
	return w.Word(err)
}

// WithTimeout is like context.WithTimeout, but a timeout of 0 means no limit.
func WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, timeout)
}

// A Result is how a search ended, with notes on anything that the answer alone would hide.
type Result struct {
	search.Outcome
	Puzzle *kind.Puzzle
	Notes  []*note.Note
	Err    error // Err says why there is no verdict, or is nil.
}

// Status classifies the result. A search that ended early is never called unsolvable.
func (r Result) Status() present.Status { return present.StatusOf(r.Outcome, r.Err) }

// Report returns the result in its JSON form, without the solutions.
func (r Result) Report(w note.Wording) present.Report {
	report := present.Report{Kind: r.Puzzle.Kind.Name, Status: r.Status(), Complete: r.Complete, Count: r.Count}
	if r.Err != nil {
		report.Reason = Describe(r.Err, w)
	} else if report.Status == present.Unsolvable {
		report.Reason = r.Puzzle.Obstacle()
	}
	if r.Stats.Solver != "" {
		report.Stats = &r.Stats
	}
	return report
}

// Patience is how long a search may find nothing before its Outlook is worth saying.
const Patience = 3 * time.Second

// Outlook returns a warning if a puzzle is likely out of reach, and otherwise nil.
func Outlook(p *kind.Puzzle) *note.Note {
	if p.Variants != nil {
		return p.Variants.Outlook()
	}
	return nil
}
