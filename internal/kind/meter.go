package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// A Meter counts a backtracker's nodes, and says when to stop.
type Meter struct {
	Nodes int64
	Err   error // why the search must stop

	observer Observer
	ctx      context.Context
	maxNodes int64
	extra    int64
}

// NewMeter starts a count.
func NewMeter(ctx context.Context, s Scope) *Meter {
	return &Meter{observer: s.Observer, ctx: ctx, maxNodes: s.MaxNodes}
}

// ShowPlan tells the observer, if there is one, in which order the places are filled.
func ShowPlan[P ~int](m *Meter, order []P) {
	if m.observer != nil {
		m.observer.Plan(Convert[Place](order))
	}
}

// Show tells the observer, if there is one, of a node. A search that must stop may still visit a few
// nodes, but judges them wrongly, so those are not shown.
func (m *Meter) Show(depth, value, rotation int) {
	if m.observer != nil && m.Err == nil {
		m.observer.Node(depth, Content{cnf.Value(value), rotation})
	}
}

// Step counts a node, and reports whether the search may go on. It polls
// whenever the bits of the count in the mask are all 0.
func (m *Meter) Step(mask int64) bool {
	m.Nodes++
	return m.Nodes&mask != 0 || m.Poll()
}

// Spend counts work against the budget, as if it were so many nodes. A node of long
// arithmetic can take a thousand times as long as a plain one.
func (m *Meter) Spend(nodes int) { m.extra += int64(nodes) }

// Poll reports whether the search may go on.
func (m *Meter) Poll() bool {
	if m.Err == nil {
		m.Err = pace.Err(m.ctx)
	}
	if m.Err == nil && m.maxNodes > 0 && m.Nodes+m.extra >= m.maxNodes {
		m.Err = ErrBudget
	}
	return m.Err == nil
}
