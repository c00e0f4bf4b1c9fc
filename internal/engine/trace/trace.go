// Package trace shows a search step by step, in the puzzle's own terms.
//
// In go a puzzle and a solver; out come numbered steps. The searches are those that solve runs.
// A backtracker tells an observer of each node, and the dead ends follow from the order of the
// nodes (backtracking.go). DPLL tells of each guess and what that forces (guessing.go). gophersat tells only of the
// clauses that it learns (learning.go), so unit propagation works out what each rules out, and why it holds (why.go).
//
// Most steps are only counted. A step is put into words only if its viewer wants it.
package trace

import (
	"cmp"
	"context"
	"math"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// An Event is a kind of step.
type Event string

// The events.
const (
	Place    Event = "place"
	Forced   Event = "forced"
	DeadEnd  Event = "dead end"
	Learn    Event = "learn"
	Solution Event = "solution"
)

// A Step is one event, and how the search stands after it. Its slices are the tracer's, and change with the next step.
type Step struct {
	Number      int64 // from 1; 0 for what a formula forces before the search
	Event       Event
	Text        string
	Depth       int
	Assignments []string // that it makes true

	Position kind.Position // what has been placed, or what the clauses so far settle
	Decided  []kind.Place  // those of its places that the search chose; nil if it does not tell
	Clash    *kind.Clash   // of a dead end
	Depths   []int64       // the nodes so far

	Literals []cnf.Lit
	RuledOut []string
	Struck   []kind.Assignment   // the same
	Left     [][]kind.Assignment // by place: what unit propagation has not excluded
	Learned  []Clause            // the last few, the newest first
}

// A Clause is one that was learned.
type Clause struct {
	Number int64        `json:"number"`
	Text   string       `json:"text"`
	Places []kind.Place `json:"places"`
}

// A Viewer says which steps it wants, and takes them.
type Viewer struct {
	Next int64 // the number of the first
	// See returns the number of the next. An error ends the search.
	See func(Step) (next int64, err error)
}

// Never is the number of the next step for a viewer that has seen enough.
const Never = math.MaxInt64

// A Summary holds the totals of a search. It is valid beside an error too.
type Summary struct {
	search.Outcome
	Steps  int64    // the number of the last
	Events int64    // how many there were
	Order  []string // the places that a backtracker fills, by depth
	Depths []int64
	Solved kind.Position // the last solution
}

// Run takes the naive search, backtracking, DPLL or gophersat, of which it shows only the way to the first solution.
func Run(ctx context.Context, p *kind.Puzzle, request search.Request, viewer Viewer) (Summary, error) {
	if p.Positions == nil {
		return Summary{}, p.Kind.Lacks("trace")
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t := &tracer{Viewer: viewer, ctx: ctx, puzzle: p, positions: p.Positions(), stop: stop}
	run := t.learn
	if request.Solver.Backtracks() {
		run = t.backtrack
	} else if request.Solver == search.DPLL {
		run = t.decide
	}
	err := run(ctx, p, request)
	t.Events += t.Steps
	t.Complete = t.Complete && t.err == nil
	return t.Summary, cmp.Or(t.err, err)
}

type tracer struct {
	Viewer
	Summary
	ctx       context.Context
	stop      context.CancelFunc
	puzzle    *kind.Puzzle
	positions kind.Positions
	err       error // err is why steps are no longer shown: the viewer failed, or the context ended.
}

// count numbers a step, and reports whether the viewer wants it.
func (t *tracer) count() bool {
	t.Steps++
	return t.Steps >= t.Next
}

// show passes a step to the viewer. Putting a step into words can take far longer than the search for
// it, so show checks the context itself. Once that has ended, the words may be incomplete, and are dropped.
func (t *tracer) show(s Step) {
	s.Number, s.Depths = t.Steps, t.Depths
	if t.err = cmp.Or(t.err, pace.Err(t.ctx)); t.err == nil {
		t.Next, t.err = t.See(s)
	}
	if t.err != nil {
		t.Next = Never
		t.stop()
	}
}

// obstacle returns a reason why the puzzle has no solution that does not depend on any step, or "".
func (t *tracer) obstacle() string {
	obstacle := t.puzzle.Obstacle()
	if refuter, ok := t.positions.(kind.Refuter); ok && obstacle == "" {
		return refuter.Refute(t.ctx)
	}
	return obstacle
}

func nothingToTry(obstacle string) string { return "There is nothing to try: " + obstacle + "." }

func (t *tracer) found(s kind.Solution, depth int, decided []kind.Place) {
	t.Solved = t.positions.Of(s)
	if t.count() {
		t.show(Step{Event: Solution, Text: s.Text(), Depth: depth, Position: t.Solved, Decided: decided})
	}
}
