// Package facts indexes the facts of a formula. A fact says which variable is true if a slot has a
// value.
package facts

import (
	"github.com/satpuzzle/satpuzzle/cnf"
)

// A Key says that a slot holds a value.
type Key struct {
	Slot  cnf.Slot
	Value cnf.Value
}

// Index returns the literal of each assignment that the encoder has not ruled out.
func Index(f *cnf.Formula) map[Key]cnf.Lit {
	lits := make(map[Key]cnf.Lit, len(f.Facts))
	for _, fact := range f.Facts {
		lits[Key{fact.Slot, fact.Value}] = fact.Var.Lit()
	}
	return lits
}
