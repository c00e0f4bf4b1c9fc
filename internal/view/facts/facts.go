// Package facts goes between a formula's variables and a puzzle's slots.
package facts

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Check refuses facts that are about other slots than a puzzle's.
func Check(facts []cnf.Fact, slots int) error {
	for _, fact := range facts {
		if fact.Slot < 0 || int(fact.Slot) >= slots || fact.Var < 1 {
			return fmt.Errorf("variable %d is mapped to slot %d, which the puzzle does not have", fact.Var, fact.Slot)
		}
	}
	return nil
}

// Values returns the value that a model gives to each of so many slots.
func Values(facts []cnf.Fact, slots int, model cnf.Model) ([]cnf.Value, error) {
	values, filled := make([]cnf.Value, slots), make([]bool, slots)
	for _, fact := range facts {
		if !model.Holds(fact.Var.Lit()) {
			continue
		}
		if filled[fact.Slot] {
			return nil, fmt.Errorf("the model gives slot %d two values", fact.Slot)
		}
		values[fact.Slot], filled[fact.Slot] = fact.Value, true
	}
	if slot := slices.Index(filled, false); slot >= 0 {
		return nil, fmt.Errorf("the model gives slot %d no value", slot)
	}
	return values, nil
}

// An Assignment says that a slot holds a value.
type Assignment struct {
	Slot  cnf.Slot
	Value cnf.Value
}

// Index returns the literal of each assignment that the encoder has not ruled out.
func Index(f *cnf.Formula) map[Assignment]cnf.Lit {
	lits := make(map[Assignment]cnf.Lit, len(f.Facts))
	for _, fact := range f.Facts {
		lits[Assignment{fact.Slot, fact.Value}] = fact.Var.Lit()
	}
	return lits
}
