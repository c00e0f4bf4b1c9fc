package constraint

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// LexLessOrEqual demands that the list x does not come after the list y in lexicographic order, in
// which a list comes before any longer one that starts with it. Other constraints must give each
// number exactly one value.
//
// For each position i, it adds about three clauses for each value of x[i], and an auxiliary
// variable which says that the lists agree up to and including i. The label names those variables.
//
// With y as the image of x under a symmetry, this is the lex-leader constraint of Crawford,
// Ginsberg, Luks and Roy, "Symmetry-Breaking Predicates for Search Problems", KR 1996.
func (b *Builder) LexLessOrEqual(x, y []OneHot, label Label) {
	for _, number := range slices.Concat(x, y) {
		b.reserve(number.Lits)
	}
	tied := cnf.True
	for i, stillTied := range b.NewVars(min(len(x), len(y)), label) {
		for j, value := range x[i].Values {
			lit := x[i].Lits[j]
			notLess, _ := slices.BinarySearch(y[i].Values, value)
			b.Implies(tied, append([]cnf.Lit{-lit}, y[i].Lits[notLess:]...)...)
			b.Implies(tied, -lit, -y[i].Is(value), stillTied)
			if !b.Lean {
				b.Implies(stillTied, -lit, y[i].Is(value))
			}
		}
		if !b.Lean {
			b.Implies(stillTied, tied)
		}
		tied = stillTied
	}
	if len(x) > len(y) {
		b.Clause(-tied)
	}
}
