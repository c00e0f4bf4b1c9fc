package alphametic

import (
	"strings"
	"unicode"
)

// maxPrime bounds the argument of prime, since a formula has to say of each value
// whether it is one.
const maxPrime = 100_000_000

var functions = map[string]Op{"prime": Prime, "square": Square, "cube": Cube, "even": Remainder, "odd": Remainder, "sqrt": Root}

// readFunction returns the name that s starts with, as typed and as spelled, if
// a parenthesis follows.
func readFunction(s string) (typed, name string) {
	typed = leading(s[:min(len(s), len("is_square_"))], func(r rune) bool {
		return r == '_' || r < unicode.MaxASCII && unicode.IsLetter(r)
	})
	if !strings.HasPrefix(strings.TrimLeftFunc(s[len(typed):], unicode.IsSpace), "(") {
		return "", ""
	}
	name = strings.TrimPrefix(strings.ToLower(typed), "is_")
	if _, known := functions[name]; !known {
		return "", ""
	}
	return typed, name
}

// function reads a condition such as prime(X).
func (p *parser) function(name token) error {
	argument, err := p.atom()
	if err != nil {
		return err
	}
	value, result := Expr{Op: functions[name.text], Args: []Expr{argument}}, Digit(1)
	switch {
	case sizeOf(argument).tooLarge():
		return name.errorf("this expression is too large: the limit is %d digits per value", maxDigits)
	case value.Op == Prime && !(p.puzzle.boundsOf(argument).max <= maxPrime):
		return name.errorf("this number may be too large: the limit for prime is %d", maxPrime)
	case value.Op == Remainder:
		one := wordOf([]Symbol{{IsDigit: true, Digit: 1}})
		value.Args = append(value.Args, plus(one, one)) // 1+1 spells two in any base.
		if name.text == "even" {
			result = 0
		}
	}
	p.require(value, Equal, wordOf([]Symbol{{IsDigit: true, Digit: result}}))
	if next := p.peek().kind; next != separatorToken && next != endToken {
		return p.expected(`";" after the condition ` + name.text)
	}
	return nil
}
