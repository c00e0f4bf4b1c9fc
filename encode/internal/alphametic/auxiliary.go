package alphametic

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Remainders and roots bring unknowns of their own. Their digits are like
// letters that may equal any other, and the conditions leave each one value.

// An unknown is a letter of the puzzle, or a digit of an auxiliary number.
type unknown struct {
	// subject names the unknown, as the S in "S is 9".
	subject string
	// min and max bound its digit.
	min, max int
	// isFree is true for a blank or an auxiliary digit, which may equal any other unknown.
	isFree bool
}

func lettersOf(p equations.System) (letters []unknown) {
	for l, letter := range p.Letters() {
		next := unknown{subject: p.Name(alphametic.Letter(l)), max: p.Options().Base - 1, isFree: letter == alphametic.Wildcard}
		if p.Nonzero(alphametic.Letter(l)) {
			next.min = 1
		}
		letters = append(letters, next)
	}
	return letters
}

// newAux returns an auxiliary number that can take every value from lo to hi.
func (a *algebra) newAux(what string, lo, hi *big.Int) *polynomial {
	const maxUnknowns = 2000 // Each unknown has a weight in every later polynomial.
	a.auxiliaries++
	p := a.zero()
	p.constant.Set(lo)
	rest := new(big.Int).Sub(hi, lo)
	for place, weight := 1, one; rest.Sign() > 0; place, weight = place+1, new(big.Int).Mul(weight, a.base) {
		subject := fmt.Sprintf("digit %d of auxiliary number %d, %s,", place, a.auxiliaries, what)
		digit := unknown{subject: subject, max: int(a.base.Int64()) - 1, isFree: true}
		if rest.Cmp(a.base) < 0 {
			digit.max = int(rest.Int64())
		}
		a.unknowns, p.weights = append(a.unknowns, digit), append(p.weights, weight)
		if len(a.unknowns) > maxUnknowns {
			a.builder.Stop(emit.ErrTooLarge)
		}
		rest.Quo(rest, a.base)
	}
	return p
}

func (a *algebra) require(left *polynomial, relation alphametic.Relation, right *polynomial) {
	a.comparisons = append(a.comparisons, comparison{value: a.zero().add(one, left).add(minusOne, right), relation: relation})
}

// extent returns an upper bound on the absolute value of p.
func (a *algebra) extent(p *polynomial) *big.Int {
	lo, hi := a.bounds(p)
	return new(big.Int).Abs(slices.MaxFunc([]*big.Int{lo, hi}, (*big.Int).CmpAbs))
}

func (a *algebra) mayBeNegative(ps ...*polynomial) bool {
	return slices.ContainsFunc(ps, func(p *polynomial) bool {
		minimum, _ := a.bounds(p)
		return minimum.Sign() < 0
	})
}

// auxWithin returns an auxiliary number whose absolute value is at most size. It can be negative
// only if one of signs can.
func (a *algebra) auxWithin(what string, size *big.Int, signs ...*polynomial) *polynomial {
	minimum := new(big.Int)
	if a.mayBeNegative(signs...) {
		minimum.Neg(size)
	}
	return a.newAux(what, minimum, size)
}

// whole demands that a fraction is a whole number, and returns it.
func (a *algebra) whole(f fraction) *polynomial {
	if f.bottom == nil {
		return f.top
	}
	quotient := a.auxWithin("a quotient", a.extent(f.top), f.top, f.bottom)
	a.require(a.times(quotient, f.bottom), alphametic.Equal, f.top)
	return quotient
}

// remainder returns x modulo y, as the r in x = qy + r with 0 ≤ r < |y|.
func (a *algebra) remainder(x, y *polynomial) *polynomial {
	size := a.extent(x)
	if minimum, _ := a.bounds(y); minimum.Sign() > 0 {
		size.Quo(size, minimum).Add(size, one)
	}
	quotient := a.auxWithin("a quotient", size, x, y)
	rest := a.auxWithin("a remainder", new(big.Int).Sub(a.extent(y), one))
	a.require(a.zero().add(one, a.times(quotient, y)).add(one, rest), alphametic.Equal, x)
	if a.mayBeNegative(y) {
		a.require(a.times(rest, rest), alphametic.Less, a.times(y, y))
	} else {
		a.require(rest, alphametic.Less, y)
	}
	return rest
}

// root demands that x is a power of a whole number, and returns that.
func (a *algebra) root(x *polynomial, exponent int) *polynomial {
	size := new(big.Int).Lsh(one, uint(a.extent(x).BitLen()/exponent+1))
	var signs []*polynomial
	if exponent%2 == 1 {
		signs = append(signs, x)
	}
	root := a.auxWithin("a root", size, signs...)
	a.require(a.power(root, exponent), alphametic.Equal, x)
	return root
}
