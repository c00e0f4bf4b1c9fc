package gadget

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A OneHot is an unknown number with a literal for each value that it may have.
type OneHot struct {
	Values []int // ascending
	Lits   []cnf.Lit
}

// Constant is the number that has only one value.
func Constant(value int) OneHot { return OneHot{[]int{value}, []cnf.Lit{True}} }

// Range lists the values from least to most.
func Range(lo, hi int) (values []int) {
	for value := lo; value <= hi; value++ {
		values = append(values, value)
	}
	return values
}

// NewOneHot only makes the variables. It is for the caller to demand that one of them is true.
func (b *Builder) NewOneHot(values []int, label Label) OneHot {
	return OneHot{values, b.NewGroup(len(values), label)}
}

// NewSlot is NewOneHot for a number that is part of the solution.
func (b *Builder) NewSlot(slot cnf.Slot, values []int, label Label) OneHot {
	return OneHot{values, NewFacts(b, slot, values, label)}
}

// Is returns the literal for a value, or False if the number cannot have it.
func (n OneHot) Is(value int) cnf.Lit {
	if i, found := slices.BinarySearch(n.Values, value); found {
		return n.Lits[i]
	}
	return False
}

// Min returns the first value.
func (n OneHot) Min() int { return n.Values[0] }

// Max returns the last value.
func (n OneHot) Max() int { return n.Values[len(n.Values)-1] }
