// Package constraint turns common constraints into clauses.
//
// A [Builder] takes literals and a constraint on them, such as "at most one of these is true". It
// appends the clauses, and any auxiliary variables that they need, to a [cnf.Formula]. The formula
// may be empty, come from package encode, or be read from a file.
//
//	b := constraint.New(formula)
//	x := b.NewOneHot("x is", constraint.Range(1, 3))
//	b.ExactlyOne(x.Lits)
//	b.Clause(-x.Is(2))
//
// Every method accepts the constants [cnf.True] and [cnf.False] in place of a literal. Auxiliary
// variables get names, and their values follow from the other variables, so they never change the
// number of models.
//
// The encoders of package encode are written with this package. The file encode/primes.go is a
// short one to copy.
package constraint

import "github.com/satpuzzle/satpuzzle/cnf"

// A Builder adds variables and constraints to a formula. The formula's own methods, such as Begin
// and Add, may be called in between, and so may those of another Builder.
type Builder struct {
	// Formula receives the variables and the clauses.
	*cnf.Formula

	// AtMostOneEncoding is the encoding that AtMostOne and ExactlyOne use. The zero value picks
	// one by the number of literals.
	AtMostOneEncoding Encoding

	// Lean saves work when the formula is only meant to be solved. The Builder then gives variables
	// no names, omits the clauses that only fix the values of auxiliary variables, and does not
	// look for repeated literals and tautologies. A solution may then have several models.
	Lean bool

	// Watch, if set, is called for each clause that a constraint is about to add, for example to
	// report progress. An empty clause means that the constraint can never hold. Watch must not
	// change or keep the clause.
	Watch func(clause []cnf.Lit)

	names   names     // names describes the variables that this Builder has made.
	scratch []cnf.Lit // scratch is reused for each clause.
	signs   []int8    // signs has, by variable, its sign in the clause being added, and otherwise 0.
}

// New returns a Builder that appends to f.
func New(f *cnf.Formula) *Builder { return &Builder{Formula: f} }

// Clause demands that at least one of lits is true. It drops repeated literals and tautologies,
// which some tools refuse. In place of an empty clause, which not every solver reads, it demands
// that a new variable is both true and false.
func (b *Builder) Clause(lits ...cnf.Lit) { b.Implies(cnf.True, lits...) }

// Implies demands that at least one of options is true if the premise is.
func (b *Builder) Implies(premise cnf.Lit, options ...cnf.Lit) {
	if premise == cnf.False {
		return
	}
	clause := b.scratch[:0]
	if premise != cnf.True {
		clause = append(clause, -premise)
	}
	for _, lit := range options {
		if lit == cnf.True {
			return
		}
		if lit != cnf.False {
			clause = append(clause, lit)
		}
	}
	b.scratch = clause
	if !b.Lean && mayRepeat(clause) {
		var isTautology bool
		if clause, isTautology = b.withoutRepeats(clause); isTautology {
			return
		}
	}
	if b.Watch != nil {
		b.Watch(clause)
	}
	if len(clause) > 0 {
		b.Add(clause...)
		return
	}
	impossible := b.NewVars(1, func(int) string { return "a contradiction" })[0]
	b.Add(impossible)
	b.Add(-impossible)
}

// mayRepeat is a quick test for binary and ternary clauses, which are the great majority.
func mayRepeat(clause []cnf.Lit) bool {
	switch len(clause) {
	case 2:
		return clause[0].Var() == clause[1].Var()
	case 3:
		x, y, z := clause[0].Var(), clause[1].Var(), clause[2].Var()
		return x == y || x == z || y == z
	}
	return true
}

// withoutRepeats keeps the first occurrence of each variable, in place and in linear time.
func (b *Builder) withoutRepeats(clause []cnf.Lit) (kept []cnf.Lit, isTautology bool) {
	kept = clause[:0]
	for _, lit := range clause {
		v, sign := int(lit.Var()), int8(1)
		if lit < 0 {
			sign = -1
		}
		if v >= len(b.signs) {
			b.signs = append(b.signs, make([]int8, v+1)...)
		}
		switch b.signs[v] {
		case 0:
			b.signs[v], kept = sign, append(kept, lit)
		case -sign:
			isTautology = true
		}
	}
	for _, lit := range kept {
		b.signs[lit.Var()] = 0
	}
	return kept, isTautology
}
