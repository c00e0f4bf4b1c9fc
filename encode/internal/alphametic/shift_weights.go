package alphametic

import (
	"cmp"
	"math"
	"math/big"
	"slices"
)

// heaviestFirst returns the unknowns that have a weight in p, ordered by its absolute value,
// descending.
func heaviestFirst(p *polynomial) (letters []int) {
	for l, weight := range p.weights {
		if weight.Sign() != 0 {
			letters = append(letters, l)
		}
	}
	slices.SortStableFunc(letters, func(a, b int) int { return p.weights[b].CmpAbs(p.weights[a]) })
	return letters
}

// canShift reports whether the same amount can come off every weight of p. With as
// many letters as digits it can, since the letters add up to a known total. A large
// system is tight enough without.
func (a *algebra) canShift(p *polynomial) bool {
	base := a.puzzle.Options().Base
	return len(a.unknowns) == base && len(p.products) == 0 && len(a.comparisons) <= base &&
		!slices.ContainsFunc(a.unknowns, func(u unknown) bool { return u.isFree })
}

// shift returns a polynomial that equals p, with an amount taken off every weight.
func (a *algebra) shift(p *polynomial, amount *big.Int) *polynomial {
	base := len(a.unknowns)
	nothing := a.zero() // This is the sum of the letters minus their known total, which is zero.
	nothing.constant.SetInt64(int64(-base * (base - 1) / 2))
	for _, weight := range nothing.weights {
		weight.SetInt64(1)
	}
	return a.zero().add(one, p).add(new(big.Int).Neg(amount), nothing)
}

// easiestToBound returns a polynomial that equals p but is easier to bound.
func (a *algebra) easiestToBound(p *polynomial) *polynomial {
	if !a.canShift(p) {
		return p
	}
	base, candidates := len(a.unknowns), []*polynomial{p}
	for _, weight := range p.weights {
		candidates = append(candidates, a.shift(p, weight))
	}
	best := slices.MinFunc(candidates, func(x, y *polynomial) int { return cmp.Compare(effort(x, base), effort(y, base)) })
	a.bounds(best)
	return best
}

// shorten returns a polynomial that equals p, with as many weights as it can
// that the modulus divides. A running sum skips those, and so prunes sooner.
func (a *algebra) shorten(p *polynomial, modulus int) *polynomial {
	if !a.canShift(p) {
		return p
	}
	letters := make([]int, modulus) // This counts the letters by the remainder of their weight.
	for _, weight := range p.weights {
		letters[remainder(weight, modulus)]++
	}
	return a.shift(p, big.NewInt(int64(slices.Index(letters, slices.Max(letters)))))
}

// effort estimates how many partial assignments survive the bounds on a sum.
func effort(p *polynomial, base int) (total float64) {
	letters := heaviestFirst(p)
	rest := make([]float64, len(letters)+1) // rest[i] is the total weight from letter i on.
	for i, l := range slices.Backward(letters) {
		share, _ := new(big.Float).Quo(new(big.Float).SetInt(p.weights[l]), new(big.Float).SetInt(p.weights[letters[0]])).Float64()
		rest[i] = rest[i+1] + math.Abs(share)
	}
	assignments := 1.0
	for i := range letters {
		assignments *= float64(base - i)
		total += assignments * rest[i+1] / rest[0]
	}
	return total
}
