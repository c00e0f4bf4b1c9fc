package midend

import (
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Watch says which search to trace.
type Watch struct {
	search.Request
	Timeout time.Duration
}

// ReadWatch leaves any fault in the settings.
func ReadWatch(k *kind.Kind, s *settings.Settings) Watch {
	w := Watch{search.Request{
		Solver: search.Solver(textOr(s, "solver", search.Naive)), Encoding: checkedEncoding(s, k, textOr(s, "encoding", encode.Textbook)),
		Limit: readLimit(s, false),
	}, ReadTimeout(s, 0)}
	if !s.Has("solver") && (s.Has("encoding") || s.Has("why")) {
		w.Solver = search.Gophersat
	} else if !s.Has("solver") && s.Has("order") {
		w.Solver = search.Backtrack
	}
	w.Order = readOrder(s, w.Solver)
	if !s.Has("solver") {
		w.Budget.Clauses = search.ModestClauses
	}
	s.FailIf(!w.Solver.CountsNodes() && w.Solver != search.Gophersat,
		"a trace is of naive, backtrack, dpll or gophersat, not %s", text.Quote(string(w.Solver)))
	s.FailIf(w.Solver.Backtracks() && s.Has("encoding"), "%v is for dpll and gophersat, since %s has no formula", note.Set("encoding"), w.Solver)
	s.FailIf(w.Solver.CountsNodes() && s.Has("why"), "%v is for gophersat, since %s learns no clauses", note.Set("why"), w.Solver)
	s.FailIf(!w.Solver.CountsNodes() && w.Limit != 1,
		"gophersat is traced to its first solution; %v and %v are for naive, backtrack and dpll", note.Set("all"), note.Set("limit"))
	return w
}

// Trace shows a viewer the steps that it wants. Beside an error, the end says what it was.
func (w Watch) Trace(ctx context.Context, p *kind.Puzzle, viewer trace.Viewer, wording note.Wording) (present.TraceEnd, error) {
	ctx, cancel := WithTimeout(ctx, w.Timeout)
	defer cancel()
	summary, err := trace.Run(ctx, p, w.Request, viewer)
	end := present.TraceEnd{Summary: summary, Solver: w.Solver, Method: present.MethodOf(w.Solver, p), Status: present.StatusOf(summary.Outcome, err)}
	if err != nil {
		end.Reason = Describe(err, wording)
	}
	return end, err
}

// Why derives one of the clauses that gophersat learns, counting from 1.
func (w Watch) Why(ctx context.Context, p *kind.Puzzle, number int64) (trace.Derivation, error) {
	ctx, cancel := WithTimeout(ctx, w.Timeout)
	defer cancel()
	return trace.Why(ctx, p, w.Request, number)
}
