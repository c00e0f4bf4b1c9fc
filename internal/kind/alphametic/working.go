package alphametic

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A row is one line of working, in letters and in digits, rune for rune.
type row struct {
	sign            string
	letters, digits string
	shift           int // places to the left
	ruleAbove       bool
}

// The one-line forms of long multiplication and division.
var longShape = sync.OnceValue(func() *regexp.Regexp {
	const word = `[^-+*/%^=<>!();]+`
	return regexp.MustCompile(strings.ReplaceAll(`^(w\*w=w(\+w)+=w|w/w=w(-w)+(=w(-w)+)*(=w)?)$`, "w", word))
})

// working lays out the first condition as on paper, if it can be, and the others
// one a row. The digits are the puzzle's spelling with a solution filled in.
func working(p *alphametic.Puzzle, digits string) []row {
	conditions := row{letters: p.String(), digits: digits}.cut(";")
	for i := range conditions {
		conditions[i].sign = " "
	}
	var rows []row
	switch first := conditions[0]; {
	case !p.Options().Long || !longShape().MatchString(first.letters):
		rows = inColumns(first)
	case strings.Contains(first.letters, "*"):
		rows = longMultiplication(first.cut("*+="))
	default:
		rows = longDivision(first.cut("/-="))
	}
	return append(rows, conditions[1:]...)
}

func (r row) cut(at string) (parts []row) {
	letters, digits := []rune(r.letters), []rune(r.digits)
	sign, start := " ", 0
	for i := 0; i <= len(letters); i++ {
		if i == len(letters) || strings.ContainsRune(at, letters[i]) {
			parts = append(parts, row{sign: sign, letters: string(letters[start:i]), digits: string(digits[start:i])})
			sign, start = string(letters[i:min(i+1, len(letters))]), i+1
		}
	}
	return parts
}

// inColumns lays out a word that equals some terms, and leaves anything else whole.
func inColumns(condition row) []row {
	rows := condition.cut("+-*=")
	equals := slices.IndexFunc(rows, func(r row) bool { return r.sign == "=" })
	mixed := strings.Contains(condition.letters, "*") && strings.ContainsAny(condition.letters, "+-")
	if mixed || strings.ContainsAny(condition.letters, "/%^()<>!") || strings.Count(condition.letters, "=") != 1 || len(rows) < 3 ||
		equals != 1 && equals != len(rows)-1 || slices.ContainsFunc(rows, func(r row) bool { return r.letters == "" }) {
		return []row{condition}
	}
	if rows[equals].sign = " "; equals != len(rows)-1 { // the result came first
		rows = append(rows[1:], rows[0])
	}
	rows[len(rows)-1].ruleAbove = true
	return rows
}

func longMultiplication(words []row) []row {
	rows := words[:2:2]
	for place, partial := range words[2 : len(words)-1] {
		if partial.letters != "0" {
			partial.sign, partial.shift, partial.ruleAbove = " ", place, len(rows) == 2
			rows = append(rows, partial)
		}
	}
	total := words[len(words)-1]
	total.sign, total.ruleAbove = " ", true
	return append(rows, total)
}

func longDivision(words []row) []row {
	dividend, divisor, quotient := words[0], words[1], words[2]
	quotient.sign = " "
	rows := []row{quotient, {sign: " ", letters: divisor.letters + " ) " + dividend.letters, digits: divisor.digits + " ) " + dividend.digits, ruleAbove: true}}
	shift := len(quotient.digits)
	for _, word := range words[3:] {
		if word.sign == "=" {
			word.sign, word.ruleAbove = " ", true
			rows = append(rows, word)
			continue
		}
		shift--
		last := &rows[len(rows)-1]
		if len(rows) > 2 && last.ruleAbove {
			last.shift = shift
		}
		if word.shift = shift; word.letters != "0" {
			rows = append(rows, word)
		}
	}
	return rows
}
