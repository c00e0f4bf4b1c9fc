package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A Playable is a Puzzle that can be filled in by hand.
type Playable interface {
	Tabular
	Coach() Coach
}

// A Coach watches over one puzzle.
type Coach interface {
	// Left returns the values that the rules, the clues, the hints so far and the entries leave each slot.
	Left(Insight, []Entry) [][]int

	// Clashes returns the rules that some entries break as they stand.
	Clashes([]Entry) []Clash

	// Hint takes all the solutions, of which there is one or more.
	Hint(ctx context.Context, solutions []Values, entries []Entry, earlier Insight) (Hint, error)
}

// An Entry is a value that a player has put in a slot.
type Entry struct {
	Slot  cnf.Slot
	Value cnf.Value
}

// A Clash is a broken rule.
type Clash struct {
	Text  string `json:"text"`
	Spots []Spot `json:"places"`
}

// An Insight is what hints have shown, in a coach's own terms. Before the first, it is nil.
type Insight []uint64

// A Hint is one line of reasoning, and what comes of it.
type Hint struct {
	Step
	Legend  string
	Insight Insight
	Settled []Entry
	Wrong   []cnf.Slot // whose entries it refutes
}
