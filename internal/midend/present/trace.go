package present

import (
	"bufio"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

const noShortCuts = " A trace takes no short cuts by symmetry, and no restarts."

// Methods say what a trace of each solver shows.
var Methods = map[search.Solver]string{
	search.Naive:     "The naive search fills the places in a fixed order, as a textbook would." + noShortCuts,
	search.Backtrack: "Backtracking fills the tightest places first, and tries only what may still fit." + noShortCuts,
	search.Gophersat: "gophersat tells of each clause that it learns, and not of its guesses. It searches the formula as exported, " +
		"with no short cuts by symmetry and no restarts but its own.",
}

// A TraceEnd is how a traced search ended.
type TraceEnd struct {
	trace.Summary
	Solver search.Solver
	Status Status
	Reason string // why it is undecided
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
	case e.Status == Unsolvable:
		verdict = "No solution"
	case e.Status != Solved:
		verdict = fmt.Sprintf("Stopped (%s) with %s so far", e.Reason, text.Count(e.Count, "solution"))
	case e.Complete:
		verdict += ", and there is no other"
	}
	switch s := e.Stats; {
	case s.DecidedBy.IsBeforeSearch():
		return fmt.Sprintf("%s. That took %s, and no search.", verdict, s.DecidedBy)
	case e.Solver.Backtracks():
		return fmt.Sprintf("%s, after %s.", verdict, text.Count(e.nodes(), "node"))
	case s.Encoding == "":
		return verdict + "."
	default:
		return fmt.Sprintf("%s, after %s. The %s formula has %s and %s.",
			verdict, text.Count(s.Conflicts, "conflict"), s.Encoding, text.Count(s.Variables, "variable"), text.Count(s.Clauses, "clause"))
	}
}

// A TraceWriter writes steps in some format. It leaves a writer's errors to its buffer.
type TraceWriter interface {
	Step(trace.Step)
	End(end TraceEnd, unseen int64)
	Why(trace.Derivation)
}

// NewTraceWriter takes Plain or JSON.
func NewTraceWriter(out *bufio.Writer, format Format, solver search.Solver, p *kind.Puzzle) TraceWriter {
	if format == JSON {
		return eventWriter{out}
	}
	return newBlackboard(out, solver, p)
}

// An eventWriter writes a line of JSON for each step.
type eventWriter struct{ out *bufio.Writer }

func (w eventWriter) Step(s trace.Step) {
	line := struct {
		Event    trace.Event `json:"event"`
		Depth    *int        `json:"depth,omitempty"`
		Claims   []string    `json:"claims,omitempty"`
		Literals []cnf.Lit   `json:"literals,omitzero"`
		Text     string      `json:"text,omitempty"`
		RuledOut []string    `json:"ruled_out,omitzero"`
	}{Event: s.Event, Literals: s.Literals, Text: s.Text, RuledOut: s.RuledOut}
	if s.Event == trace.Place || s.Event == trace.DeadEnd {
		line.Depth = new(len(s.Position))
	}
	if s.Event == trace.Place {
		line.Claims, line.Text = []string{s.Text}, ""
	}
	_ = WriteJSON(w.out, line)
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
	}{"end", e.Status, e.Count, nil, nil, &e.Stats.Conflicts, e.Stats.DecidedBy, e.Reason, Methods[e.Solver]}
	if e.Solver.Backtracks() {
		line.Nodes, line.Depths, line.Conflicts = new(e.nodes()), append([]int64{}, e.Depths...), nil
	}
	_ = WriteJSON(w.out, line)
}

func (w eventWriter) Why(d trace.Derivation) {
	_ = WriteJSON(w.out, struct {
		Event string `json:"event"`
		trace.Derivation
	}{"why", d})
}
