package kind

import "math/big"

// A Goal asks for the solution in which an expression is largest or smallest.
type Goal struct {
	// Expression is written in the puzzle's own notation, such as MONEY.
	Expression string
	// Minimize is true if the smallest value is wanted.
	Minimize bool
}

// A Bound describes the constraint that [Objective.Above] added to a puzzle. With the puzzle's
// record, it lets another process rebuild the same puzzle.
type Bound struct {
	Goal
	// Above is the value to beat, or nil if any value will do.
	Above *big.Rat
}

// An Objective is a value to maximise. A goal that minimises becomes an objective by negation.
type Objective interface {
	// Value evaluates the objective. It fails where there is no value, as for a zero divisor.
	Value(Solution) (*big.Rat, error)
	// Above returns a puzzle with only those solutions whose value is greater than bound. With a
	// nil bound, it keeps every solution that has a value.
	Above(bound *big.Rat) *Puzzle
}
