// Package gadget states common constraints as clauses.
package gadget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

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

// Choose returns the tuned encoding to build, and records it. For auto, it is what pick returns.
func (b *Builder) Choose(pick func() string) string {
	if b.Recipe.Base == recipe.Auto {
		b.Recipe.Base = pick()
	}
	b.Source.Encoding = b.Recipe.String()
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

// BranchOn appends a group of literals to the formula's branching order. It drops constants.
func (b *Builder) BranchOn(lits []cnf.Lit) {
	group := slices.DeleteFunc(slices.Clone(lits), func(l cnf.Lit) bool { return l == True || l == False })
	b.BranchingOrder = append(b.BranchingOrder, group)
}
