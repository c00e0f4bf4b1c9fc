package constraint

import (
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// An Encoding is a way to say that at most one of n literals is true. The zero value is Pairwise
// for up to 26 literals, and Product for more.
type Encoding string

const (
	// Pairwise forbids each pair. It takes n(n−1)/2 clauses and no auxiliary variable.
	Pairwise Encoding = "pairwise"

	// Ladder has an auxiliary variable for each prefix of the list, which is true if a literal in
	// that prefix is true. It takes about 3n clauses and n variables. This is the sequential
	// counter of Sinz, "Towards an Optimal CNF Encoding of Boolean Cardinality Constraints", CP
	// 2005.
	Ladder Encoding = "ladder"

	// Product lays the list out in a grid, where two true literals would be in two rows or in two
	// columns. It takes a little over 2n clauses and 2√n variables. See Chen, "A New SAT Encoding
	// of the At-Most-One Constraint", ModRef 2010.
	Product Encoding = "product"
)

const (
	// maxPairwise is the longest list that is encoded pairwise by default. Up to this length,
	// saving variables helps a solver more than saving clauses.
	maxPairwise = 26

	// minLadder and minProduct are the shortest lists that those encodings can split.
	minLadder, minProduct = 3, 4
)

// ExactlyOne demands that one of lits is true, and no more.
func (b *Builder) ExactlyOne(lits []cnf.Lit) {
	b.Clause(lits...)
	b.atMostOne(lits, false)
}

// AtMostOne demands that no two of lits are true.
func (b *Builder) AtMostOne(lits []cnf.Lit) { b.atMostOne(lits, !b.Lean) }

// AtMostOneClauses returns the number of clauses in an at-most-one constraint on n different
// variables, so that a caller can refuse a large formula before building it. ExactlyOne adds one
// clause more. Unless Lean is set, AtMostOne also adds one for each auxiliary variable, to fix its
// value.
func (b *Builder) AtMostOneClauses(n int) int {
	switch b.encodingFor(n) {
	case Ladder:
		return 3*n - 5
	case Product:
		rows, columns := gridFor(n)
		return 2*n + b.AtMostOneClauses(rows) + b.AtMostOneClauses(columns)
	case Pairwise:
	}
	return n * (n - 1) / 2
}

func (b *Builder) encodingFor(n int) Encoding {
	switch e := b.AtMostOneEncoding; {
	case e == Ladder && n >= minLadder:
		return Ladder
	case e == Product && n >= minProduct, e == "" && n > maxPairwise:
		return Product
	}
	return Pairwise
}

// atMostOne adds the clauses that define its auxiliary variables only if defineAux is set. They
// matter only when none of lits is true, which would otherwise leave those variables free.
func (b *Builder) atMostOne(lits []cnf.Lit, defineAux bool) {
	lits = withoutFalse(lits)
	b.reserve(lits)
	switch b.encodingFor(len(lits)) {
	case Ladder:
		b.ladder(lits, defineAux)
	case Product:
		b.product(lits, defineAux)
	case Pairwise:
		for i, first := range lits {
			for _, second := range lits[:i] {
				b.Clause(-second, -first)
			}
		}
	}
}

// withoutFalse returns a copy, which a label may keep.
func withoutFalse(lits []cnf.Lit) []cnf.Lit {
	return slices.DeleteFunc(slices.Clone(lits), func(l cnf.Lit) bool { return l == cnf.False })
}

func (b *Builder) ladder(lits []cnf.Lit, defineAux bool) {
	name, below := namer(b.Name), lits[0]
	for i, rung := range b.NewVars(len(lits)-2, func(i int) string { return "one of " + name.describeRun(lits[:i+2]) }) {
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

// gridFor returns the size of a nearly square grid with room for n literals.
func gridFor(n int) (rows, columns int) {
	columns = int(math.Ceil(math.Sqrt(float64(n))))
	return (n + columns - 1) / columns, columns
}

func (b *Builder) product(lits []cnf.Lit, defineAux bool) {
	height, width := gridFor(len(lits))
	row := func(i int) []cnf.Lit { return lits[i*width : min(len(lits), (i+1)*width)] }
	column := func(i int) (members []cnf.Lit) {
		for ; i < len(lits); i += width {
			members = append(members, lits[i])
		}
		return members
	}
	name := namer(b.Name)
	rows := b.NewVars(height, func(i int) string { return "one of " + name.describeRun(row(i)) })
	columns := b.NewVars(width, func(i int) string {
		return fmt.Sprintf("one of %s, in steps of %d", name.describeRun(column(i)), width)
	})
	for i, lit := range lits {
		b.Implies(lit, rows[i/width])
		b.Implies(lit, columns[i%width])
	}
	for i := 0; defineAux && i < width; i++ {
		b.Implies(columns[i], column(i)...)
		if i < height {
			b.Implies(rows[i], row(i)...)
		}
	}
	b.atMostOne(rows, defineAux)
	b.atMostOne(columns, defineAux)
}
