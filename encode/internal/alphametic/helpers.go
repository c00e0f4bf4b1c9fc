package alphametic

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Remainders and roots bring unknowns of their own. Their digits are like
// letters that may equal any other, and the conditions leave each one value.

// An unknown is a letter of the puzzle, or a digit of a helper number.
type unknown struct {
	subject     string
	least, most int
	isFree      bool // it need not differ from the others
}

func lettersOf(p equations.System) (letters []unknown) {
	for l, letter := range p.Letters() {
		next := unknown{subject: p.Name(alphametic.Letter(l)), most: p.Options().Base - 1, isFree: letter == alphametic.Wildcard}
		if p.Nonzero(alphametic.Letter(l)) {
			next.least = 1
		}
		letters = append(letters, next)
	}
	return letters
}

// helper returns a new number that can take every value from least to most.
func (a *algebra) helper(what string, least, most *big.Int) *polynomial {
	const mostUnknowns = 2000 // each has a weight in every later polynomial
	a.helpers++
	p := a.zero()
	p.constant.Set(least)
	rest := new(big.Int).Sub(most, least)
	for place, weight := 1, one; rest.Sign() > 0; place, weight = place+1, new(big.Int).Mul(weight, a.base) {
		digit := unknown{subject: fmt.Sprintf("digit %d of helper %d, %s,", place, a.helpers, what), most: int(a.base.Int64()) - 1, isFree: true}
		if rest.Cmp(a.base) < 0 {
			digit.most = int(rest.Int64())
		}
		a.unknowns, p.weights = append(a.unknowns, digit), append(p.weights, weight)
		if len(a.unknowns) > mostUnknowns {
			a.builder.Stop(gadget.ErrTooLarge)
		}
		rest.Quo(rest, a.base)
	}
	return p
}

func (a *algebra) require(left *polynomial, relation alphametic.Relation, right *polynomial) {
	a.constraints = append(a.constraints, constraint{value: a.zero().add(one, left).add(minusOne, right), relation: relation})
}

// extent returns the most that p can differ from zero.
func (a *algebra) extent(p *polynomial) *big.Int {
	least, most := a.bounds(p)
	return new(big.Int).Abs(slices.MaxFunc([]*big.Int{least, most}, (*big.Int).CmpAbs))
}

func (a *algebra) mayBeNegative(ps ...*polynomial) bool {
	return slices.ContainsFunc(ps, func(p *polynomial) bool {
		least, _ := a.bounds(p)
		return least.Sign() < 0
	})
}

// helperWithin returns a helper of at most the size, negative only if one of signs can be.
func (a *algebra) helperWithin(what string, size *big.Int, signs ...*polynomial) *polynomial {
	least := new(big.Int)
	if a.mayBeNegative(signs...) {
		least.Neg(size)
	}
	return a.helper(what, least, size)
}

// whole demands that a fraction is a whole number, and returns it.
func (a *algebra) whole(f fraction) *polynomial {
	if f.bottom == nil {
		return f.top
	}
	quotient := a.helperWithin("a quotient", a.extent(f.top), f.top, f.bottom)
	a.require(a.times(quotient, f.bottom), alphametic.Equal, f.top)
	return quotient
}

func (a *algebra) remainder(x, y *polynomial) *polynomial {
	size := a.extent(x)
	if least, _ := a.bounds(y); least.Sign() > 0 {
		size.Quo(size, least).Add(size, one)
	}
	quotient := a.helperWithin("a quotient", size, x, y)
	rest := a.helperWithin("a remainder", new(big.Int).Sub(a.extent(y), one))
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
	root := a.helperWithin("a root", size, signs...)
	a.require(a.power(root, exponent), alphametic.Equal, x)
	return root
}
