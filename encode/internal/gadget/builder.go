// Package gadget states common constraints as clauses.
package gadget

import (
	"context"
	"errors"
	"math"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// MaxClauses keeps a formula within a few gigabytes once gophersat has it.
const MaxClauses = 20_000_000

var (
	// ErrTooLarge refuses a formula of more than MaxClauses.
	ErrTooLarge = errors.New("the formula would pass the limit of 20 million clauses")

	// ErrRefuted reports that simplifying the puzzle left no solution.
	ErrRefuted = errors.New("the puzzle has no solution")
)

// True and False are constants that a Builder folds away.
const (
	True  cnf.Lit = math.MaxInt32
	False cnf.Lit = -True
)

// A Builder adds constraints to a formula.
type Builder struct {
	*cnf.Formula
	ctx     context.Context
	scratch []cnf.Lit
}

// A stop unwinds an encoder from any depth, so that no loop has to pass errors up.
type stop struct{ err error }

// Build runs an encoder on an empty formula. Beside an error, it returns the
// formula as far as it got.
func Build(ctx context.Context, source cnf.Source, encode func(*Builder)) (f *cnf.Formula, err error) {
	b := &Builder{Formula: &cnf.Formula{Source: source}, ctx: ctx}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			f, err = b.Formula, cause.err
		default:
			panic(cause)
		}
	}()
	encode(b)
	b.Poll()
	return b.Formula, nil
}

// Stop ends the encoder, and makes Build return the error.
func (b *Builder) Stop(err error) { panic(stop{err}) }

// Poll stops the encoder if its context has ended. Adding clauses polls too.
func (b *Builder) Poll() {
	if err := b.ctx.Err(); err != nil {
		b.Stop(err)
	}
}

// Afford stops the encoder unless so many more clauses keep within the limit.
func (b *Builder) Afford(clauses int) {
	if clauses > MaxClauses-b.NumClauses() {
		b.Stop(ErrTooLarge)
	}
}

// Add appends a clause as it is.
func (b *Builder) Add(clause ...cnf.Lit) {
	const clausesPerPoll = 1 << 8 // divides MaxClauses
	if b.NumClauses()%clausesPerPoll == 0 {
		b.Poll()
		b.Afford(1)
	}
	b.Formula.Add(clause...)
}

// NewLit returns a new variable as a literal.
func (b *Builder) NewLit() cnf.Lit { return b.NewVar().Lit() }

// NewLits returns n new variables as literals.
func (b *Builder) NewLits(n int) []cnf.Lit {
	lits := make([]cnf.Lit, n)
	for i := range lits {
		lits[i] = b.NewLit()
	}
	return lits
}

// NewFact returns a new variable that says that slot holds value.
func (b *Builder) NewFact(slot cnf.Slot, value cnf.Value) cnf.Lit {
	v := b.NewVar()
	b.Facts = append(b.Facts, cnf.Fact{Var: v, Slot: slot, Value: value})
	return v.Lit()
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
	if len(clause) == 0 { // not every solver reads an empty clause
		clause = append(clause, b.NewLit())
		b.Add(-clause[0])
	}
	b.Add(clause...)
	b.scratch = clause
}
