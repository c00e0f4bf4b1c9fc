package gadget

import (
	"math"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// True and False are constants that a Builder folds away.
const (
	True  cnf.Lit = math.MaxInt32
	False cnf.Lit = -True
)

// Add appends a clause as it is.
func (b *Builder) Add(clause ...cnf.Lit) {
	const clausesPerPoll = 1 << 8 // divides the usual limit
	if b.NumClauses()%clausesPerPoll == 0 {
		b.Poll()
		b.Afford(1)
	}
	b.Formula.Add(clause...)
}

// Clause demands that one of lits is true. They may include True and False.
func (b *Builder) Clause(lits ...cnf.Lit) { b.Implies(True, lits...) }

// Implies demands that one of options is true if the premise is.
func (b *Builder) Implies(premise cnf.Lit, options ...cnf.Lit) {
	if premise == False {
		return
	}
	clause := b.scratch[:0]
	if premise != True {
		clause = append(clause, -premise)
	}
	for _, lit := range options {
		if lit == True {
			return
		}
		if lit != False {
			clause = append(clause, lit)
		}
	}
	b.scratch = clause
	switch {
	case len(clause) == 0 && !b.Recipe.Unpruned:
		b.Stop(ErrRefuted)
	case len(clause) == 0:
		b.Contradict()
	case b.Lean:
		b.Add(clause...)
	default:
		b.addDistinct(clause)
	}
}

// Contradict leaves the formula without a model. Not every solver reads an empty clause.
func (b *Builder) Contradict() {
	lit := b.newLit(func(int) string { return "the impossible" })
	b.Add(lit)
	b.Add(-lit)
}

// addDistinct drops repeated literals and tautologies, which some tools refuse.
func (b *Builder) addDistinct(clause []cnf.Lit) {
	b.offered++
	b.lastIn = append(b.lastIn, make([]int, b.NumVars()+1-len(b.lastIn))...)
	kept := clause[:0]
	for _, lit := range clause {
		switch mark := b.offered * int(lit/lit.Var().Lit()); b.lastIn[lit.Var()] {
		case -mark:
			return
		case mark:
		default:
			b.lastIn[lit.Var()], kept = mark, append(kept, lit)
		}
	}
	b.Add(kept...)
}
