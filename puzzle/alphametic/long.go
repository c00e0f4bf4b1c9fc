package alphametic

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file turns the one-line forms of long multiplication and division into
// ordinary conditions.

// longChain reads the next chain if it has one of those forms.
func (p *parser) longChain() (found bool, err error) {
	rest := p.tokens[p.at:]
	tokens := rest[:slices.IndexFunc(rest, func(t token) bool { return t.kind == separatorToken || t.kind == endToken })]
	shape := shapeOf(tokens)
	partials, isProduct := strings.CutPrefix(shape, "w*w=w+w")
	isProduct = isProduct && strings.ReplaceAll(partials, "+w", "") == "=w"
	steps, isQuotient := strings.CutPrefix(shape, "w/w=w-w")
	isQuotient = isQuotient && strings.ReplaceAll(strings.TrimSuffix(strings.ReplaceAll(steps, "=w-w", "-w"), "=w"), "-w", "") == ""
	if !isProduct && !isQuotient {
		return false, nil
	}
	var words [][]Symbol
	for i := 0; i < len(tokens); i += 2 {
		word, err := p.word(tokens[i])
		if err != nil {
			return true, err
		}
		words = append(words, word.Symbols)
	}
	p.at += len(tokens)
	if isProduct {
		return true, p.multiply(words, tokens[2])
	}
	return true, p.divide(words, tokens)
}

func wordOf(parts ...[]Symbol) Expr { return Expr{Op: Word, Symbols: slices.Concat(parts...)} }
func zeros(n int) []Symbol          { return slices.Repeat([]Symbol{{IsDigit: true}}, n) }
func times(x, y []Symbol) Expr      { return Expr{Op: Product, Args: []Expr{wordOf(x), wordOf(y)}} }
func plus(terms ...Expr) Expr       { return Expr{Op: Sum, Args: terms} }

func (p *parser) require(left Expr, relation Relation, right Expr) {
	p.puzzle.conditions = append(p.puzzle.conditions, Condition{left, relation, right})
}

// requireRow ties a row of the working to its digit. The school method writes no
// row for a digit 0, so a row stands for one only if it can be nothing else.
func (p *parser) requireRow(factor, digit, row []Symbol) {
	p.require(times(factor, digit), Equal, wordOf(row))
	if len(row) >= len(factor) && !slices.Equal(row, zeros(len(row))) {
		p.require(wordOf(digit), NotEqual, wordOf(zeros(1)))
	}
}

// multiply adds the conditions of a long multiplication. The words are the two factors, the partial
// products and the total.
func (p *parser) multiply(words [][]Symbol, at token) error {
	multiplicand, multiplier, partials := words[0], words[1], words[2:len(words)-1]
	if len(partials) != len(multiplier) {
		return at.errorf("%v needs %s, not %d; where a digit of the multiplier is 0, write 0 as its partial product",
			at, text.Count(len(multiplier), "partial product"), len(partials))
	}
	var shifted []Expr
	for place, partial := range partials {
		p.requireRow(multiplicand, multiplier[len(multiplier)-1-place:][:1], partial)
		shifted = append(shifted, wordOf(partial, zeros(place)))
	}
	p.require(plus(shifted...), Equal, wordOf(words[len(words)-1]))
	return nil
}

// A divisionStep is a number in the working, and the place of the quotient
// whose digit of the dividend it ends in.
type divisionStep struct {
	number, product []Symbol
	place           int
}

// divide adds the conditions of a long division. The words are the dividend, the divisor, the
// quotient and then the working.
func (p *parser) divide(words [][]Symbol, tokens []token) error {
	dividend, divisor, quotient := words[0], words[1], words[2]
	if products := strings.Count(shapeOf(tokens), "-"); products != len(quotient) || len(quotient) > len(dividend) {
		return tokens[4].errorf(
			"%v must be no longer than the dividend, and needs %s, not %d; where a digit of the quotient is 0, write -0",
			tokens[4], text.Count(len(quotient), "product"), products)
	}
	lead := len(dividend) - len(quotient) + 1 // The first step uses this many digits of the dividend.
	steps, place := []divisionStep{{}}, 0
	for i := 3; i < len(words); i++ {
		step := &steps[len(steps)-1]
		if tokens[2*i-1].text == "=" {
			steps = append(steps, divisionStep{number: words[i], place: len(quotient) - 1})
			continue
		}
		p.requireRow(divisor, quotient[place:][:1], words[i])
		if step.product == nil || slices.Equal(step.product, zeros(1)) {
			step.product, step.place = words[i], place
		} else if !slices.Equal(words[i], zeros(1)) {
			return tokens[2*i].errorf("expected = and the remainder so far before %v", tokens[2*i])
		}
		place++
	}
	steps[0].number = dividend[:lead+steps[0].place]
	if steps[len(steps)-1].product != nil {
		steps = append(steps, divisionStep{number: zeros(1), place: len(quotient) - 1})
	}
	for i, next := range steps[1:] {
		step := steps[i]
		broughtDown := dividend[lead+step.place : lead+next.place]
		p.require(plus(wordOf(step.product, zeros(len(broughtDown))), wordOf(next.number)), Equal, wordOf(step.number, broughtDown))
		p.require(wordOf(step.number), Less, plus(wordOf(step.product), wordOf(divisor)))
	}
	p.require(wordOf(steps[len(steps)-1].number), Less, wordOf(divisor))
	return nil
}
