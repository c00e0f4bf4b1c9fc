package gadget

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// NotGreater demands that one list of numbers does not come after another in dictionary order. The
// label names the helper that says "the lists agree up to and including place i".
//
// With y as the image of x under a symmetry, this is the lex-leader constraint of Crawford, Ginsberg,
// Luks and Roy, "Symmetry-Breaking Predicates for Search Problems", KR 1996.
func (b *Builder) NotGreater(x, y []OneHot, label Label) {
	tied := True
	for i, stillTied := range b.NewGroup(len(x), label) {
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
}
