package midend

import (
	"context"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Watch says which search to trace.
type Watch struct {
	search.Request
	Timeout time.Duration
	// Foreign, if set, is a user's formula to search in place of ours.
	Foreign *audit.Foreign
}

// ReadWatch reads the settings of a trace, and leaves any error in them. If they name a formula or
// an encoder, the caller reads that and sets Foreign.
func ReadWatch(k *kind.Kind, s *settings.Settings) Watch {
	isForeign := s.Has("cnf") || s.Has("encoder")
	usual := search.Naive
	switch {
	case isForeign:
		usual = search.DPLL
	case s.Has("encoding") || s.Has("why"):
		usual = search.Gophersat
	case s.Has("order"):
		usual = search.Backtrack
	}
	var w Watch
	w.Solver, w.Encoding = search.Solver(textOr(s, "solver", usual)), checkedEncoding(s, k, textOr(s, "encoding", encode.Textbook))
	w.Limit, w.Timeout, w.Order = readLimit(s, false), ReadTimeout(s, 0), readOrder(s, w.Solver)
	if !s.Has("solver") {
		w.Budget.Clauses = search.ModestClauses
	}
	if traceable := []string{"naive", "backtrack", "dpll", "gophersat"}; !slices.Contains(traceable, string(w.Solver)) {
		s.Fail(note.New("only %s can be traced, not %s%s",
			text.List(traceable, "and"), text.Quote(string(w.Solver)), text.DidYouMean(string(w.Solver), traceable)))
	}
	for _, name := range []string{"encoding", "cnf", "encoder", "why"} {
		s.FailIf(w.Solver.Backtracks() && s.Has(name), "%v is for dpll and gophersat, since %s has no formula", note.Set(name), w.Solver)
	}
	s.FailIf(isForeign && s.Has("encoding"),
		"%v chooses a built-in encoding, so it cannot be combined with %v or %v",
		note.Set("encoding"), note.Set("cnf"), note.Set("encoder"))
	s.FailIf(!w.Solver.CountsNodes() && w.Limit != 1,
		"gophersat is traced only up to its first solution; %v and %v are for naive, backtrack and dpll",
		note.Set("all"), note.Set("limit"))
	return w
}

func (w Watch) searchOf(p *kind.Puzzle) trace.Search {
	return trace.Search{Request: w.Request, Puzzle: p, Foreign: w.Foreign}
}

// Trace shows a viewer the steps that it wants. If there is an error, the end describes it.
func (w Watch) Trace(ctx context.Context, p *kind.Puzzle, viewer trace.Viewer, wording note.Wording) (present.TraceEnd, error) {
	ctx, cancel := WithTimeout(ctx, w.Timeout)
	defer cancel()
	summary, err := trace.Run(ctx, w.searchOf(p), viewer)
	end := present.TraceEnd{Summary: summary, Solver: w.Solver, Method: present.MethodOf(w.Solver, p), IsForeign: w.Foreign != nil}
	if end.IsForeign && summary.Complete && summary.Count == 0 {
		err = exchange.Inconclusive("the formula has no model that gives a solution")
	}
	end.Status = present.StatusOf(summary.Outcome, err)
	if err != nil {
		end.Reason = Describe(err, wording)
	} else if summary.Wrong != nil {
		end.Status = present.Unfaithful
	}
	return end, err
}

// Why explains a dead end of DPLL, or a clause that gophersat learns. Both count from 1.
func (w Watch) Why(ctx context.Context, p *kind.Puzzle, number int64) (trace.Derivation, error) {
	ctx, cancel := WithTimeout(ctx, w.Timeout)
	defer cancel()
	return trace.Why(ctx, w.searchOf(p), number)
}
