package alphametic

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var suite = kind.Suite{
	Options: []settings.Option{{
		Name:  "addends",
		Usage: "choose the test suite's sums that add up `N` words, or a range such as 2-4 (default: 2 for an encoder, 2-5 for a program)",
	}},
	Texts: func(s *settings.Settings, role kind.Role) (sums []string) {
		const maxAddends = 12
		usual, ownSums := Range{2, 2}, encoderSums
		if role == kind.Program {
			usual, ownSums = Range{2, 5}, programSums
		}
		addends := readRange(s, "addends", usual, 2, maxAddends)
		for n := addends.Min; n <= addends.Max && s.Err == nil; n++ {
			sums = slices.Concat(sums, edgeCases(n), seededSums(n), ownSums(n))
			if n == 2 {
				sums = slices.Concat(sums, refutedByOneRule(), []string{"TO+GO=OUT", "TWO+TWO=FOUR", "SEND+MORE=MONEY"})
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(sums)))
	},
}

// encoderSums have twelve columns, and so many solutions that an audit sees every pair of digits in a column.
func encoderSums(addends int) []string {
	sums := []string{longSum(addends, 12)}
	if addends == 2 {
		sums = slices.Concat(sums, everyStart(), everyColumn(), []string{"DONALD+GERALD=ROBERT"})
	}
	return sums
}

// programSums keep to words of seven letters, so that each total fits in 32 bits. The only sum with
// ten letters has a solution that comes early, since a program may try all permutations.
func programSums(addends int) []string {
	return append(map[int][]string{
		2: {"ABC+DEF=GHIJ", "XZ+QZ=ZWX", "AS+A=MOM"},
		3: {"NO+NO+TOO=LATE"},
		5: {"AA+AA+AA+AA+AA=BAC"}, // Its only solution has a carry of 4.
	}[addends], longSum(addends, 7))
}

// longSum returns a sum such as ABBC+ABBC=DBBE.
func longSum(addends, columns int) string {
	middle := strings.Repeat("B", columns-2)
	return equationOf(append(slices.Repeat([]string{"A" + middle + "C"}, addends), "D"+middle+"E"))
}

// edgeCases returns short sums with the given number of addends. The comments say which case each one tests.
func edgeCases(addends int) []string {
	further := func(word string) string { return strings.Repeat("+"+word, addends-1) }
	return []string{
		"A" + further("A") + "=A",  // a one-letter word may be 0
		"A" + further("B") + "=A",  // and so may a later one
		"A" + further("A") + "=B",  // a letter twice in a column; 0 twice; a carry out of the last column
		"A" + further("A") + "=BC", // the largest carry; a total that starts with 0
		"A" + further("B") + "=CD", // every digit in every letter
		"AB" + further("C") + "=D", // an addend longer than its total
		further("C")[1:] + "+AB=D", // the same for the last addend
		// an addend that starts with 0; a carry in; two letters with one digit
		"AB" + further("C") + "=DE",
		further("C")[1:] + "+AB=DE",     // the same for the last addend
		"A" + further("B") + "=CDE",     // a column with nothing but its carry
		"AB" + further("AB") + "=CDE",   // a carry in and a carry out
		"ABC" + further("ABC") + "=CBA", // no solution, for no simple reason
		"AB" + further("AB") + "=CAD",   // the largest total of a column
	}
}

// sharings are the ways in which the two addends and the total can share letters in one place.
var sharings = []string{"XYZ", "XXZ", "XYX", "XYY", "XXX"}

// everyStart pairs all lengths up to 3 with all ways to share first letters. It leaves out the
// sums that have no solution even with leading zeros, since no rule on those could show there.
func everyStart() (sums []string) {
	const longest = 3
	for lengths := range longest * longest * longest {
		for _, first := range sharings {
			word := func(i, length int) string { return first[i:i+1] + strings.Repeat(".", length%longest) }
			sum := lettered(word(0, lengths) + "+" + word(1, lengths/longest) + "=" + word(2, lengths/longest/longest))
			if hasSolution(sum, alphametic.Options{LeadingZeros: true}) {
				sums = append(sums, sum)
			}
		}
	}
	return sums
}

// everyColumn returns sums that together have every pair of digits in a middle column, with and
// without a carry, and every single digit.
func everyColumn() []string {
	sums := []string{lettered("TX.+.=TX."), lettered(".X.+.=.Z.")}
	for _, middle := range sharings {
		sums = append(sums, lettered(fmt.Sprintf("T%c.+T%c.=.%c.", middle[0], middle[1], middle[2])))
	}
	return sums
}

// lettered renames the letters of a pattern to A, B and so on, and makes each dot a new letter.
func lettered(pattern string) string {
	var named []rune
	return strings.Map(func(r rune) rune {
		if r == '+' || r == '=' {
			return r
		}
		if r == '.' || !slices.Contains(named, r) {
			named = append(named, r)
			return 'A' + rune(len(named)-1)
		}
		return 'A' + rune(slices.Index(named, r))
	}, pattern)
}

func hasSolution(sum string, options alphametic.Options) (found bool) {
	if p, err := alphametic.Parse(sum, options); err == nil {
		// This search cannot fail.
		_, _ = backtrack.Search(context.Background(), equations.Of(p), kind.Scope{}, func(alphametic.Solution) bool {
			found = true
			return false
		})
	}
	return found
}

// plain returns the puzzle in capitals, unless that would merge two letters.
func (p adapter) plain() string {
	if capitals, err := p.with([]string{strings.ToUpper(p.String())}); err == nil && capitals.Slots == len(p.Letters()) {
		return capitals.Paper.Text()
	}
	return p.String()
}
