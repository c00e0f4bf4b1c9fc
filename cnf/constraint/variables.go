package constraint

import (
	"fmt"
	"sort"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Label names a group of variables: it returns the name of variable i of the group, counting from
// 0. It is called only when a name is needed, for example to write the formula, so the data that it
// uses must not change afterwards. A nil Label leaves the variables unnamed.
type Label func(i int) string

// Each returns a Label with a name for each member: the subject "row 1 reads" and the member 13
// make "row 1 reads 13".
func Each[T any](subject string, members []T) Label {
	return func(i int) string { return fmt.Sprint(subject, " ", members[i]) }
}

// NewVars adds n variables, and returns their positive literals. It sets the formula's Name to a
// function that knows the new names as well as the earlier ones. To rename variables, replace
// Name after the Builder has finished.
func (b *Builder) NewVars(n int, label Label) []cnf.Lit {
	first := cnf.Var(b.NumVars() + 1)
	lits := make([]cnf.Lit, max(n, 0))
	for i := range lits {
		lits[i] = b.NewVar().Lit()
	}
	if n <= 0 || b.Lean || label == nil {
		return lits
	}
	if first != b.names.end { // Somebody else has made variables, and may have named them.
		b.names = names{others: b.Name}
	}
	b.names.groups, b.names.end = append(b.names.groups, group{first, label}), first+cnf.Var(n)
	b.Name = b.names.of // This copies b.names, so a clone of the formula never sees later groups.
	return lits
}

// reserve adds the variables that lits are the first to mention, as Formula.Add would. Otherwise an
// auxiliary variable could get the number of one of them.
func (b *Builder) reserve(lits []cnf.Lit) {
	for _, lit := range lits {
		for int(lit.Var()) > b.NumVars() && lit != cnf.True && lit != cnf.False {
			b.NewVar()
		}
	}
}

// A group is the variables of one call of NewVars.
type group struct {
	first cnf.Var
	label Label
}

// A names value describes consecutive groups of variables.
type names struct {
	groups []group
	end    cnf.Var // end is the first variable after the groups.
	others namer   // others describes all other variables.
}

func (n names) of(v cnf.Var) string {
	if v < n.groups[0].first || v >= n.end {
		return n.others.of(v.Lit())
	}
	g := n.groups[sort.Search(len(n.groups), func(i int) bool { return n.groups[i].first > v })-1]
	return g.label(int(v - g.first))
}

// A namer is a formula's Name, which may be nil. Auxiliary variables are named after their inputs.
type namer func(cnf.Var) string

func (n namer) of(l cnf.Lit) string {
	if n == nil {
		return ""
	}
	return n(l.Var())
}

// describe spells a literal, as in "not (S is 9)".
func (n namer) describe(l cnf.Lit) string {
	if l == cnf.True || l == cnf.False {
		return fmt.Sprint(l == cnf.True)
	}
	return text.Clause([]cnf.Lit{l}, n.of)
}

// describeRun spells a part of a list by its first and last literal.
func (n namer) describeRun(lits []cnf.Lit) string {
	if len(lits) == 1 {
		return n.describe(lits[0])
	}
	return n.describe(lits[0]) + " to " + n.describe(lits[len(lits)-1])
}
