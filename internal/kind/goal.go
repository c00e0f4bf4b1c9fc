package kind

import "math/big"

// A Goal is an expression to make as large as can be, or as small.
type Goal struct {
	Expression string
	Minimize   bool
}

// A Bound is what Objective.Above demands. With a puzzle's record, it lets
// another process make the same puzzle.
type Bound struct {
	Goal
	Above *big.Rat
}

// An Objective is a value to make as large as can be.
type Objective interface {
	Value(Solution) (*big.Rat, error)
	// Above keeps the solutions whose value is greater or, given nil, that have a value.
	Above(bound *big.Rat) *Puzzle
}
