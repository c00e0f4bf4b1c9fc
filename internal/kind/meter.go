package kind

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
)

// A Scope narrows a backtracker's search.
type Scope struct {
	// Region, if set, limits the search to its cubes.
	Region *split.Region

	// Restarts spends most of the nodes on incomplete searches, which ignore the Region and
	// may yield a solution again. It finds a first solution sooner where there are many.
	Restarts bool

	// Naive asks for the search of the textbooks instead of the tuned one.
	Naive bool

	// MaxNodes, if positive, ends the search with ErrBudget after about the work of so many plain nodes.
	MaxNodes int64
	// Observer, if set, hears of each node. It goes with neither a Region nor Restarts.
	Observer Observer
}

// An Observer watches a backtracker.
type Observer interface {
	// Plan comes first. It says which place the search fills at each depth.
	Plan(order []Place)
	// Node fills the place at a depth, from 0, and takes back all that stood there or deeper.
	Node(depth int, c Content)
}

// ErrBudget reports that a search reached Scope.MaxNodes.
var ErrBudget = errors.New("the search ran out of nodes")

// Demands are the values that a cube gives to some slots.
type Demands struct {
	Slots  []cnf.Slot
	Values split.Cube
}

// Allow reports whether the slot may have the value.
func (d Demands) Allow(slot cnf.Slot, value cnf.Value) bool {
	i := slices.Index(d.Slots, slot)
	return i < 0 || d.Values[i] == value
}

// EachCube calls search for each cube of the region, until it returns false.
func (s Scope) EachCube(search func(Demands) bool) {
	if s.Region == nil {
		search(Demands{})
		return
	}
	for _, cube := range s.Region.Cubes {
		if !search(Demands{s.Region.Slots[:len(cube)], cube}) {
			return
		}
	}
}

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

// Show tells the observer, if there is one, of a node.
func (m *Meter) Show(depth, value, turn int) {
	if m.observer != nil {
		m.observer.Node(depth, Content{cnf.Value(value), turn})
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
