package gadget

import (
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
)

const (
	// pairwiseLimit is the longest list that gets a clause for each pair, unless
	// the recipe says otherwise. Up to here, saving variables beats saving clauses.
	pairwiseLimit = 26

	// smallestSquare is where the product encoding, when asked for, stops nesting.
	smallestSquare = 4
)

// ExactlyOne demands that one of lits is true, and no more.
func (b *Builder) ExactlyOne(lits []cnf.Lit) {
	b.Clause(lits...)
	b.atMostOne(lits, false)
}

// AtMostOne demands that no two of lits are true.
func (b *Builder) AtMostOne(lits []cnf.Lit) { b.atMostOne(lits, !b.Lean) }

// AtMostOneClauses is about what AtMostOne takes for n literals.
func (b *Builder) AtMostOneClauses(n int) int {
	if b.Recipe.AtMostOne == recipe.Pairwise {
		return n * (n - 1) / 2
	}
	return 2 * n
}

// If none of lits is true, the helper variables are free unless they are defined.
func (b *Builder) atMostOne(lits []cnf.Lit, defineAux bool) {
	lits = slices.DeleteFunc(slices.Clone(lits), func(l cnf.Lit) bool { return l == False })
	switch way := b.Recipe.AtMostOne; {
	case way == recipe.Ladder && len(lits) > 2:
		b.ladder(lits, defineAux)
	case way == recipe.Product && len(lits) >= smallestSquare, way == "" && len(lits) > pairwiseLimit:
		b.product(lits, defineAux)
	default: // the pairwise encoding, which is the definition
		for i, first := range lits {
			for _, second := range lits[:i] {
				b.Clause(-second, -first)
			}
		}
	}
}

// ladder has a rung for each start of the list, which is true once a literal is. This is the
// sequential counter of Sinz, "Towards an Optimal CNF Encoding of Boolean Cardinality Constraints", CP 2005.
func (b *Builder) ladder(lits []cnf.Lit, defineAux bool) {
	below := lits[0]
	for i, rung := range b.NewGroup(len(lits)-2, func(i int) string { return "one of " + b.describeRun(lits[:i+2]) }) {
		b.Clause(-below, -lits[i+1])
		b.Implies(below, rung)
		b.Implies(lits[i+1], rung)
		if defineAux {
			b.Implies(rung, below, lits[i+1])
		}
		below = rung
	}
	b.Clause(-below, -lits[len(lits)-1])
}

// product lays the list out in rows, so that two true literals would light two
// rows or two columns. That takes about 2n clauses and only 2√n variables. This is the product
// encoding of Chen, "A New SAT Encoding of the At-Most-One Constraint", ModRef 2010.
func (b *Builder) product(lits []cnf.Lit, defineAux bool) {
	width := int(math.Ceil(math.Sqrt(float64(len(lits)))))
	row := func(i int) []cnf.Lit { return lits[i*width : min(len(lits), (i+1)*width)] }
	column := func(i int) (members []cnf.Lit) {
		for ; i < len(lits); i += width {
			members = append(members, lits[i])
		}
		return members
	}
	rows := b.NewGroup((len(lits)+width-1)/width, func(i int) string { return "one of " + b.describeRun(row(i)) })
	columns := b.NewGroup(width, func(i int) string { return fmt.Sprintf("one of %s, in steps of %d", b.describeRun(column(i)), width) })
	for i, lit := range lits {
		b.Implies(lit, rows[i/width])
		b.Implies(lit, columns[i%width])
	}
	for i := 0; defineAux && i < width; i++ {
		b.Implies(columns[i], column(i)...)
		if i < len(rows) {
			b.Implies(rows[i], row(i)...)
		}
	}
	b.atMostOne(rows, defineAux)
	b.atMostOne(columns, defineAux)
}
