package trace

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A learner turns the lines of gophersat's proof into steps.
type learner struct {
	*tracer
	*reader
	recent []Clause // the newest first
}

const clausesKept = 3

func (t *tracer) learn(ctx context.Context, p *kind.Puzzle, request search.Request) error {
	f, err := export(ctx, p, request)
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
	l := &learner{tracer: t, reader: newReader(ctx, p, f, units)}
	l.isSettled = units.Holds
	t.open(l.reader)
	var work sat.Stats
	model, err := firstModel(ctx, p, f, &work, l.hear)
	t.Complete = model == nil && err == nil
	t.Stats = l.stats(request)
	t.Stats.Conflicts = work.Conflicts
	if err == nil {
		t.Stats.DecidedBy = search.DeciderOf(p, f)
	}
	if model == nil {
		return err
	}
	s, err := search.VerifyModel(ctx, p, f, model)
	if err == nil {
		t.Count = 1
		t.found(s, 0, nil)
	}
	return err
}

// firstModel runs gophersat as for a proof, and passes on each clause that it learns.
func firstModel(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, work *sat.Stats, hear func([]cnf.Lit)) (cnf.Model, error) {
	for model, err := range sat.Models(ctx, f, sat.Options{Proof: &proofReader{hear: hear}, PreferFacts: p.Kind.PreferFacts, Stats: work}) {
		return model, err
	}
	return nil, nil
}

// A proofReader takes a proof in pieces of any size.
type proofReader struct {
	hear    func([]cnf.Lit)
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
			r.hear(clause)
			clause = []cnf.Lit{}
		default:
			clause = append(clause, cnf.Lit(lit))
		}
	}
	r.pending = slices.Delete(r.pending, 0, whole)
	return len(piece), nil
}

func (l *learner) hear(clause []cnf.Lit) {
	isWanted := l.count()
	if l.Next == Never { // so memory stays flat, however long the search goes on
		return
	}
	if l.Next-l.Steps < clausesKept { // its words depend on what is settled now
		open := l.reader.open(clause)
		words := l.wordsOf(open)
		if len(clause) == 0 && l.Steps == 1 { // With nothing learned, the trace would show no cause.
			if obstacle := l.obstacle(); obstacle != "" {
				words += " (" + obstacle + ")"
			}
		}
		l.recent = append([]Clause{{l.Steps, words, l.placesOf(open)}}, l.recent[:min(len(l.recent), clausesKept-1)]...)
	}
	told := len(l.units.Trail)
	l.units.Add(clause)
	_ = l.units.Propagate(l.ctx)                             // If the context has ended, show reports that.
	if conflict := l.units.Conflict; conflict != dpll.None { // after which anything follows
		l.units.Undo(told)
		l.units.Conflict = conflict
	}
	if isWanted {
		s := l.step(Learn, told)
		s.Literals, s.Text, s.Learned, s.Assignments, s.Decided = clause, l.recent[0].Text, l.recent, nil, []kind.Place{}
		l.show(s)
	}
}
