package equations

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A Word is a list of symbols, the most significant first.
type Word []alphametic.Symbol

// At returns the symbol in a column, counted from 1 at the right.
func (w Word) At(column int) (s alphametic.Symbol, ok bool) {
	if column > len(w) {
		return alphametic.Symbol{IsDigit: true}, false
	}
	return w[len(w)-column], true
}

// A Sum is two or more words that add up to another.
type Sum struct {
	Addends []Word
	Total   Word
	Columns int // Columns is the length of the longest word.
}

// SumOf returns a condition as a Sum, and rewrites A-B=C as B+C=A. It fails on anything but words
// that are added or subtracted.
func SumOf(c alphametic.Condition) (Sum, bool) {
	var sides [2][]Word
	var collect func(e alphametic.Expr, side int) bool
	collect = func(e alphametic.Expr, side int) bool {
		if e.Op == alphametic.Word {
			sides[side] = append(sides[side], e.Symbols)
			return true
		}
		if e.Op == alphametic.Negation {
			return collect(e.Args[0], 1-side)
		}
		return e.Op == alphametic.Sum && !slices.ContainsFunc(e.Args, func(arg alphametic.Expr) bool { return !collect(arg, side) })
	}
	if c.Relation == alphametic.Equal && collect(c.Left, 0) && collect(c.Right, 1) {
		for side, words := range sides {
			if other := sides[1-side]; len(words) > 1 && len(other) == 1 {
				longest := slices.MaxFunc(words, func(a, b Word) int { return len(a) - len(b) })
				return Sum{words, other[0], max(len(longest), len(other[0]))}, true
			}
		}
	}
	return Sum{}, false
}

// Column returns the addends' symbols in a column, from the top.
func (s Sum) Column(column int) (symbols []alphametic.Symbol) {
	for _, word := range s.Addends {
		if symbol, ok := word.At(column); ok {
			symbols = append(symbols, symbol)
		}
	}
	return symbols
}

// SumsAmong separates the sums from the other conditions.
func SumsAmong(conditions []alphametic.Condition) (sums []Sum, others []alphametic.Condition) {
	for _, c := range conditions {
		if sum, ok := SumOf(c); ok {
			sums = append(sums, sum)
		} else {
			others = append(others, c)
		}
	}
	return sums, others
}

// SymbolName spells a letter or a digit.
func SymbolName(p *alphametic.Puzzle, s alphametic.Symbol) string {
	if s.IsDigit {
		return s.Digit.String()
	}
	return p.Name(s.Letter)
}
