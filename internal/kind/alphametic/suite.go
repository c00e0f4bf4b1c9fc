package alphametic

import (
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

var suite = kind.Suite{
	Options: []kind.Option{{Name: "addends", Usage: "the suite has sums of `N` words, or of a range such as 2-4 (default: 2)"}},
	Texts: func(s *kind.Settings) (sums []string) {
		const mostAddends = 12
		addends := readRange(s, "addends", Range{2, 2}, 2, mostAddends)
		for n := addends.Least; n <= addends.Most && s.Err == nil; n++ {
			sums = append(sums, sumsOf(n)...)
		}
		return sums
	},
	Plain: func(p kind.Puzzle) string {
		sum := p.(adapter)
		if capitals, err := sum.With([]string{strings.ToUpper(sum.String())}); err == nil && capitals.Slots() == p.Slots() {
			sum = capitals.(adapter)
		}
		return sum.String()
	},
}

// sumsOf returns sums of so many addends, each with the slip that it is there for.
func sumsOf(addends int) []string {
	further := func(word string) string { return strings.Repeat("+"+word, addends-1) }
	sums := []string{
		"A" + further("A") + "=A",       // a one-letter word may be 0
		"A" + further("B") + "=A",       // and so may a later one
		"A" + further("A") + "=B",       // a letter twice in a column; 0 twice; a carry out of the last column
		"A" + further("A") + "=BC",      // the largest carry; a total that starts with 0
		"A" + further("B") + "=CD",      // every digit in every letter
		"AB" + further("C") + "=D",      // an addend longer than its total
		further("C")[1:] + "+AB=D",      // the same for the last addend
		"AB" + further("C") + "=DE",     // an addend that starts with 0; a carry into a column; two letters with one digit
		further("C")[1:] + "+AB=DE",     // the same for the last addend
		"A" + further("B") + "=CDE",     // a column with nothing but its carry
		"AB" + further("AB") + "=CDE",   // a carry in and a carry out
		"ABC" + further("ABC") + "=CBA", // no solution, for no simple reason
	}
	if addends == 2 {
		sums = append(sums, "TO+GO=OUT", "TWO+TWO=FOUR", "SEND+MORE=MONEY", "DONALD+GERALD=ROBERT")
	}
	return sums
}
