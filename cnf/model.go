package cnf

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Model gives variable v the value Model[v-1]. Variables past its end are
// false.
type Model []bool

// Holds reports whether the literal is true.
func (m Model) Holds(l Lit) bool {
	index := int(l.Var()) - 1
	return (index < len(m) && m[index]) == (l > 0)
}

// Check returns nil if m satisfies every clause. Otherwise the error names the first false clause,
// and shows it in words.
func (f *Formula) Check(m Model) error {
	// An enumeration checks every model, so the truth of each literal is looked up in a table.
	holds := make([]bool, 2*f.vars+1)
	for l := -f.vars.Lit(); l <= f.vars.Lit(); l++ {
		holds[l+f.vars.Lit()] = l != 0 && m.Holds(l)
	}
	start, offset := int32(0), f.vars.Lit()
clauses:
	for i, end := range f.ends {
		clause := f.lits[start:end]
		start = end
		for _, lit := range clause {
			if holds[lit+offset] {
				continue clauses
			}
		}
		return fmt.Errorf("the model does not satisfy clause %d: %s", i+1, text.Shorten(text.Clause(clause, f.printableName), 500))
	}
	return nil
}
