package constraint

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// A OneHot is an unknown number with a literal for each value that it may have. This is also called
// the direct encoding.
type OneHot struct {
	// Values lists the possible values in ascending order.
	Values []int
	// Lits[i] is true if the number is Values[i].
	Lits []cnf.Lit
}

// NewOneHot returns a number with a new variable for each distinct value. With the subject "x is",
// the variables are named "x is 1", "x is 2" and so on. It adds no clause: pass the number's Lits
// to ExactlyOne, unless other constraints already give it one value.
func (b *Builder) NewOneHot(subject string, values []int) OneHot {
	values = slices.Clone(values)
	slices.Sort(values)
	values = slices.Compact(values)
	return OneHot{values, b.NewVars(len(values), Each(subject, values))}
}

// BindSlot records in the formula's Facts that x is the value of a slot, which is one unknown of
// the puzzle, such as a letter. Package decode reads a solution from those facts, and package sat
// lists one model for each combination of the slots' values. The literals of x must be variables,
// as those of NewOneHot are.
func (b *Builder) BindSlot(slot cnf.Slot, x OneHot) {
	for i, lit := range x.Lits {
		b.Facts = append(b.Facts, cnf.Fact{Var: lit.Var(), Slot: slot, Value: cnf.Value(x.Values[i])})
	}
}

// Constant returns the number that always has the given value. It needs no variable.
func Constant(value int) OneHot { return OneHot{[]int{value}, []cnf.Lit{cnf.True}} }

// Range lists the values from lo to hi, both included.
func Range(lo, hi int) (values []int) {
	for value := lo; value <= hi; value++ {
		values = append(values, value)
	}
	return values
}

// Is returns the literal that says that x has the value, or [cnf.False] if it cannot have it.
func (x OneHot) Is(value int) cnf.Lit {
	if i, found := slices.BinarySearch(x.Values, value); found {
		return x.Lits[i]
	}
	return cnf.False
}
