package midend

import (
	"context"
	"io"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Query is what to ask of each puzzle.
type Query struct {
	search.Request
	CountOnly bool
	Listing   bool // the solutions are wanted, not just a verdict
	Timeout   time.Duration
	OneOfMany bool // notes that would be the same for each puzzle are left out

	goal note.Setting // "maximize" or "minimize" and an expression, or nothing
}

// ReadQuery leaves any fault in the settings.
func ReadQuery(k *kind.Kind, s *kind.Settings, countOnly bool) Query {
	q := Query{
		Request: search.Request{
			Solver:   checkedSolver(s, textOr(s, "solver", search.Gophersat)),
			Shard:    readShard(s),
			Encoding: checkedEncoding(s, k, textOr(s, "encoding", encode.Auto)),
			Limit:    readLimit(s, countOnly || k.ListsAll),
		},
		CountOnly: countOnly, Listing: k.ListsAll || s.Has("all") || s.Has("limit"), Timeout: ReadTimeout(s, 0),
	}
	for _, goal := range []string{"maximize", "minimize"} {
		if s.Has(goal) {
			s.FailIf(q.goal.Name != "" || s.Has("all") || s.Has("limit") || s.Has("shard") || s.Has("proof"),
				"%v finds one best solution, so it goes with no other goal, %v, %v, %v or %v",
				note.Set(goal), note.Set("all"), note.Set("limit"), note.Set("shard"), note.Set("proof"))
			q.goal, q.Listing, q.Limit = note.SetTo(goal, s.Text(goal)), true, 1
		}
	}
	return q
}

// Solve searches with run, such as search.Run, and passes the solutions to sink, which may be nil.
func (q Query) Solve(ctx context.Context, p kind.Puzzle, run search.Runner, sink search.Sink) Result {
	ctx, cancel := WithTimeout(ctx, q.Timeout)
	defer cancel()
	r := Result{Puzzle: p}
	if q.goal.Name == "" {
		r.Outcome, r.Err = run(ctx, p, q.Request, sink)
	} else {
		r.Outcome, r.Err = q.optimise(ctx, p, run, sink)
	}
	r.Notes = q.notesOn(r)
	return r
}

func (q Query) optimise(ctx context.Context, p kind.Puzzle, run search.Runner, sink search.Sink) (search.Outcome, error) {
	optimiser, ok := p.(kind.Optimiser)
	if !ok {
		return search.Outcome{}, note.New("%v is not for %s", note.Set(q.goal.Name), p.Kind().Name)
	}
	objective, err := optimiser.Objective(kind.Goal{Expression: q.goal.Value, Least: q.goal.Name == "minimize"})
	if err != nil {
		return search.Outcome{}, note.New("%v: %w", note.SetTo(q.goal.Name, text.Quote(q.goal.Value)), err)
	}
	return search.Maximise(ctx, p, objective, run, q.Request, sink)
}

func (q Query) notesOn(r Result) (notes []*note.Note) {
	switch status := r.Status(); {
	case status == present.Unknown && r.Count > 0:
		notes = append(notes, note.New("found %s before stopping", text.Count(r.Count, "solution")))
	case status == present.Solved && q.CountOnly && !r.Complete && !q.OneOfMany:
		notes = append(notes, note.New("stopped at the limit; there may be more"))
	case status == present.Unsolvable && !q.Shard.IsValid():
		if obstacle := r.Puzzle.Obstacle(); obstacle != "" {
			notes = append(notes, note.New("no solution: %s", obstacle))
		} else if q.Solver.IsExternal() && q.Proof == nil && !q.OneOfMany {
			notes = append(notes, exchange.SolversWord)
		}
		notes = append(notes, r.Puzzle.IfUnsolvable()...)
	}
	if q.Shard.IsValid() && q.CountOnly {
		notes = append(notes, note.New("this is the count of shard %v, only a part of the puzzle's", q.Shard))
	}
	return notes
}

// ReadJury verifies a jury's answer. If that is wrong, now or in Check, the error is judge.ErrJury.
func ReadJury(ctx context.Context, p kind.Puzzle, answer io.Reader) (*kind.Answer, error) {
	return judge.ReadJury(ctx, p, answer)
}

// Check returns what is wrong with an answer, or "" if it is right. The jury may be nil.
func Check(ctx context.Context, p kind.Puzzle, answer io.Reader, jury *kind.Answer) (string, error) {
	return judge.Answer(ctx, p, answer, jury)
}
