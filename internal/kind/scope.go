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

	// Naive asks for the search of the textbooks instead of the tuned one.
	Naive bool

	// Order, if set, comes from Puzzle.ReadOrder.
	Order []Place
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
	Values cube.Cube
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
