package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// A Meter counts a backtracker's nodes and tells it when to stop. A node is one value that the
// search tries, such as B=3.
type Meter struct {
	// Nodes is the number of nodes so far.
	Nodes int64
	// Err is the reason why the search must stop, or nil while it may go on.
	Err error

	observer Observer
	ctx      context.Context
	maxNodes int64
	// extra is the work that Spend has counted.
	extra int64
}

// NewMeter returns a meter with the scope's budget and observer.
func NewMeter(ctx context.Context, s Scope) *Meter {
	return &Meter{observer: s.Observer, ctx: ctx, maxNodes: s.MaxNodes}
}

// ShowPlan tells the observer, if there is one, in which order the places are filled.
func ShowPlan[P ~int](m *Meter, order []P) {
	if m.observer != nil {
		m.observer.Plan(Convert[Place](order))
	}
}

// Show reports a node to the observer, if there is one. A search that must stop may still visit a
// few nodes but misjudges them, so those are not shown.
func (m *Meter) Show(depth, value, rotation int) {
	if m.observer != nil && m.Err == nil {
		m.observer.Node(depth, Content{cnf.Value(value), rotation})
	}
}

// Step counts a node, and reports whether the search may go on. Polling is slow, so it polls only
// once in mask+1 nodes; mask must be one less than a power of two.
func (m *Meter) Step(mask int64) bool {
	m.Nodes++
	return m.Nodes&mask != 0 || m.Poll()
}

// Spend charges the budget for work that costs as much as the given number of nodes. A node of long
// arithmetic can take a thousand times as long as a plain one.
func (m *Meter) Spend(nodes int) { m.extra += int64(nodes) }

// Poll checks the context and the budget, and reports whether the search may go on.
func (m *Meter) Poll() bool {
	if m.Err == nil {
		m.Err = pace.Err(m.ctx)
	}
	if m.Err == nil && m.maxNodes > 0 && m.Nodes+m.extra >= m.maxNodes {
		m.Err = ErrBudget
	}
	return m.Err == nil
}
