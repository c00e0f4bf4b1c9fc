package alphametic

import (
	"cmp"
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// maxOrderedByWeight is how many letters of a sum are decided by weight. Among the lighter ones,
// VSIDS chooses better, by a wide margin in large bases.
const maxOrderedByWeight = 5

// orderBranching has the solver decide letters, and never a carry or a running sum.
//
// In a sum, the heaviest letters go first, because the bounds then cut off a wrong digit at once.
// In a product, the factors go from their last column to their first, because each column then
// fixes a digit of the result. The other letters follow in one group.
func (e *encoder) orderBranching(conditions []alphametic.Condition) {
	var first []int
	if slices.ContainsFunc(e.comparisons, func(c comparison) bool { return len(c.value.products) > 0 }) {
		first = factorLetters(conditions)
	} else if len(e.comparisons) > 0 {
		first = heaviestFirst(e.easiestToBound(e.comparisons[0].value))
		first = first[:min(len(first), maxOrderedByWeight)]
	}
	for _, l := range first {
		e.BranchOn(e.letters[l].lits)
	}
	var others []cnf.Lit
	for l, letter := range e.letters {
		if !slices.Contains(first, l) {
			others = append(others, letter.lits...)
		}
	}
	e.BranchOn(others)
}

// factorLetters returns the letters that stand in a factor, ordered by the lowest column in which they do.
func factorLetters(conditions []alphametic.Condition) []int {
	lowest := map[int]int{}
	var visit func(e alphametic.Expr, inProduct bool)
	visit = func(e alphametic.Expr, inProduct bool) {
		for i, s := range e.Symbols {
			column := len(e.Symbols) - i
			if inProduct && !s.IsDigit {
				lowest[int(s.Letter)] = min(column, cmp.Or(lowest[int(s.Letter)], column))
			}
		}
		for _, arg := range e.Args {
			visit(arg, inProduct || e.Op == alphametic.Product || e.Op == alphametic.Power)
		}
	}
	for _, c := range conditions {
		visit(c.Left, false)
		visit(c.Right, false)
	}
	return slices.SortedFunc(maps.Keys(lowest), func(a, b int) int { return cmp.Or(lowest[a]-lowest[b], a-b) })
}
