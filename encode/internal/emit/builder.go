// Package emit runs an encoder within the limits of one call of package encode.
//
// In go an encoder and a Spec; out comes a formula or an error. The encoder writes to a Builder,
// which is a constraint.Builder that also knows the recipe, the context and the limit on clauses.
// When the context ends, the limit is passed or pruning refutes the puzzle, the Builder panics and
// Build recovers, so that no loop of an encoder has to pass errors up.
package emit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
)

// MaxClauses keeps a formula within a few gigabytes once gophersat has it.
const MaxClauses = 20_000_000

// clausesPerPoll is how often adding a clause looks at the context and the limit. It divides MaxClauses.
const clausesPerPoll = 1 << 8

var (
	// ErrTooLarge refuses a formula of more than MaxClauses, or than a lower limit.
	ErrTooLarge = errors.New("the formula would exceed the limit")

	// ErrRefuted reports that simplifying the puzzle left no solution.
	ErrRefuted = errors.New("the puzzle has no solution")
)

// A Spec says what formula is wanted.
type Spec struct {
	// Recipe is the encoding and its modifiers.
	Recipe recipe.Recipe
	// Lean asks for a formula that is only searched, as in encode.Options.
	Lean bool
	// MaxClauses, if positive, lowers the limit on the formula's size.
	MaxClauses int
}

// A Builder adds constraints to a formula, and stops its encoder when it must.
type Builder struct {
	constraint.Builder

	// Recipe is the encoding and its modifiers.
	Recipe recipe.Recipe

	ctx        context.Context
	maxClauses int
}

// A stop is the value of the panic that unwinds an encoder.
type stop struct{ err error }

// Build runs an encoder on an empty formula. Beside an error, it returns the formula as far as it got.
func Build(ctx context.Context, source cnf.Source, spec Spec, encode func(*Builder)) (f *cnf.Formula, err error) {
	b := &Builder{Recipe: spec.Recipe, ctx: ctx, maxClauses: min(cmp.Or(max(0, spec.MaxClauses), MaxClauses), MaxClauses)}
	b.Formula, b.Lean = &cnf.Formula{Source: source}, spec.Lean
	b.AtMostOneEncoding = constraint.Encoding(spec.Recipe.AtMostOne) // A modifier is spelled like its encoding.
	b.Watch = func(clause []cnf.Lit) {
		if len(clause) == 0 && !b.Recipe.Unpruned {
			b.Stop(ErrRefuted)
		}
		if b.NumClauses()%clausesPerPoll == 0 {
			b.Poll()
			b.Afford(1)
		}
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			f, err = b.Formula, cause.err
			if errors.Is(err, ErrTooLarge) {
				err = b.tooLarge()
			}
		default:
			panic(cause)
		}
	}()
	encode(b)
	b.Poll()
	return b.Formula, nil
}

// tooLarge adds the limit to ErrTooLarge.
func (b *Builder) tooLarge() error {
	const million = 1_000_000
	if b.maxClauses%million == 0 {
		return fmt.Errorf("%w of %d million clauses", ErrTooLarge, b.maxClauses/million)
	}
	return fmt.Errorf("%w of %d clauses", ErrTooLarge, b.maxClauses)
}

// Choose returns the tuned encoding to build, and records it in the formula's Source. If the recipe
// says auto, that is the encoding that pick returns.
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

// Afford stops the encoder if so many more clauses would pass the limit.
func (b *Builder) Afford(clauses int) {
	if clauses > b.maxClauses-b.NumClauses() {
		b.Stop(ErrTooLarge)
	}
}

// Add is a faster Clause for a clause that is known to have no constant and no repeated variable.
func (b *Builder) Add(clause ...cnf.Lit) {
	if b.NumClauses()%clausesPerPoll == 0 {
		b.Watch(clause)
	}
	b.Formula.Add(clause...)
}

// BranchOn appends a group of literals to the formula's branching order. It drops constants.
func (b *Builder) BranchOn(lits []cnf.Lit) {
	group := slices.DeleteFunc(slices.Clone(lits), func(l cnf.Lit) bool { return l == cnf.True || l == cnf.False })
	b.BranchingOrder = append(b.BranchingOrder, group)
}

// NewSlot returns a new variable for each of the ascending values, which says that the slot holds it.
func NewSlot[V ~int | ~uint8](b *Builder, slot cnf.Slot, values []V, label constraint.Label) []cnf.Lit {
	x := constraint.OneHot{Values: make([]int, len(values)), Lits: b.NewVars(len(values), label)}
	for i, value := range values {
		x.Values[i] = int(value)
	}
	b.BindSlot(slot, x)
	return x.Lits
}
