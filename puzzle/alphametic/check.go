package alphametic

import (
	"errors"
	"fmt"
	"math/big"
)

// Check returns an error that names the first rule that s breaks.
func (p *Puzzle) Check(s Solution) error {
	if len(s) != len(p.letters) {
		return fmt.Errorf("%d digits for %d letters", len(s), len(p.letters))
	}
	var owner [36]rune
	for l, digit := range s {
		switch letter := p.letters[l]; {
		case int(digit) >= p.options.Base:
			return fmt.Errorf("%c stands for %d, which is no digit in base %d", letter, digit, p.options.Base)
		case owner[digit] != 0:
			return fmt.Errorf("%c and %c both stand for %v", owner[digit], letter, digit)
		case digit == 0 && p.nonzero[l]:
			return fmt.Errorf("%c leads a word but stands for 0", letter)
		default:
			owner[digit] = letter
		}
	}
	for i, c := range p.conditions {
		left, right := p.value(c.Left, s), p.value(c.Right, s)
		switch {
		case left == nil || right == nil:
			return errors.New("a divisor is zero")
		case c.Relation.Holds(left.Cmp(right)):
		case len(p.conditions) == 1:
			return errors.New("the arithmetic is wrong")
		default:
			return fmt.Errorf("comparison %d does not hold", i+1)
		}
	}
	return nil
}

// value returns nil where a divisor is zero.
func (p *Puzzle) value(e Expr, s Solution) *big.Rat {
	if e.Op == Word {
		return p.wordValue(e.Symbols, s)
	}
	total := p.value(e.Args[0], s)
	for _, arg := range e.Args[1:] {
		operand := p.value(arg, s)
		switch {
		case total == nil || operand == nil:
			return nil
		case e.Op == Product:
			total.Mul(total, operand)
		case total.IsInt() && operand.IsInt(): // much cheaper than adding fractions
			total.Num().Add(total.Num(), operand.Num())
		default:
			total.Add(total, operand)
		}
	}
	switch {
	case total == nil || e.Op == Reciprocal && total.Sign() == 0:
		return nil
	case e.Op == Reciprocal:
		total.Inv(total)
	case e.Op == Negation:
		total.Neg(total)
	case e.Op == Power:
		exponent := big.NewInt(int64(e.Exponent))
		total.SetFrac(new(big.Int).Exp(total.Num(), exponent, nil), new(big.Int).Exp(total.Denom(), exponent, nil))
	}
	return total
}

func (p *Puzzle) wordValue(word []Symbol, s Solution) *big.Rat {
	const chunkLength = 12 // 36^12 fits 63 bits
	value := new(big.Rat)
	for whole := value.Num(); len(word) > 0; word = word[min(len(word), chunkLength):] {
		chunk, scale := int64(0), int64(1)
		for _, symbol := range word[:min(len(word), chunkLength)] {
			digit := symbol.Digit
			if !symbol.IsDigit {
				digit = s[symbol.Letter]
			}
			chunk = chunk*int64(p.options.Base) + int64(digit)
			scale *= int64(p.options.Base)
		}
		whole.Add(whole.Mul(whole, big.NewInt(scale)), big.NewInt(chunk))
	}
	return value
}
