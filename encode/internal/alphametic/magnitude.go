package alphametic

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Two products can be equal only if the logarithms of their factors have equal
// sums, and a factor's first two letters nearly fix its logarithm.

// logUnit is the fixed-point value of a logarithm of 1.
const logUnit = 1 << 20

// maxFactors excludes long products, whose rounding errors add up until the bounds are useless.
const maxFactors = 12

// A factor is a positive polynomial without products, on one side or the other.
type factor struct {
	value *polynomial
	side  int64 // side is 1 or -1.
}

// A balance says that the two sides' factors have the same product, but for a
// constant ratio.
type balance struct {
	factors  []factor
	logRatio float64
}

// balanceOf reads p=0 as one positive product against another, if it can.
func (a *algebra) balanceOf(p *polynomial) (b balance, ok bool) {
	terms := slices.Clone(p.products)
	if linear := p.linearPart(); !linear.isZero() {
		sign := one
		if minimum, _ := a.bounds(linear); minimum.Sign() < 0 {
			sign = minusOne
		}
		terms = append(terms, product{sign, a.zero().add(sign, linear), a.orOne(nil)})
	}
	if len(terms) != 2 || terms[0].scale.Sign() == terms[1].scale.Sign() {
		return b, false
	}
	return b, a.addFactors(&b, terms[0], 1) && a.addFactors(&b, terms[1], -1)
}

func (a *algebra) addFactors(b *balance, t product, side int64) bool {
	b.logRatio += float64(side) * logOf(t.scale)
	for _, p := range []*polynomial{t.x, t.y} {
		switch minimum, _ := a.bounds(p); {
		case minimum.Sign() <= 0 || len(b.factors) >= maxFactors:
			return false
		case len(p.products) == 0:
			b.factors = append(b.factors, factor{p, side})
		case len(p.products) > 1 || !p.linearPart().isZero():
			return false
		case !a.addFactors(b, p.products[0], side):
			return false
		}
	}
	return true
}

// logOf returns the logarithm of the absolute value of n, which may be huge.
func logOf(n *big.Int) float64 {
	var mantissa big.Float
	exponent := new(big.Float).SetInt(n).MantExp(&mantissa)
	m, _ := mantissa.Float64()
	return math.Log(math.Abs(m)) + float64(exponent)*math.Ln2
}

func (b *bounder) boundProducts(c comparison) {
	if c.relation != alphametic.Equal {
		return
	}
	bal, ok := b.algebra.balanceOf(c.value)
	if !ok {
		return
	}
	var logs []ordered
	for i, f := range bal.factors {
		logs = append(logs, b.logarithm(f, i+1))
	}
	goal := int64(math.Floor(-bal.logRatio * logUnit))
	b.confine(logs, span{goal - 1, goal + 2}, func(i int) (rest span) {
		for _, s := range logs[i:] {
			rest = span{rest.min + s.ranges[0].min, rest.max + s.ranges[len(s.ranges)-1].max}
		}
		return rest
	})
}

// logarithm returns the factor's logarithm, negative on the second side.
func (b *bounder) logarithm(f factor, which int) ordered {
	sum := b.round(f.value)
	leading := min(2, len(sum.summands))
	head, tail := sum.summands[:leading], sum.summands[leading:]
	var parts []ordered
	for _, s := range head {
		parts = append(parts, b.weighted(s))
	}
	result := b.addUp(parts, everything, func(int) span { return span{} })
	result.ranges, result.name = slices.Clone(result.ranges), multiple{logUnit, fmt.Sprint("the logarithm of factor ", which)}
	rest := reach(tail, b.base)
	for i, r := range result.ranges {
		logAt := func(n int64) float64 { return (math.Log(float64(n)) + float64(sum.shift)*math.Ln2) * logUnit }
		lo, hi := r.min+rest.min+sum.constant.min, r.max+rest.max+sum.constant.max
		result.ranges[i] = span{0, int64(logAt(max(hi, 1))) + 2}
		if lo > 0 {
			result.ranges[i].min = max(0, int64(logAt(lo))-1)
		}
	}
	if f.side < 0 {
		return result.negated()
	}
	return result
}
