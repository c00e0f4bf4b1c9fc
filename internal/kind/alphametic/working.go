package alphametic

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// looksLong reports whether the signs are those of a long multiplication or division.
func looksLong(s alphametic.Statement) bool {
	signs := strings.Join(s.Signs, "")
	return len(signs) == len(s.Words)-1 && (strings.HasPrefix(signs, "*=+") && strings.Trim(signs[3:], "+") == "=" ||
		strings.HasPrefix(signs, "/=-") && strings.Trim(signs[3:], "-=") == "")
}

// working lays out the first statement as on paper, if it can be, and the others one a row.
func working(p *alphametic.Puzzle, solution alphametic.Solution) (rows []kind.Row) {
	for i, s := range p.Statements() {
		words, whole := make([]kind.Row, len(s.Words)), kind.Row{Sign: " "}
		for w, word := range s.Words {
			words[w] = spell(p, word, solution)
			whole.Letters, whole.Digits = whole.Letters+s.Signs[w]+words[w].Letters, whole.Digits+s.Signs[w]+words[w].Digits
			words[w].Sign = cmp.Or(s.Signs[w], " ")
		}
		whole.Letters, whole.Digits = whole.Letters+s.Signs[len(words)], whole.Digits+s.Signs[len(words)]
		switch {
		case i == 0 && s.Long && s.Signs[1] == "*":
			rows = longMultiplication(words)
		case i == 0 && s.Long:
			rows = longDivision(words)
		case i == 0 && fitsColumns(s):
			rows = inColumns(words)
		default:
			rows = append(rows, whole)
		}
	}
	return rows
}

func spell(p *alphametic.Puzzle, word []alphametic.Symbol, solution alphametic.Solution) (row kind.Row) {
	for _, s := range word {
		if s.IsDigit {
			row.Letters, row.Digits = row.Letters+s.Digit.String(), row.Digits+s.Digit.String()
		} else {
			row.Letters, row.Digits = row.Letters+string(p.Letters()[s.Letter]), row.Digits+solution[s.Letter].String()
		}
	}
	return row
}

// fitsColumns holds for a word that equals a sum or a product of words.
func fitsColumns(s alphametic.Statement) bool {
	signs := strings.Join(s.Signs, "")
	terms := strings.TrimSuffix(signs, "=")
	if terms == signs {
		terms = strings.TrimPrefix(signs, "=")
	}
	return len(s.Words) > 2 && len(terms) == len(s.Words)-2 && len(signs) == len(terms)+1 && (strings.Trim(terms, "+-") == "" || strings.Trim(terms, "*") == "")
}

func inColumns(rows []kind.Row) []kind.Row {
	equals := slices.IndexFunc(rows, func(r kind.Row) bool { return r.Sign == "=" })
	if rows[equals].Sign = " "; equals == 1 { // the result came first
		rows = append(rows[1:], rows[0])
	}
	rows[len(rows)-1].RuleAbove = true
	return rows
}

func longMultiplication(words []kind.Row) []kind.Row {
	rows := words[:2:2]
	for place, partial := range words[2 : len(words)-1] {
		if partial.Letters != "0" {
			partial.Sign, partial.Shift, partial.RuleAbove = " ", place, len(rows) == 2
			rows = append(rows, partial)
		}
	}
	total := words[len(words)-1]
	total.Sign, total.RuleAbove = " ", true
	return append(rows, total)
}

func longDivision(words []kind.Row) []kind.Row {
	dividend, divisor, quotient := words[0], words[1], words[2]
	quotient.Sign = " "
	rows := []kind.Row{quotient, {Sign: " ", Letters: divisor.Letters + " ) " + dividend.Letters, Digits: divisor.Digits + " ) " + dividend.Digits, RuleAbove: true}}
	shift := len(quotient.Digits)
	for _, word := range words[3:] {
		if word.Sign == "=" {
			word.Sign, word.RuleAbove = " ", true
			rows = append(rows, word)
			continue
		}
		shift--
		last := &rows[len(rows)-1]
		if len(rows) > 2 && last.RuleAbove {
			last.Shift = shift
		}
		if word.Shift = shift; word.Letters != "0" {
			rows = append(rows, word)
		}
	}
	return rows
}
