package constraint

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Or returns a literal that is true exactly when at least one of lits is. If no constant or member
// of lits will do, Or adds a variable, and defines it with n+1 clauses for n literals. See Tseitin,
// "On the Complexity of Derivation in Propositional Calculus", 1968.
func (b *Builder) Or(lits ...cnf.Lit) cnf.Lit {
	inputs := slices.Compact(withoutFalse(lits))
	switch {
	case slices.Contains(inputs, cnf.True):
		return cnf.True
	case len(inputs) == 0:
		return cnf.False
	case len(inputs) == 1:
		return inputs[0]
	}
	b.reserve(inputs)
	name := namer(b.Name)
	out := b.NewVars(1, func(int) string {
		words := make([]string, len(inputs))
		for i, lit := range inputs {
			words[i] = name.describe(lit)
		}
		return strings.Join(words, " or ")
	})[0]
	b.Implies(out, inputs...)
	for _, lit := range inputs {
		b.Implies(lit, out)
	}
	return out
}

// And returns a literal that is true exactly when all of lits are. It is the negation of an Or.
func (b *Builder) And(lits ...cnf.Lit) cnf.Lit {
	var room [4]cnf.Lit // Most gates are small, and then need no allocation.
	return -b.Or(appendNegated(room[:0], lits)...)
}

func appendNegated(negated, lits []cnf.Lit) []cnf.Lit {
	for _, lit := range lits {
		negated = append(negated, -lit)
	}
	return negated
}
