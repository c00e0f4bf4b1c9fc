package trace

import (
	"cmp"
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A dpllTracer turns the search of DPLL into steps.
type dpllTracer struct {
	*tracer
	reader *reader
	// decisions holds the decisions that are in force, by depth.
	decisions []cnf.Lit
	// conflicts counts the conflicts so far.
	conflicts int64
	// onConflict, if set, is called at each conflict, even if the viewer does not want that step.
	onConflict func(*dpllTracer)
}

func (t *tracer) runDPLL(ctx context.Context, onConflict func(*dpllTracer)) error {
	f, err := t.formula(ctx)
	if err != nil {
		return err
	}
	solver := search.NewDPLL(ctx, t.puzzle, f)
	d := &dpllTracer{tracer: t, reader: t.newReader(ctx, f, solver.Propagator), onConflict: onConflict}
	solver.OnDecision, solver.OnPropagation = d.decide, d.propagate
	var modelErr error
	wantsMore := true
	err = solver.Solve(ctx, func(model cnf.Model) bool {
		modelErr = t.acceptModel(ctx, f, model, len(d.decisions), d.decided())
		wantsMore = modelErr == nil && t.Wrong == nil && t.Count != t.request.Limit
		return wantsMore
	})
	t.Stats, err = d.reader.stats(t.request), cmp.Or(modelErr, err)
	t.Stats.Nodes, t.Stats.Conflicts = solver.Nodes, solver.Conflicts
	if err == nil {
		t.Complete, t.Stats.DecidedBy = wantsMore, t.deciderOf(f)
	}
	return err
}

// decided returns the places of the decisions that are in force.
func (d *dpllTracer) decided() []kind.Place {
	places := []kind.Place{}
	for _, decision := range d.decisions {
		if assignment, isAssignment := d.reader.assignments[decision.Var()]; isAssignment {
			places = append(places, assignment.Place)
		}
	}
	return places
}

func (d *dpllTracer) showAt(depth int, s Step) {
	s.Depth, s.Decided = depth, d.decided()
	d.show(s)
}

func (d *dpllTracer) decide(depth int, decision cnf.Lit) {
	d.decisions = append(d.decisions[:depth-1], decision)
	d.Depths = append(d.Depths, make([]int64, max(0, depth-len(d.Depths)))...)
	d.Depths[depth-1]++
	if !d.count() {
		return
	}
	s, made := d.reader.step(Place, len(d.reader.units.Trail)-1)
	s.RuledOut = nil
	if len(made) > 0 {
		s.Text = d.Word(made[0])
	} else {
		s.Text = d.reader.wordsOf([]cnf.Lit{decision})
	}
	d.showAt(depth, s)
}

func (d *dpllTracer) propagate(depth, from int) {
	units := d.reader.units
	if depth == 0 {
		d.showStart(d.reader)
	} else if len(units.Trail) > from && d.count() {
		d.showAt(depth, d.reader.forced(depth, from))
	}
	if units.Conflict == dpll.None {
		return
	}
	d.conflicts++
	if d.onConflict != nil {
		d.onConflict(d)
	}
	if d.count() {
		s, _ := d.reader.step(DeadEnd, len(units.Trail))
		s.Literals, s.Assignments, s.RuledOut = units.Clauses[units.Conflict], nil, nil
		s.Text, s.Conflict, s.Derive = d.conflictInWords(), d.conflicts, d.derive
		s.Clash = &kind.Clash{Text: s.Text, Places: d.reader.placesOf(s.Literals)}
		d.showAt(depth, s)
	}
}

func (d *dpllTracer) conflictInWords() string {
	clause := d.reader.units.Clauses[d.reader.units.Conflict]
	if len(d.decisions) == 0 && len(clause) == 1 { // An encoder that refutes a condition leaves two opposite unit clauses.
		if obstacle := d.obstacle(); obstacle != "" {
			return nothingToTry(obstacle)
		}
	}
	return "This clause cannot be satisfied: " + d.reader.wordsOf(clause) + "."
}
