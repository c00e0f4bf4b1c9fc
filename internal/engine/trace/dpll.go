package trace

import (
	"cmp"
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A guesser turns the search of DPLL into steps.
type decider struct {
	*tracer
	*reader
	decisions []cnf.Lit // by depth
}

func (t *tracer) decide(ctx context.Context, p *kind.Puzzle, request search.Request) error {
	f, err := export(ctx, p, request)
	if err != nil {
		return err
	}
	solver := search.NewDPLL(ctx, p, f)
	g := &decider{tracer: t, reader: newReader(ctx, p, f, solver.Propagator)}
	solver.Watch = g.hear
	var wrong error
	err = solver.Solve(ctx, func(model cnf.Model) bool {
		var s kind.Solution
		if s, wrong = search.VerifyModel(ctx, p, f, model); wrong == nil {
			t.Count++
			t.found(s, len(g.decisions), g.decided())
		}
		return wrong == nil && t.Count != request.Limit
	})
	t.Stats, err = g.stats(request), cmp.Or(wrong, err)
	t.Stats.Nodes, t.Stats.Conflicts = solver.Nodes, solver.Conflicts
	if err == nil {
		t.Complete, t.Stats.DecidedBy = t.Count == 0 || t.Count != request.Limit, search.DeciderOf(p, f)
	}
	return err
}

func (g *decider) decided() []kind.Place {
	places := []kind.Place{}
	for _, decide := range g.decisions {
		if assignment, isAssignment := g.assignments[decide.Var()]; isAssignment {
			places = append(places, assignment.Place)
		}
	}
	return places
}

func (g *decider) hear(depth, from int, isPropagated bool) {
	show := func(s Step) {
		s.Depth, s.Decided = depth, g.decided()
		g.show(s)
	}
	switch {
	case !isPropagated:
		g.decisions = append(g.decisions[:depth-1], g.units.Trail[from])
		g.Depths = append(g.Depths, make([]int64, max(0, depth-len(g.Depths)))...)
		if g.Depths[depth-1]++; g.count() {
			s := g.step(Place, from)
			s.Text, s.RuledOut = append(s.Assignments, g.wordsOf(g.decisions[depth-1:]))[0], nil
			show(s)
		}
		return
	case depth == 0:
		g.tracer.open(g.reader)
	case len(g.units.Trail) > from && g.count():
		show(g.forced(depth, from))
	}
	if g.units.Conflict != dpll.None && g.count() {
		s := g.step(DeadEnd, len(g.units.Trail))
		s.Literals, s.Assignments, s.RuledOut = g.units.Clauses[g.units.Conflict], nil, nil
		s.Text = "This clause cannot be met: " + g.wordsOf(s.Literals) + "."
		if depth == 0 && len(s.Literals) == 1 { // An encoder that refutes a condition leaves two opposite unit clauses.
			if obstacle := g.obstacle(); obstacle != "" {
				s.Text = nothingToTry(obstacle)
			}
		}
		s.Clash = &kind.Clash{Text: s.Text, Places: g.placesOf(s.Literals)}
		show(s)
	}
}
