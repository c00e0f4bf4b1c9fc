package kind

import (
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/cube"
)

// A Scope narrows a backtracker's search.
type Scope struct {
	// Region, if set, limits the search to its cubes.
	Region *cube.Region

	// Restarts spends most of the nodes on incomplete searches, which ignore the Region and
	// may yield a solution again. It finds a first solution sooner where there are many.
	Restarts bool

	// Naive selects the textbook search instead of the tuned one.
	Naive bool

	// Order, if set, is the order in which to fill the places. It comes from [Puzzle.ReadOrder].
	Order []Place
	// MaxNodes, if positive, ends the search with [ErrBudget] after about that many nodes. Work
	// that is charged by [Meter.Spend] counts too.
	MaxNodes int64
	// Observer, if set, is told of each node. It cannot be combined with Region or Restarts.
	Observer Observer
}

// An Observer watches a backtracker.
type Observer interface {
	// Plan is called first, with the place that the search fills at each depth.
	Plan(order []Place)
	// Node reports that the place at a depth, counted from 0, was filled. That undoes all earlier
	// nodes at the same or a greater depth.
	Node(depth int, c Content)
}

// ErrBudget reports that a search reached Scope.MaxNodes.
var ErrBudget = errors.New("the search reached its limit of nodes")

// Demands are the values that a cube fixes: Slots[i] must have Values[i].
type Demands struct {
	Slots  []cnf.Slot
	Values cube.Cube
}

// Allow reports whether the slot may have the value.
func (d Demands) Allow(slot cnf.Slot, value cnf.Value) bool {
	i := slices.Index(d.Slots, slot)
	return i < 0 || d.Values[i] == value
}

// EachCube calls search for each cube of the region, until it returns false. Without a region, it
// calls search once, with no demands.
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
