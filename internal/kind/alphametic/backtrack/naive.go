package backtrack

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A naiveSearch gives the letters digits in order of appearance, and does the arithmetic only when all are set.
type naiveSearch struct {
	*assignment
	sums   []equations.Sum
	others []*generalFilter // others holds products and the like, which only the tuned search's code can evaluate.
	isUsed [36]bool
	yield  func(alphametic.Solution) bool
}

func newNaiveSearch(a *assignment, p equations.System, yield func(alphametic.Solution) bool) *naiveSearch {
	s := &naiveSearch{assignment: a, yield: yield}
	var others []alphametic.Condition
	s.sums, others = equations.SumsAmong(p.Conditions())
	for _, c := range others {
		s.others = append(s.others, newGeneralFilter(a, c))
	}
	for letter := range alphametic.Letter(len(a.digits)) {
		a.order = append(a.order, letter)
	}
	return s
}

// try fills in the letters from this one on, and reports whether the search should go on.
func (s *naiveSearch) try(letter int) bool {
	if letter == len(s.digits) {
		return !s.isSolution() || s.yield(slices.Clone(s.digits))
	}
	mustDiffer := !s.isWild[letter]
	for digit := range s.base {
		wasUsed := s.isUsed[digit]
		if wasUsed && mustDiffer || !s.allowed[letter].has(digit) {
			continue
		}
		s.digits[letter], s.isUsed[digit] = alphametic.Digit(digit), wasUsed || mustDiffer
		s.meter.Show(letter, digit, 0)
		goesOn := s.meter.Step(pollMask) && s.try(letter+1)
		s.isUsed[digit] = wasUsed
		if !goesOn {
			return false
		}
	}
	return true
}

func (s *naiveSearch) isSolution() bool {
	for _, sum := range s.sums {
		if !s.addsUp(sum) {
			return false
		}
	}
	for _, condition := range s.others {
		if !condition.holds() {
			return false
		}
	}
	return s.meter.Err == nil
}

// addsUp checks a sum column by column from the right, as at school.
func (s *naiveSearch) addsUp(sum equations.Sum) bool {
	carry := 0
	for column := 1; column <= sum.Columns; column++ {
		total := carry
		for _, word := range sum.Addends {
			total += s.digitAt(word, column)
		}
		if total%s.base != s.digitAt(sum.Total, column) {
			return false
		}
		carry = total / s.base
	}
	return carry == 0
}

func (s *naiveSearch) digitAt(word equations.Word, column int) int {
	symbol, _ := word.At(column) // A column to the left of the word gives 0.
	return int(digitOf(symbol, s.digits))
}
