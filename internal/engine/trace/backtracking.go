package trace

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// An observer turns a backtracker's nodes into steps. A node is a dead end if neither a deeper node nor a solution follows it.
type observer struct {
	*tracer
	order       []kind.Place
	contents    []kind.Content // by depth
	depth       int            // how many of those stand
	isSolved    bool           // they are a solution
	assignments kind.Position  // of the first contents, as far as they have been wanted
}

func (t *tracer) backtrack(ctx context.Context, p *kind.Puzzle, request search.Request) (err error) {
	o := &observer{tracer: t}
	request.Observer = o
	t.Outcome, err = search.Run(ctx, p, request, func(s kind.Solution) error {
		o.isSolved = true
		t.found(s, o.depth, o.order)
		return nil
	})
	if t.Complete && !o.isSolved && t.count() {
		o.showDeadEnd()
	}
	return err
}

func (o *observer) Plan(order []kind.Place) {
	o.order, o.contents = order, make([]kind.Content, len(order))
	names := o.positions.Places()
	for _, place := range order {
		o.Order = append(o.Order, names[place])
	}
}

func (o *observer) Node(depth int, c kind.Content) {
	if depth < o.depth && !o.isSolved && o.count() {
		o.showDeadEnd()
	}
	if depth == len(o.Depths) {
		o.Depths = append(o.Depths, 0)
	}
	o.Depths[depth]++
	o.contents[depth], o.depth, o.isSolved, o.assignments = c, depth+1, false, o.assignments[:min(depth, len(o.assignments))]
	if o.count() {
		at := o.position()
		assignment := o.positions.Spell(at[depth])
		o.show(Step{Event: Place, Text: assignment, Depth: o.depth, Assignments: []string{assignment}, Position: at, Decided: o.order[:o.depth]})
	}
}

func (o *observer) position() kind.Position {
	for depth := len(o.assignments); depth < o.depth; depth++ {
		o.assignments = append(o.assignments, o.positions.Choose(o.assignments, o.order[depth], o.contents[depth]))
	}
	return o.assignments
}

// showDeadEnd gives the reason that the backtracker had: with a place still empty, it saw nothing to put there.
// It ignores errors, since they only say that the context has ended, which show reports.
func (o *observer) showDeadEnd() {
	at := o.position()
	var clash kind.Clash
	switch {
	case o.order == nil: // The search gave up before it made a plan.
		clash.Text = nothingToTry(o.obstacle())
	case o.depth < len(o.order):
		clash, _ = o.positions.Stuck(o.ctx, at, o.order[o.depth])
	default:
		clash, _ = kind.Blame(o.ctx, o.positions, at)
	}
	o.show(Step{Event: DeadEnd, Text: clash.Text, Depth: o.depth, Position: at, Decided: o.order[:o.depth], Clash: &clash})
}
