package constraint_test

import (
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
)

func newNumbers(b *constraint.Builder, n int, values ...int) (numbers []constraint.OneHot) {
	for range n {
		x := b.NewOneHot("a number is", values)
		b.ExactlyOne(x.Lits)
		numbers = append(numbers, x)
	}
	return numbers
}

func valuesOf(m cnf.Model, numbers []constraint.OneHot) (values []int) {
	for _, x := range numbers {
		values = append(values, x.Values[slices.IndexFunc(x.Lits, m.Holds)])
	}
	return values
}

func TestLexLessOrEqualKeepsExactlyTheOrderedPairs(t *testing.T) {
	for _, lengths := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {2, 2}, {3, 2}, {2, 3}} {
		b, _ := withInputs(0)
		x, y := newNumbers(b, lengths[0], 1, 2, 4), newNumbers(b, lengths[1], 1, 2, 3)
		isWrong := func(m cnf.Model) bool { return slices.Compare(valuesOf(m, x), valuesOf(m, y)) > 0 }
		want := len(slices.DeleteFunc(models(t, b), isWrong))
		b.LexLessOrEqual(x, y, nil)
		if found := models(t, b); len(found) != want || slices.ContainsFunc(found, isWrong) {
			t.Errorf("lengths %v: %d models, want %d that are all in order", lengths, len(found), want)
		}
	}
}

func TestLexLessOrEqualSize(t *testing.T) {
	b, _ := withInputs(0)
	x, y := newNumbers(b, 20, 1, 2, 3, 4), newNumbers(b, 20, 1, 2, 3, 4)
	vars, clauses := b.NumVars(), b.NumClauses()
	b.LexLessOrEqual(x, y, nil)
	if got, want := [2]int{b.NumVars() - vars, b.NumClauses() - clauses}, [2]int{20, 20*3*4 + 19}; got != want {
		t.Errorf("it takes %v variables and clauses, want %v", got, want)
	}
}
