package primes_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/encode/internal/encodetest"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

var encodings = []encode.Encoding{encode.Nogoods, encode.Supports, encode.Selectors}

func formula(t *testing.T, encoding encode.Encoding) *cnf.Formula {
	t.Helper()
	return testkit.Must(encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{Encoding: encoding}))(t)
}

func TestASquareSatisfiesTheFormulaUntilADigitChanges(t *testing.T) {
	var square []cnf.Value
	for _, digit := range "11351" + "14033" + "30323" + "53201" + "13313" {
		square = append(square, cnf.Value(digit-'0'))
	}
	for _, encoding := range encodings {
		f := formula(t, encoding)
		if !encodetest.Admits(t, f, square) {
			t.Errorf("%s rules out a solution", encoding)
		}
		for _, cell := range []int{0, 7, 12, 24} {
			changed := slices.Clone(square)
			changed[cell] += 2
			if encodetest.Admits(t, f, changed) {
				t.Errorf("%s allows %v", encoding, changed)
			}
		}
	}
}

func TestPruningLeavesNoEvenDigitAtTheEndOfALine(t *testing.T) {
	isEvenEnding := func(fact cnf.Fact) bool { return (fact.Slot >= 20 || fact.Slot%5 == 4) && fact.Value%2 == 0 }
	for encoding, want := range map[encode.Encoding]bool{encode.Nogoods: false, encode.Nogoods + "+unpruned": true} {
		if got := slices.ContainsFunc(formula(t, encoding).Facts, isEvenEnding); got != want {
			t.Errorf("%s: a variable for an even last digit exists: %t, want %t", encoding, got, want)
		}
	}
}

func TestTheBranchingOrderHasEveryCellAndStartsInTheCorner(t *testing.T) {
	for _, encoding := range encodings {
		f := formula(t, encoding)
		names := encodetest.BranchingNames(t, f)
		if len(names) != 25 || !strings.HasPrefix(names[0], "r1c1 holds") || len(slices.Concat(f.BranchingOrder...)) != len(f.Facts) {
			t.Errorf("%s branches on %q", encoding, names)
		}
	}
	if order := formula(t, encode.Textbook).BranchingOrder; order != nil {
		t.Errorf("the textbook formula has the branching order %v", order)
	}
}

func TestALargeSquareWithAnySumIsRefused(t *testing.T) {
	p := primes.Puzzle{Size: 7, Sum: primes.AnySum, Corner: primes.AnyCorner}
	if _, err := encode.Primes(t.Context(), p, encode.Options{MaxClauses: 4_000_000}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
