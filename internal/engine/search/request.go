package search

import (
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Request holds the caller's choices. It is sent to worker processes as JSON, without the two
// fields that cannot travel.
type Request struct {
	// Solver does the search.
	Solver Solver
	// Encoding names the formula for a SAT solver. The zero value is encode.Auto.
	Encoding encode.Encoding
	// Limit stops the search at so many solutions. Zero asks for all of them.
	Limit int64
	// Order is the order in which Backtrack fills the puzzle.
	Order Order
	// Budget stops the search after so much work.
	Budget Budget
	// Shard, if valid, limits the search to that shard's cubes.
	Shard cube.Shard
	// AsExported gives a SAT solver exactly the formula that "satpuzzle encode" writes, and no hint
	// on where to branch, so that all solvers start equal. It does not affect a backtracker.
	AsExported bool

	// Proof, if set, receives a DRAT proof about the exported formula.
	Proof io.Writer `json:"-"`
	// Observer, if set, is told of each node of a backtracker.
	Observer kind.Observer `json:"-"`
}

// A Job is the share of a search that a [Spread] gives to one worker. The zero value is the whole search.
type Job struct {
	// Parts, if positive, divides the search into so many disjoint parts, and Part is the one
	// to search, counted from 0.
	Part, Parts int
	// FirstVariant is the shuffled copy of the puzzle that restarts begin with. Jobs that all
	// search the whole puzzle differ in it.
	FirstVariant int
}

// An Order says in which order to fill a puzzle's places. The zero value leaves that to the backtracker.
type Order struct {
	// Name is what messages call the order, such as the name of its file.
	Name string
	// Text is what the puzzle's ReadOrder parses.
	Text string
}

// Of reads the order for a puzzle.
func (o Order) Of(p *kind.Puzzle) ([]kind.Place, error) {
	if o.Name == "" {
		return nil, nil
	}
	if p.ReadOrder == nil {
		return nil, p.Kind.Lacks("choice of cell order")
	}
	places, err := p.ReadOrder(o.Text)
	if err != nil {
		return nil, fmt.Errorf("the order %s: %w", o.Name, err)
	}
	return places, nil
}

// A Budget bounds a search by its work instead of its time, so that the search ends in the same
// way on every machine. A field that is zero sets no bound.
type Budget struct {
	// Nodes bounds the values that a backtracker tries.
	Nodes int64
	// Conflicts bounds the conflicts of gophersat.
	Conflicts int64
	// Clauses bounds the size of each formula.
	Clauses int
}

// ModestClauses is the largest formula that is built unless a user asks for a SAT solver. gophersat
// then keeps within 2 GB.
const ModestClauses = 4_000_000
