package constraint

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Exactly demands that k of lits are true, and no more.
//
// For k = 1 it is ExactlyOne. Otherwise it counts in unary over a balanced tree, which for n literals
// takes on the order of nk clauses. This is the totalizer of Bailleux and Boufkhad, "Efficient CNF
// Encoding of Boolean Cardinality Constraints", CP 2003.
func (b *Builder) Exactly(k int, lits []cnf.Lit) {
	switch {
	case k < 0 || k > len(lits):
		b.Clause()
	case k == 1:
		b.ExactlyOne(lits)
	case k == 0:
		for _, lit := range lits {
			b.Clause(-lit)
		}
	case 2*k > len(lits): // It is cheaper to count the literals that are false.
		b.Exactly(len(lits)-k, appendNegated(nil, lits))
	default:
		b.reserve(lits)
		b.count(slices.Clone(lits), k, k) // The labels keep the list, so they get a copy.
	}
}

// A counter is a number in unary, known to lie between two bounds.
type counter struct {
	min   int
	above []cnf.Lit // above[i] is true if the number is more than min+i.
}

func (c counter) max() int { return c.min + len(c.above) }

func (c counter) atLeast(n int) cnf.Lit {
	switch {
	case n <= c.min:
		return cnf.True
	case n > c.max():
		return cnf.False
	}
	return c.above[n-c.min-1]
}

// count adds up the two halves of lits, and demands a total from lo to hi.
func (b *Builder) count(lits []cnf.Lit, lo, hi int) counter {
	lo, hi = max(lo, 0), min(hi, len(lits))
	if len(lits) == 1 && lo < hi {
		return counter{above: lits}
	}
	if len(lits) == 1 {
		b.Exactly(lo, lits)
		return counter{min: lo}
	}
	first, second := lits[:len(lits)/2], lits[len(lits)/2:]
	x, y := b.count(first, lo-len(second), hi), b.count(second, lo-len(first), hi)
	name := namer(b.Name)
	total := counter{lo, b.NewVars(hi-lo, func(i int) string { return fmt.Sprintf("at least %d of %s", lo+i+1, name.describeRun(lits)) })}
	for i := x.min; i <= x.max(); i++ {
		for j := y.min; j <= y.max(); j++ {
			if i+j <= hi+1 {
				b.Clause(-x.atLeast(i), -y.atLeast(j), total.atLeast(i+j))
			}
			if i+j >= lo-1 {
				b.Clause(x.atLeast(i+1), y.atLeast(j+1), -total.atLeast(i+j+1))
			}
		}
	}
	return total
}
