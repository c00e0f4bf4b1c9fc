package trace

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// An observer turns a backtracker's nodes into steps. A node is a dead end if neither a deeper node
// nor a solution follows it.
type observer struct {
	*tracer
	// order and contents hold the place and the value of the latest node at each depth.
	order    []kind.Place
	contents []kind.Content
	// depth is the number of those nodes that are in force.
	depth int
	// isSolved is true if they form a solution.
	isSolved bool
	// assignments caches the first of them as a position, which is built only when a step is shown.
	assignments kind.Position
}

func (t *tracer) runBacktracker(ctx context.Context) (err error) {
	o, request := &observer{tracer: t}, t.request
	request.Observer = o
	t.Outcome, err = search.Run(ctx, t.puzzle, request, func(s kind.Solution) error {
		o.isSolved = true
		t.showSolution(s, o.depth, o.order)
		return nil
	})
	if t.Complete && !o.isSolved && t.count() {
		o.showDeadEnd()
	}
	return err
}

// Plan implements kind.Observer.
func (o *observer) Plan(order []kind.Place) {
	o.order, o.contents = order, make([]kind.Content, len(order))
	names := o.positions.Places()
	for _, place := range order {
		o.Order = append(o.Order, names[place])
	}
}

// Node implements kind.Observer. A node that is no deeper than the last shows that the last has failed.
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
		o.show(Step{
			Event: Place, Text: o.Word(at[depth]), Depth: o.depth, Assignments: []string{o.positions.Spell(at[depth])},
			Position: at, Decided: o.order[:o.depth],
		})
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
