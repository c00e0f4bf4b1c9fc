package gadget

import (
	"fmt"
	"sort"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A Label says what the i-th variable of a group means. It is called only when
// somebody reads the formula.
type Label func(i int) string

// Each labels a variable for each member: "S is" and 9 make "S is 9".
func Each[T any](subject string, members []T) Label {
	return func(i int) string { return fmt.Sprint(subject, " ", members[i]) }
}

type group struct {
	first cnf.Var
	label Label
}

// NewGroup returns n new variables as literals.
func (b *Builder) NewGroup(n int, label Label) []cnf.Lit {
	if n > 0 && !b.Lean {
		b.groups = append(b.groups, group{cnf.Var(b.NumVars() + 1), label})
	}
	lits := make([]cnf.Lit, n)
	for i := range lits {
		lits[i] = b.NewVar().Lit()
	}
	return lits
}

// NewFacts returns a new variable for each value, which says that the slot holds it.
func NewFacts[V ~int | ~uint8](b *Builder, slot cnf.Slot, values []V, label Label) []cnf.Lit {
	lits := b.NewGroup(len(values), label)
	for i, lit := range lits {
		b.Facts = append(b.Facts, cnf.Fact{Var: lit.Var(), Slot: slot, Value: cnf.Value(values[i])})
	}
	return lits
}

func (b *Builder) newLit(label Label) cnf.Lit { return b.NewGroup(1, label)[0] }

// nameOf returns "" for a variable that was added after the encoder's.
func (b *Builder) nameOf(v cnf.Var) string {
	if v < 1 || v > b.named {
		return ""
	}
	g := b.groups[sort.Search(len(b.groups), func(i int) bool { return b.groups[i].first > v })-1]
	return g.label(int(v - g.first))
}

func (b *Builder) describe(l cnf.Lit) string {
	if l < 0 {
		return "not (" + b.nameOf(l.Var()) + ")"
	}
	return "(" + b.nameOf(l.Var()) + ")"
}

// describeRun names a part of a list by its ends.
func (b *Builder) describeRun(lits []cnf.Lit) string {
	if len(lits) == 1 {
		return b.describe(lits[0])
	}
	return b.describe(lits[0]) + " to " + b.describe(lits[len(lits)-1])
}
