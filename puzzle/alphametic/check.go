package alphametic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Check returns an error that names the first rule that s breaks.
func (p *Puzzle) Check(s Solution) error { return p.CheckContext(context.Background(), s) }

// CheckContext is like Check, but stops with the context's error if the context ends. Checking can
// take seconds on huge numbers.
func (p *Puzzle) CheckContext(ctx context.Context, s Solution) error {
	if len(s) != len(p.letters) {
		return fmt.Errorf("the solution has %d digits, but the puzzle has %d letters", len(s), len(p.letters))
	}
	var owner [36]string
	for l, digit := range s {
		switch letter, isWild := p.names[l], p.letters[l] == Wildcard; {
		case int(digit) >= p.options.Base:
			return fmt.Errorf("%s stands for %d, which is not a digit in base %d", letter, digit, p.options.Base)
		case owner[digit] != "" && !isWild:
			return fmt.Errorf("%s and %s both stand for %v", owner[digit], letter, digit)
		case digit == 0 && p.nonzero[l]:
			return fmt.Errorf("%s starts a word, so it cannot be 0", letter)
		case !isWild:
			owner[digit] = letter
		}
	}
	for i, c := range p.conditions {
		left, leftErr := p.value(ctx, c.Left, s)
		right, rightErr := p.value(ctx, c.Right, s)
		switch {
		case leftErr != nil || rightErr != nil:
			return cmp.Or(leftErr, rightErr)
		case c.Relation.Holds(left.Cmp(right)):
		case len(p.conditions) == 1:
			return errors.New("the arithmetic is wrong")
		default:
			return fmt.Errorf("comparison %d does not hold", i+1)
		}
	}
	return nil
}

// Value evaluates an expression of the puzzle's letters under a checked solution. It returns an
// error where the expression has no value, as for a zero divisor.
func (p *Puzzle) Value(e Expr, s Solution) (*big.Rat, error) {
	return p.value(context.Background(), e, s)
}

// value evaluates an expression, and returns an error where it has no value.
func (p *Puzzle) value(ctx context.Context, e Expr, s Solution) (*big.Rat, error) {
	if e.Op == Word {
		return p.wordValue(e.Symbols, s), pace.Err(ctx)
	}
	total, err := p.value(ctx, e.Args[0], s)
	if err != nil {
		return nil, err
	}
	if len(e.Args) == 1 {
		return total, apply(e, total, nil)
	}
	for _, arg := range e.Args[1:] {
		operand, err := p.value(ctx, arg, s)
		if err == nil {
			err = apply(e, total, operand)
		}
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

// apply performs the operation of e on x and y, and leaves the result in x. For a unary operation,
// y is nil.
func apply(e Expr, x, y *big.Rat) error {
	switch e.Op {
	case Word:
	case Sum:
		if x.IsInt() && y.IsInt() { // This is much cheaper than adding fractions.
			x.Num().Add(x.Num(), y.Num())
		} else {
			x.Add(x, y)
		}
	case Product:
		x.Mul(x, y)
	case Negation:
		x.Neg(x)
	case Reciprocal:
		if x.Sign() == 0 {
			return errors.New("a divisor is zero")
		}
		x.Inv(x)
	case Power:
		exponent := big.NewInt(int64(e.Exponent))
		x.SetFrac(new(big.Int).Exp(x.Num(), exponent, nil), new(big.Int).Exp(x.Denom(), exponent, nil))
	case Remainder:
		if !x.IsInt() || !y.IsInt() || y.Sign() == 0 {
			return errors.New("a remainder needs two whole numbers and a divisor other than zero")
		}
		x.SetInt(new(big.Int).Mod(x.Num(), y.Num()))
	case Prime:
		return settle(x, x.Num().ProbablyPrime(0), "prime") // The test is exact below 2^64.
	case Square, Root:
		root := new(big.Int).Sqrt(new(big.Int).Abs(x.Num()))
		err := settle(x, new(big.Int).Mul(root, root).Cmp(x.Num()) == 0, "square")
		if e.Op == Root {
			x.SetInt(root)
		}
		return err
	case Cube:
		return settle(x, isCube(x.Num()), "cube")
	}
	return nil
}

// settle gives x the value of a test such as Prime: 1 if it holds, and otherwise an error.
func settle(x *big.Rat, holds bool, what string) error {
	if !holds || !x.IsInt() {
		return fmt.Errorf("%s is not a %s", text.Shorten(x.RatString(), 40), what)
	}
	x.SetInt64(1)
	return nil
}

// isCube finds the root bit by bit, and keeps its square and cube up to date.
func isCube(n *big.Int) bool {
	root, square, cube := new(big.Int), new(big.Int), new(big.Int)
	shifted := func(x *big.Int, factor int64, bits int) *big.Int {
		z := new(big.Int).Mul(x, big.NewInt(factor))
		return z.Lsh(z, uint(bits))
	}
	for bit, one := n.BitLen()/3, big.NewInt(1); bit >= 0; bit-- {
		next := shifted(square, 3, bit)
		next.Add(next, shifted(root, 3, 2*bit)).Add(next, shifted(one, 1, 3*bit)).Add(next, cube)
		if next.CmpAbs(n) <= 0 {
			square.Add(square, shifted(root, 2, bit)).Add(square, shifted(one, 1, 2*bit))
			root, cube = root.SetBit(root, bit, 1), next
		}
	}
	return cube.CmpAbs(n) == 0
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
