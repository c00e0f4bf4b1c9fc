package alphametic

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// An objective is an expression of a puzzle's letters.
type objective struct {
	puzzle  *alphametic.Puzzle
	value   alphametic.Expr
	spelled string
}

// Objective reads an expression to make as large as can be, or as small.
func (p adapter) Objective(expression string, least bool) (kind.Objective, error) {
	with, err := p.And(expression + "=0")
	switch {
	case err != nil:
		return nil, err
	case len(with.Conditions()) != len(p.Conditions())+1 || strings.Contains(with.String()[len(p.String())+1:], ";"):
		return nil, errors.New("expected one expression, without a relation")
	case len(with.Letters()) > len(p.Letters()):
		return nil, fmt.Errorf("%c is not a letter of the puzzle", with.Letters()[len(p.Letters())])
	}
	o := objective{p.Puzzle, with.Conditions()[len(p.Conditions())].Left, "("}
	if least {
		o.value, o.spelled = alphametic.Expr{Op: alphametic.Negation, Args: []alphametic.Expr{o.value}}, "-("
	}
	inWord := false
	for _, r := range strings.TrimSuffix(with.String()[len(p.String())+1:], "=0") {
		if unicode.In(r, unicode.L, unicode.M) && !inWord {
			o.spelled += "0" // or the word would keep its first letter from being 0
		}
		o.spelled, inWord = o.spelled+string(r), unicode.In(r, unicode.L, unicode.M, unicode.Nd)
	}
	o.spelled += ")"
	return o, nil
}

func (o objective) Value(s kind.Solution) (*big.Rat, error) {
	return o.puzzle.Value(o.value, s.(Solution).ByLetter)
}

func (o objective) Defined() (kind.Puzzle, error) { return wrap(o.puzzle.And(o.spelled + "*0=0")) }

func (o objective) Above(bound *big.Rat) (kind.Puzzle, error) {
	base := o.puzzle.Options().Base
	return wrap(o.puzzle.And(fmt.Sprintf("%s*(%s)>%s", o.spelled, spellNumber(bound.Denom(), base), spellNumber(bound.Num(), base))))
}

// spellNumber writes a constant. Digits above 9 would read as letters, so they become sums.
func spellNumber(n *big.Int, base int) string {
	if n.Sign() < 0 {
		return "-(" + spellNumber(new(big.Int).Neg(n), base) + ")"
	}
	var terms []string
	for digits := []byte(n.Text(base)); len(terms) == 0 || strings.Trim(string(digits), "0") != ""; {
		term := make([]byte, len(digits))
		for i, char := range digits {
			value, _ := strconv.ParseInt(string(char), base, 64) // Text wrote it
			term[i], digits[i] = '0'+byte(min(value, 9)), strconv.FormatInt(value-min(value, 9), base)[0]
		}
		terms = append(terms, string(term))
	}
	return strings.Join(terms, "+")
}
