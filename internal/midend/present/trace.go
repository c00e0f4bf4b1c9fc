package present

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// MethodOf says what a solver does, and what a trace of it shows.
func MethodOf(solver search.Solver, p *kind.Puzzle) string {
	const noShortCuts = " In a trace, the search does not use symmetry or restarts."
	return map[search.Solver]string{
		search.Naive:     p.Kind.Guide.Naive,
		search.Backtrack: p.Kind.Guide.Tuned + noShortCuts,
		search.DPLL: "DPLL guesses a value for the place that has the fewest values left. " +
			"Then it propagates: when all parts of a clause but one are false, that one must be true. " +
			"When all parts are false, it takes the guess back, and learns nothing.",
		search.Gophersat: "gophersat guesses and propagates as DPLL does, and from each dead end it learns a clause. " +
			"The trace shows the learned clauses, but not the guesses.",
	}[solver]
}

// A TraceEnd is how a traced search ended.
type TraceEnd struct {
	trace.Summary
	Solver search.Solver
	// Method says in words how the solver works.
	Method string
	Status Status
	// Reason says why the search is undecided.
	Reason string
	// IsForeign is true if the solver searched a user's formula.
	IsForeign bool
}

func (e TraceEnd) nodes() (total int64) {
	for _, n := range e.Depths {
		total += n
	}
	return total
}

// String gives the verdict and the work.
func (e TraceEnd) String() string {
	verdict := "Found " + text.Count(e.Count, "solution")
	switch {
	case e.Status == Unfaithful:
		verdict = fmt.Sprintf("Stopped at a wrong model with %s so far", text.Count(e.Count, "solution"))
	case e.IsForeign && e.Complete && e.Count == 0:
		verdict = "Found no solution in the formula"
	case e.IsForeign && e.Complete:
		verdict += ", and the formula has no other"
	case e.Status == Unsolvable:
		verdict = "No solution"
	case e.Status != Solved:
		verdict = fmt.Sprintf("Stopped (%s) with %s so far", e.Reason, text.Count(e.Count, "solution"))
	case e.Complete:
		verdict += ", and there is no other"
	}
	switch s := e.Stats; {
	case s.DecidedBy.IsBeforeSearch():
		return fmt.Sprintf("%s. That was decided by %s, without a search.", verdict, s.DecidedBy)
	case e.Solver.Backtracks():
		return fmt.Sprintf("%s, after %s.", verdict, text.Count(e.nodes(), "node"))
	case s.Encoding == "" && !e.IsForeign:
		return verdict + "."
	}
	s := e.Stats
	work := "after " + text.Count(s.Conflicts, "conflict") + "."
	if e.Solver == search.DPLL {
		work = fmt.Sprintf("after %s and %s.", text.Count(s.Nodes, "node"), text.Count(s.Conflicts, "conflict"))
	} else if e.metNoConflict() {
		work = "with no conflict. " + nothingLearned
	}
	formula := strings.TrimSpace(s.Encoding + " formula")
	return fmt.Sprintf("%s, %s The %s has %s and %s.",
		verdict, work, formula, text.Count(s.Variables, "variable"), text.Count(s.Clauses, "clause"))
}

const nothingLearned = "So gophersat had nothing to learn; the solver dpll shows each guess, and what it forces."

func (e TraceEnd) metNoConflict() bool {
	return e.Solver == search.Gophersat && e.Status == Solved && e.Stats.Conflicts == 0
}

// A TraceWriter writes steps in some format. It leaves a writer's errors to its buffer.
type TraceWriter interface {
	// Step fails only if the search's context has ended.
	Step(trace.Step) error
	End(end TraceEnd, unseen int64)
	Why(trace.Derivation)
}

// NewTraceWriter returns a writer for the format Plain or JSON.
func NewTraceWriter(out *bufio.Writer, format Format, solver search.Solver, p *kind.Puzzle) TraceWriter {
	if format == JSON {
		return eventWriter{out}
	}
	return newBlackboard(out, solver, p)
}

// An eventWriter writes a line of JSON for each step.
type eventWriter struct{ out *bufio.Writer }

func (w eventWriter) Step(s trace.Step) error {
	line := struct {
		Event       trace.Event  `json:"event"`
		Depth       *int         `json:"depth,omitempty"`
		Assignments []string     `json:"claims,omitzero"`
		Literals    []cnf.Lit    `json:"literals,omitzero"`
		Text        string       `json:"text,omitempty"`
		RuledOut    []string     `json:"ruled_out,omitzero"`
		Number      int64        `json:"number,omitempty"`
		Links       []trace.Link `json:"steps,omitzero"`
	}{Event: s.Event, Assignments: s.Assignments, Literals: s.Literals, Text: s.Text, RuledOut: s.RuledOut, Number: s.Conflict}
	if s.Derive != nil {
		d, err := s.Derive()
		if err != nil {
			return err
		}
		line.Links = d.Links
	}
	if s.Event != trace.Learn && s.Event != trace.Solution && s.Event != trace.Repeat {
		line.Depth = &s.Depth
	}
	if s.Event == trace.Place && len(s.Assignments) > 0 {
		line.Text = ""
	}
	_ = WriteJSON(w.out, line)
	return nil
}

func (w eventWriter) End(e TraceEnd, _ int64) {
	line := struct {
		Event     string         `json:"event"`
		Status    Status         `json:"status"`
		Count     int64          `json:"count"`
		Nodes     *int64         `json:"nodes,omitempty"`
		Depths    []int64        `json:"depths,omitzero"`
		Conflicts *int64         `json:"conflicts,omitempty"`
		DecidedBy search.Decider `json:"decided_by,omitempty"`
		Reason    string         `json:"reason,omitempty"`
		Note      string         `json:"note"`
		Wrong     *audit.Wrong   `json:"wrong,omitempty"`
	}{"end", e.Status, e.Count, nil, nil, &e.Stats.Conflicts, e.Stats.DecidedBy, e.Reason, e.Method, e.Wrong}
	if e.Solver.CountsNodes() {
		line.Nodes, line.Depths = new(e.nodes()), append([]int64{}, e.Depths...)
	}
	if e.Solver.Backtracks() {
		line.Conflicts = nil
	} else if e.metNoConflict() {
		line.Note += " It met no conflict. " + nothingLearned
	}
	_ = WriteJSON(w.out, line)
}

func (w eventWriter) Why(d trace.Derivation) {
	_ = WriteJSON(w.out, struct {
		Event string `json:"event"`
		trace.Derivation
	}{"why", d})
}
