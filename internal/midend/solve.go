package midend

import (
	"context"
	"time"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/exchange"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A Query is what to ask of each puzzle.
type Query struct {
	search.Request
	// CountOnly is true if only the number of solutions is wanted.
	CountOnly bool
	Listing   bool // Listing is true if the solutions are wanted, and not just a verdict.
	// Timeout applies to each puzzle. Zero means no limit.
	Timeout   time.Duration
	OneOfMany bool // OneOfMany is true if the puzzle is part of a batch.

	goal note.Setting // goal is "maximize" or "minimize" with an expression, or zero.
}

// ReadQuery reads the settings of solve or count, and records any error in them.
func ReadQuery(k *kind.Kind, s *settings.Settings, countOnly bool) Query {
	q := Query{
		Request: search.Request{
			Solver:   checkedSolver(s, textOr(s, "solver", defaultSolver(s))),
			Shard:    readShard(s),
			Encoding: checkedEncoding(s, k, textOr(s, "encoding", encode.Auto)),
			Limit:    readLimit(s, countOnly || k.ListsAll),
		},
		CountOnly: countOnly, Listing: k.ListsAll || s.Has("all") || s.Has("limit"), Timeout: ReadTimeout(s, 0),
	}
	q.Order = readOrder(s, q.Solver)
	for _, goal := range []string{"maximize", "minimize"} {
		if s.Has(goal) {
			s.FailIf(q.goal.Name != "" || s.Has("all") || s.Has("limit") || s.Has("shard") || s.Has("proof"),
				"%v finds one best solution, so it cannot be combined with another goal, %v, %v, %v or %v",
				note.Set(goal), note.Set("all"), note.Set("limit"), note.Set("shard"), note.Set("proof"))
			q.goal, q.Listing, q.Limit = note.SetTo(goal, s.Text(goal)), true, 1
		}
	}
	return q
}

// defaultSolver returns backtracking if the user gave an order, and gophersat alone if a setting
// concerns the formula. Either would have no effect on the other solver.
func defaultSolver(s *settings.Settings) search.Solver {
	if s.Has("order") {
		return search.Backtrack
	}
	if s.Has("encoding") || s.Has("proof") || s.Has("shard") {
		return search.Gophersat
	}
	return search.Auto
}

// Solve searches with run, such as search.Run, and passes the solutions to sink, which may be nil.
func (q Query) Solve(ctx context.Context, p *kind.Puzzle, run search.Runner, sink search.Sink) Result {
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

func (q Query) optimise(ctx context.Context, p *kind.Puzzle, run search.Runner, sink search.Sink) (search.Outcome, error) {
	if p.Objective == nil {
		return search.Outcome{}, note.New("%v does not apply to %s", note.Set(q.goal.Name), p.Kind.Name)
	}
	objective, err := p.Objective(kind.Goal{Expression: q.goal.Value, Minimize: q.goal.Name == "minimize"})
	if err != nil {
		return search.Outcome{}, note.New("%v: %w", note.SetTo(q.goal.Name, text.Quote(q.goal.Value)), err)
	}
	return search.Maximise(ctx, p, objective, run, q.Request, sink)
}

var backtrackingAnswered = map[search.Solver]*note.Note{
	search.Race: note.New("backtracking answered before gophersat").
		Advise("%v uses only the SAT solver", note.SetTo("solver", "gophersat")),
	search.Backtrack: note.New("backtracking was used instead of SAT, because the formula would be too large").
		Advise("%v uses only the SAT solver", note.SetTo("solver", "gophersat")),
}

// IsGeneral reports whether a note would be the same for many puzzles, so that a batch need say it only once.
func IsGeneral(n *note.Note) bool {
	return n == exchange.SolversWord || n == backtrackingAnswered[search.Race] || n == backtrackingAnswered[search.Backtrack]
}

// After returns the query with the time spent on reading the puzzle taken off its timeout.
func (q Query) After(reading time.Duration) Query {
	if q.Timeout > 0 {
		q.Timeout = max(time.Nanosecond, q.Timeout-reading)
	}
	return q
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
		} else if q.Solver.IsExternal() && q.Proof == nil {
			notes = append(notes, exchange.SolversWord)
		}
		if words := r.Puzzle.Words; words != nil && words.IfUnsolvable != nil {
			notes = append(notes, words.IfUnsolvable()...)
		}
	}
	if q.Solver == search.Auto && r.Stats.ByBacktracking() && r.Err == nil {
		notes = append(notes, backtrackingAnswered[r.Stats.Solver])
	}
	if q.Shard.IsValid() && q.CountOnly {
		notes = append(notes, note.New("this count covers only shard %v, not the whole puzzle", q.Shard))
	}
	return notes
}
