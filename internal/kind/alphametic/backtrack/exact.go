package backtrack

import (
	"math"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// holdsExactly decides the condition once all its letters are set.
func (f *generalFilter) holdsExactly() bool {
	if f.exact == nil {
		f.exact = make([]big.Int, len(f.program.steps))
	}
	var scratch big.Int
	for i, s := range f.program.steps {
		if !f.meter.Poll() {
			return false
		}
		z, x, y := &f.exact[i], &f.exact[s.x], &f.exact[s.y]
		f.meter.Spend(1 + len(s.word)/8 + costOf(x, y))
		switch s.op {
		case load:
			setWord(z, s.word, f.digits, f.base)
		case add:
			z.Add(x, y)
		case subtract:
			z.Sub(x, y)
		case multiply:
			z.Mul(x, y)
		case squareRoot:
			if !isSquare(x) {
				return false
			}
			z.Sqrt(x)
		case divide, modulo:
			if y.Sign() == 0 {
				return false
			}
			if s.op == modulo {
				scratch.DivMod(x, y, z)
			} else if z.QuoRem(x, y, &scratch); scratch.Sign() != 0 {
				return false
			}
		}
	}
	return f.relation.Holds(f.exact[f.program.sign].Sign()) && !slices.ContainsFunc(f.program.demands, f.fails)
}

func (f *generalFilter) fails(d demand) bool {
	const operations = 20 // A root takes about this many multiplications.
	n := &f.exact[d.of]
	f.meter.Spend(operations * (1 + costOf(n, n)))
	return !d.holds(n)
}

// costOf estimates the cost of multiplying or dividing two numbers, in plain nodes.
func costOf(x, y *big.Int) int {
	words := max(len(x.Bits()), len(y.Bits()))
	return words * words / 50
}

func setWord(z *big.Int, word []alphametic.Symbol, digits alphametic.Solution, base int) *big.Int {
	const fitsAWord = 12 // 36^12 fits 63 bits
	z.SetInt64(0)
	var part big.Int
	for chunk := range slices.Chunk(word, fitsAWord) {
		value, scale := int64(0), int64(1)
		for _, symbol := range chunk {
			value, scale = value*int64(base)+int64(digitOf(symbol, digits)), scale*int64(base)
		}
		z.Mul(z, part.SetInt64(scale))
		z.Add(z, part.SetInt64(value))
	}
	return z
}

func isNonzero(n *big.Int) bool { return n.Sign() != 0 }

// isPrime uses trial division, since the parser's limit keeps a positive n small.
func isPrime(n *big.Int) bool {
	value := n.Int64() * int64(max(0, n.Sign()))
	for d := int64(2); d*d <= value; d += 1 + d&1 {
		if value%d == 0 {
			return false
		}
	}
	return value > 1
}

func isSquare(n *big.Int) bool { return n.Sign() >= 0 && isPower(n, 2) }
func isCube(n *big.Int) bool   { return isPower(new(big.Int).Abs(n), 3) }

// isPower finds the root by Newton's method, from above.
func isPower(n *big.Int, exponent int64) bool {
	if n.BitLen() <= 50 {
		value := float64(n.Int64())
		square, cube := math.Round(math.Sqrt(value)), math.Round(math.Cbrt(value))
		return exponent == 2 && square*square == value || exponent == 3 && cube*cube*cube == value
	}
	k, less := big.NewInt(exponent), big.NewInt(exponent-1)
	root := new(big.Int).Lsh(big.NewInt(1), uint(int64(n.BitLen())/exponent+1))
	for {
		next := new(big.Int).Quo(n, new(big.Int).Exp(root, less, nil))
		next.Quo(next.Add(next, new(big.Int).Mul(root, less)), k)
		if next.Cmp(root) >= 0 {
			return root.Exp(root, k, nil).Cmp(n) == 0
		}
		root = next
	}
}
