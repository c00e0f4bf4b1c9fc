package alphametic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file finds the small sums that need one single rule to be refuted: they have no solution,
// but would have one without that rule. AB+BC=AC is such a sum, since only 10+02=12 and its like
// fit, and there B is a leading zero.
//
// The search works backwards. It lists sums of two small numbers that break exactly one rule, and
// replaces their digits by letters. It groups them by the rule and by where in the sum it is broken,
// because a program may apply a rule in one place and forget it in another. From each group it takes
// the smallest sum that has no solution.

// nearMisses holds sums in letters that fit some numbers but for one rule, by their group.
type nearMisses map[string][]string

// add takes a sum in digits, in which an x stands for a digit that gets a letter of its own.
func (m nearMisses) add(words [3]string, group ...any) {
	if hasPlausibleLengths(words[:]) {
		key := fmt.Sprintln(group...)
		m[key] = append(m[key], lettered(equationOf(words[:])))
	}
}

// refuted returns the smallest sum without a solution from each group that has one.
func (m nearMisses) refuted() (sums []string) {
	for _, sumsOfGroup := range m {
		slices.SortFunc(sumsOfGroup, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
		candidates := slices.Compact(sumsOfGroup)
		if at := slices.IndexFunc(candidates, func(sum string) bool { return !hasSolution(sum, alphametic.Options{}) }); at >= 0 {
			sums = append(sums, candidates[at])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(sums)))
}

// refutedByOneRule returns sums that only a leading zero, only a shared digit, or only one column
// that does not add up would solve.
var refutedByOneRule = sync.OnceValue(func() []string {
	const maxAddend = 99
	m := nearMisses{}
	for a := range maxAddend + 1 {
		for b := range maxAddend + 1 {
			words := [3]string{strconv.Itoa(a), strconv.Itoa(b), strconv.Itoa(a + b)}
			m.addLeadingZeros(words)
			m.addSharedDigits(words)
			m.addWrongColumns(words)
		}
	}
	return m.refuted()
})

// addLeadingZeros puts a 0 before some words of a true sum. The group says which words those are,
// and in which words the same letter also occurs.
func (m nearMisses) addLeadingZeros(words [3]string) {
	for chosen := 1; chosen < 1<<len(words); chosen++ {
		padded, hasZero := words, [3]bool{}
		for i, word := range words {
			hasZero[i] = strings.Contains(word, "0")
			if chosen>>i&1 == 1 {
				padded[i] = "0" + word
			}
		}
		m.add(padded, "leading zero", chosen, hasZero)
	}
}

// addSharedDigits gives one digit of a true sum two letters, of which the second occurs once. The
// group says in which word that is, and whether the digit is 0.
func (m nearMisses) addSharedDigits(words [3]string) {
	for i, word := range words {
		for at, digit := range word {
			if strings.Count(words[0]+words[1]+words[2], string(digit)) > 1 {
				changed := words
				changed[i] = word[:at] + "x" + word[at+1:]
				m.add(changed, "shared digit", i, len(word)-at, digit == '0')
			}
		}
	}
}

// addWrongColumns drops the last carry of a true sum, or adds 1 to one digit of its total. The
// group is the column.
func (m nearMisses) addWrongColumns(words [3]string) {
	total := words[2]
	if len(total) > max(len(words[0]), len(words[1])) && (len(total) == 2 || total[1] != '0') {
		m.add([3]string{words[0], words[1], total[1:]}, "overflow", len(total))
	}
	for at, digit := range total {
		if digit < '9' {
			m.add([3]string{words[0], words[1], total[:at] + string(digit+1) + total[at+1:]}, "column", len(total), at)
		}
	}
}
