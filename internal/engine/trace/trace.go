// Package trace shows a search step by step, in the puzzle's own terms.
//
// It takes a puzzle and a solver, and passes numbered steps to a Viewer. The searches are the ones
// that solve runs, and each solver reports something different:
//
//   - A backtracker reports each node. The dead ends follow from the order of the nodes
//     (backtracking.go).
//   - DPLL reports each decision, and the literals that unit propagation then sets (dpll.go).
//   - gophersat, a CDCL solver, reports only the clauses that it learns. A propagator of our own
//     works out which values each of them rules out (cdcl.go).
//
// The two SAT solvers can also search a formula that someone else wrote. formula.go puts their
// literals and clauses into words, and why.go lists the clauses that lead to a conflict.
//
// Most steps are only counted. A step is put into words only if the viewer wants it.
package trace

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// An Event is a kind of step.
type Event string

// The events.
const (
	// Place is a node: the search tries a value.
	Place Event = "place"
	// Forced is a round of unit propagation.
	Forced Event = "forced"
	// DeadEnd is a position that extends to no solution. For DPLL it is a conflict.
	DeadEnd Event = "dead end"
	// Learn is a clause that gophersat has learned.
	Learn Event = "learn"
	// Solution is a verified solution.
	Solution Event = "solution"
	// Repeat is another model of a foreign formula for a solution that was found before.
	Repeat Event = "repeat"
)

// A Step is one event, and how the search stands after it. Its slices and functions belong to the
// tracer, and are valid only until the next step.
type Step struct {
	// Number counts from 1. Step 0 is what a formula forces before the search starts.
	Number int64
	// Event says what happened, and Text says it in words.
	Event Event
	Text  string
	// Depth is the number of decisions that are in force.
	Depth int
	// Assignments are those that the step makes true, spelled as in a map.
	Assignments []string

	// Position holds what has been placed, or what the clauses so far settle.
	Position kind.Position
	// Decided lists the places that the search chose to fill. It is nil if the solver does not say.
	Decided []kind.Place
	// Clash is the rule or clause that a dead end breaks.
	Clash *kind.Clash
	// Depths counts the nodes so far at each depth.
	Depths []int64

	// The remaining fields are set only for SAT solvers.

	// Literals are those of the learned clause, or of the clause in conflict.
	Literals []cnf.Lit
	// Struck lists the assignments that the step makes false. RuledOut spells them, in sorted order.
	Struck   []kind.Assignment
	RuledOut []string
	// Left lists for each place the assignments that unit propagation has not excluded.
	Left [][]kind.Assignment
	// Auxiliaries yields the names of the auxiliary variables that are true.
	Auxiliaries iter.Seq[string]
	// Learned holds the last few learned clauses, the newest first.
	Learned []Clause
	// Conflict numbers a dead end of DPLL from 1, and Derive lists the clauses that lead to it.
	Conflict int64
	Derive   func() (Derivation, error)
}

// A Clause is one that gophersat has learned.
type Clause struct {
	// Number counts the learned clauses from 1.
	Number int64 `json:"number"`
	// Text is the clause in words, and Places are the places that it is about.
	Text   string       `json:"text"`
	Places []kind.Place `json:"places"`
}

// A Viewer says which steps it wants, and takes them.
type Viewer struct {
	// Next is the number of the first step that it wants.
	Next int64
	// See takes a step, and returns the number of the next that it wants. An error ends the search.
	See func(Step) (next int64, err error)
	// Word, if set, words the assignments in the text of a step, which then lists only a few of
	// them. By default they are spelled as in a map.
	Word func(kind.Assignment) string
}

// Never is the number of the next step for a viewer that has seen enough.
const Never = math.MaxInt64

// A Summary holds the totals of a search. It is valid beside an error too.
type Summary struct {
	search.Outcome
	// Steps is the number of the last step. Events counts all steps, including a step 0.
	Steps, Events int64
	// Order names the places that a backtracker fills, by depth.
	Order []string
	// Depths counts the nodes at each depth.
	Depths []int64
	// Solved is the last solution.
	Solved kind.Position
	// Wrong is the model of a foreign formula that ended the search because it is no solution.
	Wrong *audit.Wrong
}

// A Search says which search to trace. Its solver is the naive search, tuned backtracking, DPLL or
// gophersat. gophersat is traced only to its first model.
type Search struct {
	search.Request
	Puzzle *kind.Puzzle
	// Foreign, if set, is the formula for a SAT solver to search in place of one of ours. The
	// outcome is then about that formula, and not about the puzzle.
	Foreign *audit.Foreign
}

