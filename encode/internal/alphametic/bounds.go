package alphametic

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
)

// A bounder adds redundant clauses. Adders propagate from the low digits up,
// and tell little until most letters are set. These clauses work from the other
// end: they follow the partial sums from the heaviest letter on, and cut those
// that the lighter letters can no longer bring back to zero.
type bounder struct {
	*emit.Builder
	// algebra supplies the bounds of polynomials.
	algebra *algebra
	// base is the puzzle's number base.
	base int
	// steps is about how many ranges a partial sum may have.
	steps int
	// letters has a number for each unknown.
	letters []*number
	// orders caches the order encoding of each letter. Literal i says that the letter is above its
	// i-th value.
	orders map[*number][]cnf.Lit
}

// A summand is a letter and its rounded weight.
type summand struct {
	letter *number
	weight int64
}

// A roundedSum is a polynomial's linear part, shifted right to fit a machine word.
type roundedSum struct {
	// summands lists the terms, the heaviest first.
	summands []summand
	// constant is a range, because it includes what rounding lost.
	constant span
	// shift is the number of bits that were dropped.
	shift uint
}

func (b *bounder) bound(c comparison) {
	if _, _, ok := c.comparedLetters(); ok { // A single table already decides this comparison.
		return
	}
	if len(c.value.products) > 0 {
		b.boundProducts(c)
		return
	}
	sum := b.round(b.algebra.easiestToBound(c.value))
	target := everything
	if !c.relation.Holds(-1) {
		target.min = -sum.constant.max
	}
	if !c.relation.Holds(1) {
		target.max = -sum.constant.min
	}
	if target == everything {
		return
	}
	var parts []ordered
	for _, s := range sum.summands {
		parts = append(parts, b.weighted(s))
	}
	b.confine(parts, target, func(i int) span { return reach(sum.summands[i:], b.base) })
}

// confine demands that the total of the parts lies in the target. The parts from
// i on add up to something in rest(i).
//
// A rounded sum may fit two ranges, which would give a solution two models. So an
// export follows the total from below and from above, each rounded one way.
func (b *bounder) confine(parts []ordered, target span, rest func(i int) span) {
	if b.Lean {
		b.addUp(parts, target, rest)
		return
	}
	b.addUpFloors(parts, target, rest)
	negated := make([]ordered, len(parts))
	for i, part := range parts {
		negated[i] = part.negated()
	}
	b.addUpFloors(negated, target.negated(), func(i int) span { return rest(i).negated() })
}

// addUp returns the total of the parts.
func (b *bounder) addUp(parts []ordered, target span, rest func(i int) span) ordered {
	total := ordered{ranges: []span{{}}}
	for i, part := range parts {
		ranges := sumRanges(total, part, target.without(rest(i+1)), b.steps)
		if len(ranges) == 0 {
			b.giveUp()
			break
		}
		total = addOrdered(b.Builder, nameOfSum("", parts[:i+1]), total, part, ranges)
	}
	return total
}

// addUpFloors adds up lower bounds of the parts, and so only keeps the total from exceeding the
// target.
func (b *bounder) addUpFloors(parts []ordered, target span, rest func(i int) span) {
	total := ordered{ranges: []span{{}}}
	for i, part := range parts {
		part, window := part.floors(), target.without(rest(i+1))
		ranges := sumRanges(total, part, window, b.steps)
		lowest := total.ranges[0].min + part.ranges[0].min
		if lowest < window.min && window.min <= window.max {
			ranges = slices.Insert(ranges, 0, span{lowest, window.min - 1})
		}
		if len(ranges) == 0 {
			b.giveUp()
			break
		}
		total = addOrdered(b.Builder, nameOfSum("the lower bound of ", parts[:i+1]), total, part, ranges).floors()
		floor := max(total.ranges[0].min, window.min) // The true sum is in the window.
		total.ranges[0] = span{floor, floor}
	}
}

// giveUp handles a sum that cannot reach its target. In an unpruned formula, the solver has to find
// that out by itself.
func (b *bounder) giveUp() {
	if !b.Recipe.Unpruned {
		b.Clause()
	}
}

func (b *bounder) round(p *polynomial) (sum roundedSum) {
	const bitsKept = 42 // This leaves room for 2,000 unknowns of up to 35 each.
	for _, n := range append([]*big.Int{p.constant}, p.weights...) {
		sum.shift = max(sum.shift, uint(max(0, n.BitLen()-bitsKept)))
	}
	for _, l := range heaviestFirst(p) {
		if weight := new(big.Int).Rsh(p.weights[l], sum.shift).Int64(); weight != 0 {
			sum.summands = append(sum.summands, summand{b.letters[l], weight})
		}
	}
	constant := new(big.Int).Rsh(p.constant, sum.shift).Int64()
	sum.constant = span{constant, constant}
	if sum.shift > 0 { // Rounding down loses less than 1 for each unit of each digit.
		sum.constant.max += int64(b.base*len(b.letters) + 1)
	}
	return sum
}

// reach bounds a sum of letters in two ways: by each letter's own digits, and
// by handing different digits to the heaviest letters first.
func reach(summands []summand, base int) span {
	var own, distinct span
	include := func(s *span, x, y int64) { *s = span{s.min + min(x, y), s.max + max(x, y)} }
	taken := map[bool]int64{} // Positive and negative weights take their digits separately.
	for _, s := range summands {
		var rank int64
		if !s.letter.isFree {
			rank = taken[s.weight > 0]
			taken[s.weight > 0]++
		}
		include(&own, s.weight*int64(s.letter.min()), s.weight*int64(s.letter.max()))
		if low, high := s.weight*rank, s.weight*(int64(base)-1-rank); s.weight > 0 {
			distinct = span{distinct.min + low, distinct.max + high}
		} else {
			distinct = span{distinct.min + high, distinct.max + low}
		}
	}
	return span{max(own.min, distinct.min), min(own.max, distinct.max)}
}

// weighted returns a letter times its weight.
func (b *bounder) weighted(s summand) ordered {
	result := ordered{lits: b.orders[s.letter]}
	size := max(s.weight, -s.weight)
	result.name = multiple{size, s.letter.subject}
	for _, digit := range s.letter.values {
		result.ranges = append(result.ranges, span{size * int64(digit), size * int64(digit)})
	}
	if result.lits == nil {
		digits := make([]span, len(s.letter.values))
		for i, digit := range s.letter.values {
			digits[i] = span{int64(digit), int64(digit)}
		}
		result.lits = newOrdered(b.Builder, func() string { return s.letter.subject }, digits).lits
		b.orders[s.letter] = result.lits
		for i, lit := range s.letter.lits {
			b.Implies(lit, result.from(i))
			b.Implies(lit, -result.from(i+1))
			b.Clause(-result.from(i), result.from(i+1), lit)
		}
	}
	if s.weight < 0 {
		return result.negated()
	}
	return result
}
