package trace

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A cdclTracer turns the lines of gophersat's proof into steps.
type cdclTracer struct {
	*tracer
	*reader
	// recent holds the last few learned clauses, the newest first.
	recent []Clause
}

const clausesKept = 3

func (t *tracer) runCDCL(ctx context.Context) error {
	f, err := t.formula(ctx)
	if err != nil {
		return err
	}
	units, err := dpll.NewPropagator(ctx, f)
	if err == nil {
		err = units.Propagate(ctx)
	}
	if err != nil {
		return err
	}
	l := &cdclTracer{tracer: t, reader: t.newReader(ctx, f, units)}
	l.isSettled = units.Holds
	t.showStart(l.reader)
	var work sat.Stats
	model, err := firstModel(ctx, t.puzzle, f, &work, l.learn)
	t.Complete = model == nil && err == nil
	t.Stats = l.stats(t.request)
	t.Stats.Conflicts = work.Conflicts
	if err == nil {
		t.Stats.DecidedBy = t.deciderOf(f)
	}
	if model == nil {
		return err
	}
	return t.acceptModel(ctx, f, model, 0, nil)
}

// firstModel runs gophersat with proof output, which is the only way to see its learned clauses.
func firstModel(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, work *sat.Stats, learn func([]cnf.Lit)) (cnf.Model, error) {
	options := sat.Options{Proof: &proofReader{learn: learn}, PreferFacts: p.Kind.PreferFacts, Stats: work}
	for model, err := range sat.Models(ctx, f, options) {
		return model, err
	}
	return nil, nil
}

// A proofReader parses a proof that is written in pieces of any size, and passes on each clause.
type proofReader struct {
	learn func([]cnf.Lit)
	// pending is the start of a line whose end has not arrived.
	pending []byte
}

func (r *proofReader) Write(piece []byte) (int, error) {
	r.pending = append(r.pending, piece...)
	whole := bytes.LastIndexByte(r.pending, '\n') + 1
	clause := []cnf.Lit{}
	for word := range bytes.FieldsSeq(r.pending[:whole]) {
		switch lit, err := strconv.Atoi(string(word)); {
		case err != nil:
			return 0, err
		case lit == 0:
			r.learn(clause)
			clause = []cnf.Lit{}
		default:
			clause = append(clause, cnf.Lit(lit))
		}
	}
	r.pending = slices.Delete(r.pending, 0, whole)
	return len(piece), nil
}

// learn adds a learned clause to our own propagator, to see which values it rules out.
func (l *cdclTracer) learn(clause []cnf.Lit) {
	isWanted := l.count()
	if l.Next == Never { // The clause is dropped, so memory stays flat however long the search goes on.
		return
	}
	if l.Next-l.Steps < clausesKept { // It is worded now, because the words depend on what is settled.
		open := l.open(clause)
		words := l.wordsOf(open)
		if len(clause) == 0 && l.Steps == 1 { // With nothing learned, the trace would show no cause.
			if obstacle := l.obstacle(); obstacle != "" {
				words += " (" + obstacle + ")"
			}
		}
		l.recent = append([]Clause{{l.Steps, words, l.placesOf(open)}}, l.recent[:min(len(l.recent), clausesKept-1)]...)
	}
	before := len(l.units.Trail)
	l.units.Add(clause)
	_ = l.units.Propagate(l.ctx) // If the context has ended, show reports that.
	if conflict := l.units.Conflict; conflict != dpll.None {
		// Anything follows from a contradiction, so what was propagated on the way is not shown.
		l.units.Undo(before)
		l.units.Conflict = conflict
	}
	if isWanted {
		s, _ := l.step(Learn, before)
		s.Literals, s.Text, s.Learned, s.Assignments, s.Decided = clause, l.recent[0].Text, l.recent, nil, []kind.Place{}
		l.show(s)
	}
}
