// Package backtrack solves the puzzles by plain search. It shares no code with
// the encoders, so that each can be held against the other.
//
// A search yields candidates; the caller checks them against the rules.
package backtrack

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/internal/split"
)

// Options narrows a search.
type Options struct {
	// Region, if set, limits the search to its cubes.
	Region *split.Region

	// Restarts spends half of the nodes on short searches in random orders,
	// which ignore the Region and may yield a solution again. It finds a first
	// solution sooner where there are many.
	Restarts bool

	// MaxNodes, if positive, ends the search with ErrBudget at about this count.
	MaxNodes int64
}

// ErrBudget reports that a search reached Options.MaxNodes.
var ErrBudget = errors.New("the search ran out of nodes")

// A meter counts nodes, and says when to stop.
type meter struct {
	ctx      context.Context
	nodes    int64
	maxNodes int64
	err      error
}

// step counts a node, and reports whether the search may go on. It looks at the
// context whenever the bits of the count in the mask are all 0.
func (m *meter) step(mask int64) bool {
	m.nodes++
	return m.nodes&mask != 0 || m.poll()
}

func (m *meter) poll() bool {
	if m.err = m.ctx.Err(); m.err == nil && m.maxNodes > 0 && m.nodes >= m.maxNodes {
		m.err = ErrBudget
	}
	return m.err == nil
}

// eachCube calls search for each cube of the region, until it returns false.
func (o Options) eachCube(search func(slots []split.Slot, cube split.Cube) bool) {
	if o.Region == nil {
		search(nil, nil)
		return
	}
	for _, cube := range o.Region.Cubes {
		if !search(o.Region.Slots[:len(cube)], cube) {
			return
		}
	}
}
