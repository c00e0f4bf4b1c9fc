package primes

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// linesDiffer demands that any two lines differ in some place. It has an auxiliary variable for
// each pair of cells, which says that they hold the same digit. Where lines are reversible,
// palindromes are not among the primes, so no line needs to be compared with its own reverse.
func (e *encoder) linesDiffer() {
	e.Begin("no two lines are the same prime")
	auxiliaries := map[[2]primes.Cell]cnf.Lit{}
	differ := func(one, other primes.Line) {
		var clause []cnf.Lit
		for i := range one {
			pair := [2]primes.Cell{min(one[i], other[i]), max(one[i], other[i])}
			if auxiliaries[pair] == 0 {
				auxiliaries[pair] = e.same(pair[0], pair[1])
			}
			clause = append(clause, -auxiliaries[pair])
		}
		e.Clause(slices.Compact(slices.Sorted(slices.Values(clause)))...)
	}
	for i, l := range e.lines {
		reversed := slices.Clone(l.cells)
		slices.Reverse(reversed)
		for _, earlier := range e.lines[:i] {
			differ(l.cells, earlier.cells)
			if e.puzzle.Reversible {
				differ(reversed, earlier.cells)
			}
		}
	}
}

// same returns a literal that is true exactly when two cells hold the same digit.
func (e *encoder) same(a, b primes.Cell) cnf.Lit {
	if a == b {
		return cnf.True
	}
	same := e.NewVars(1, func(int) string { return e.puzzle.CellName(a) + " is the same as " + e.puzzle.CellName(b) })[0]
	for digit := range 10 {
		e.Clause(-e.holds[a][digit], -e.holds[b][digit], same)
		e.Clause(-same, -e.holds[a][digit], e.holds[b][digit])
	}
	return same
}
