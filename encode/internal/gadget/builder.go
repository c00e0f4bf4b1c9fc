// Package gadget states common constraints as clauses.
package gadget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
)

// MaxClauses keeps a formula within a few gigabytes once gophersat has it.
const MaxClauses = 20_000_000

var (
	// ErrTooLarge refuses a formula of more than MaxClauses, or than a lower limit.
	ErrTooLarge = errors.New("the formula would pass the limit")

	// ErrRefuted reports that simplifying the puzzle left no solution.
	ErrRefuted = errors.New("the puzzle has no solution")
)

// True and False are constants that a Builder folds away.
const (
	True  cnf.Lit = math.MaxInt32
	False cnf.Lit = -True
)

// A Spec says what formula is wanted.
type Spec struct {
	Recipe     recipe.Recipe
	Lean       bool // see encode.Options
	MaxClauses int  // 0 for the usual limit
}

// A Builder adds constraints to a formula.
type Builder struct {
	*cnf.Formula
	Spec

	ctx     context.Context
	groups  []group
	named   cnf.Var // the last variable of the last group
	scratch []cnf.Lit
	lastIn  []int // by variable: the number of the last clause that had it, with its sign
	offered int   // clauses, tautologies included
}

// A stop unwinds an encoder from any depth, so that no loop has to pass errors up.
type stop struct{ err error }

// Build runs an encoder on an empty formula. Beside an error, it returns the
// formula as far as it got.
func Build(ctx context.Context, source cnf.Source, spec Spec, encode func(*Builder)) (f *cnf.Formula, err error) {
	spec.MaxClauses = min(cmp.Or(max(0, spec.MaxClauses), MaxClauses), MaxClauses)
	b := &Builder{Formula: &cnf.Formula{Source: source}, Spec: spec, ctx: ctx}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			f, err = b.Formula, cause.err
			if errors.Is(err, ErrTooLarge) {
				err = fmt.Errorf("%w of %g million clauses", ErrTooLarge, float64(b.MaxClauses)/1e6)
			}
		default:
			panic(cause)
		}
	}()
	encode(b)
	b.Poll()
	if !b.Lean {
		b.Name, b.named = b.nameOf, cnf.Var(b.NumVars())
	}
	return b.Formula, nil
}

// Choose returns the encoding to build, and records it. It is the given plain
// one for the textbook, and what pick returns for auto.
func (b *Builder) Choose(plain string, pick func() string) string {
	if b.Recipe.Base == recipe.Auto {
		b.Recipe.Base = pick()
	}
	b.Source.Encoding = b.Recipe.String()
	if b.Recipe.Base == recipe.Textbook {
		return plain
	}
	return b.Recipe.Base
}

// Stop ends the encoder, and makes Build return the error.
func (b *Builder) Stop(err error) { panic(stop{err}) }

// Poll stops the encoder if its context has ended. Adding clauses polls too.
func (b *Builder) Poll() {
	if err := pace.Err(b.ctx); err != nil {
		b.Stop(err)
	}
}

// Afford stops the encoder unless so many more clauses keep within the limit.
func (b *Builder) Afford(clauses int) {
	if clauses > b.MaxClauses-b.NumClauses() {
		b.Stop(ErrTooLarge)
	}
}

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
