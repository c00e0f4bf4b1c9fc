package alphametic

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// The one-line forms of long multiplication and division.
var longShape = sync.OnceValue(func() *regexp.Regexp {
	const word = `[^-+*/%^=<>!();]+`
	return regexp.MustCompile(strings.ReplaceAll(`^(w\*w=w(\+w)+=w|w/w=w(-w)+(=w(-w)+)*(=w)?)$`, "w", word))
})

// working lays out the first condition as on paper, if it can be, and the others
// one a row. The digits are the puzzle's spelling with a solution filled in.
func working(p *alphametic.Puzzle, digits string) []kind.Row {
	conditions := cut(kind.Row{Letters: p.String(), Digits: digits}, ";")
	for i := range conditions {
		conditions[i].Sign = " "
	}
	var rows []kind.Row
	switch first := conditions[0]; {
	case !p.Options().Long || !longShape().MatchString(first.Letters):
		rows = inColumns(first)
	case strings.Contains(first.Letters, "*"):
		rows = longMultiplication(cut(first, "*+="))
	default:
		rows = longDivision(cut(first, "/-="))
	}
	return append(rows, conditions[1:]...)
}

func cut(r kind.Row, at string) (parts []kind.Row) {
	letters, digits := []rune(r.Letters), []rune(r.Digits)
	sign, start := " ", 0
	for i := 0; i <= len(letters); i++ {
		if i == len(letters) || strings.ContainsRune(at, letters[i]) {
			parts = append(parts, kind.Row{Sign: sign, Letters: string(letters[start:i]), Digits: string(digits[start:i])})
			sign, start = string(letters[i:min(i+1, len(letters))]), i+1
		}
	}
	return parts
}

// inColumns lays out a word that equals some terms, and leaves anything else whole.
func inColumns(condition kind.Row) []kind.Row {
	rows := cut(condition, "+-*=")
	equals := slices.IndexFunc(rows, func(r kind.Row) bool { return r.Sign == "=" })
	mixed := strings.Contains(condition.Letters, "*") && strings.ContainsAny(condition.Letters, "+-")
	if mixed || strings.ContainsAny(condition.Letters, "/%^()<>!") || strings.Count(condition.Letters, "=") != 1 || len(rows) < 3 ||
		equals != 1 && equals != len(rows)-1 || slices.ContainsFunc(rows, func(r kind.Row) bool { return r.Letters == "" }) {
		return []kind.Row{condition}
	}
	if rows[equals].Sign = " "; equals != len(rows)-1 { // the result came first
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
