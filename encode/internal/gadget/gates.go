package gadget

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A gate is a new variable with clauses that define it, after Tseitin, "On the Complexity of
// Derivation in Propositional Calculus", 1968.

// Or returns a literal that is true exactly when one of lits is.
func (b *Builder) Or(lits ...cnf.Lit) cnf.Lit {
	open := slices.DeleteFunc(slices.Clone(lits), func(l cnf.Lit) bool { return l == False })
	open = slices.Compact(open)
	switch {
	case slices.Contains(open, True):
		return True
	case len(open) == 0:
		return False
	case len(open) == 1:
		return open[0]
	}
	out := b.newLit(func(int) string {
		names := make([]string, len(open))
		for i, lit := range open {
			names[i] = b.describe(lit)
		}
		return strings.Join(names, " or ")
	})
	b.Implies(out, open...)
	for _, lit := range open {
		b.Implies(lit, out)
	}
	return out
}

// And returns a literal that is true exactly when x and y are.
func (b *Builder) And(x, y cnf.Lit) cnf.Lit { return -b.Or(-x, -y) }

// FullAdder returns the two bits of x+y+z. Any of them may be a constant.
func (b *Builder) FullAdder(subject string, x, y, z cnf.Lit) (sum, carry cnf.Lit) {
	bits := b.NewGroup(2, Each(subject, []string{"gives 1", "carries 1"}))
	sum, carry = bits[0], bits[1]
	for _, s := range [2]cnf.Lit{1, -1} { // the adder is its own dual
		x, y, z, sum, carry := s*x, s*y, s*z, s*sum, s*carry
		b.Clause(-x, -y, carry)
		b.Clause(-x, -z, carry)
		b.Clause(-y, -z, carry)
		b.Clause(-x, -y, -z, sum)
		b.Clause(-x, y, z, sum)
		b.Clause(x, -y, z, sum)
		b.Clause(x, y, -z, sum)
	}
	return sum, carry
}
