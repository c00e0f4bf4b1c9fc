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

// Check returns an error that names the first clause that m leaves false, and shows it in words.
func (f *Formula) Check(m Model) error {
	number := 0
clauses:
	for clause := range f.Clauses() {
		number++
		for _, lit := range clause {
			if m.Holds(lit) {
				continue clauses
			}
		}
		return fmt.Errorf("the model does not satisfy clause %d: %s", number, text.Shorten(text.Clause(clause, f.printableName), 500))
	}
	return nil
}