// Run runs a search, and shows a viewer the steps that it wants.
func Run(ctx context.Context, s Search, viewer Viewer) (Summary, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t, err := newTracer(ctx, stop, s, viewer)
	if err != nil {
		return Summary{}, err
	}
	switch {
	case s.Solver.Backtracks():
		err = t.runBacktracker(ctx)
	case s.Solver == search.DPLL:
		err = t.runDPLL(ctx, nil)
	default:
		err = t.runCDCL(ctx)
	}
	t.Events += t.Steps
	t.Complete = t.Complete && t.err == nil
	return t.Summary, cmp.Or(t.err, err)
}

// A tracer holds what the traces of all solvers share.
type tracer struct {
	Viewer
	Summary
	ctx       context.Context
	stop      context.CancelFunc
	request   search.Request
	puzzle    *kind.Puzzle
	positions kind.Positions
	foreign   *audit.Foreign
	// isWordy is true if the viewer has its own words for assignments.
	isWordy bool
	// seen holds the texts of a foreign formula's solutions, since several models may give the same.
	seen map[string]bool
	// err is why steps are no longer shown: the viewer failed, or the context ended.
	err error
}

func newTracer(ctx context.Context, stop context.CancelFunc, s Search, viewer Viewer) (*tracer, error) {
	t := &tracer{Viewer: viewer, ctx: ctx, stop: stop, request: s.Request, puzzle: s.Puzzle, foreign: s.Foreign}
	if s.Foreign != nil {
		t.puzzle, t.seen = s.Foreign.Puzzle, map[string]bool{}
	}
	if t.puzzle.Positions == nil {
		return nil, t.puzzle.Kind.Lacks("trace")
	}
	t.positions = t.puzzle.Positions()
	if t.isWordy = t.Word != nil; !t.isWordy {
		t.Word = t.positions.Spell
	}
	return t, nil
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
// A foreign formula may fail for a different reason, so it gets none.
func (t *tracer) obstacle() string {
	if t.foreign != nil {
		return ""
	}
	obstacle := t.puzzle.Obstacle()
	if refuter, ok := t.positions.(kind.Refuter); ok && obstacle == "" {
		return refuter.Refute(t.ctx)
	}
	return obstacle
}

func nothingToTry(obstacle string) string { return "There is nothing to try: " + obstacle + "." }

func (t *tracer) showSolution(s kind.Solution, depth int, decided []kind.Place) {
	t.Solved = t.positions.Of(s)
	if t.count() {
		t.show(Step{Event: Solution, Text: s.Text(), Depth: depth, Position: t.Solved, Decided: decided})
	}
}

// formula returns the formula that a SAT solver is to search.
func (t *tracer) formula(ctx context.Context) (*cnf.Formula, error) {
	if t.foreign != nil {
		return t.foreign.Formula, nil
	}
	return t.puzzle.Encode(ctx, encode.Options{Encoding: t.request.Encoding, MaxClauses: t.request.Budget.Clauses})
}

// deciderOf says whether the solver had anything to do. We have not pruned a foreign formula.
func (t *tracer) deciderOf(f *cnf.Formula) search.Decider {
	if t.foreign != nil {
		return search.BySearch
	}
	return search.DeciderOf(t.puzzle, f)
}

// acceptModel verifies, counts and shows the solution that a model stands for. A wrong model of a
// foreign formula is a finding and not an error, so it goes into the summary.
func (t *tracer) acceptModel(ctx context.Context, f *cnf.Formula, model cnf.Model, depth int, decided []kind.Place) error {
	var s kind.Solution
	var err error
	if t.foreign == nil {
		s, err = search.VerifyModel(ctx, t.puzzle, f, model)
	} else {
		s, err = t.foreign.Solution(ctx, model)
	}
	if wrong, ok := errors.AsType[audit.WrongModelError](err); ok {
		t.Wrong = wrong.Wrong
		return nil
	}
	if err != nil {
		return err
	}
	if t.foreign != nil {
		if t.seen[s.Text()] {
			if t.count() {
				t.show(Step{Event: Repeat, Text: s.Text(), Depth: depth, Position: t.positions.Of(s), Decided: decided})
			}
			return nil
		}
		t.seen[s.Text()] = true
	}
	t.Count++
	t.showSolution(s, depth, decided)
	return nil
}
