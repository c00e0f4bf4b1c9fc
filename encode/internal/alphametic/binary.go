package alphametic

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A circuit computes polynomials in two's complement, with full adders.
type circuit struct {
	*emit.Builder
	// letters has a number for each unknown.
	letters []*number
	// bits caches the result of bitsOf, so that equal words share their adders.
	bits map[*polynomial][]cnf.Lit
	// oneOf caches the result of holds.
	oneOf map[digitChoice]cnf.Lit
	// adders counts the full adders, whose names are numbered.
	adders int
}

// A digitChoice says that a letter has one of a set of its values.
type digitChoice struct {
	letter  *number
	indexes uint64
}

func isSigned(p *polynomial) bool { return p.min.Sign() < 0 }

// widthOf returns how many bits hold every value of p.
func widthOf(p *polynomial) int {
	width := max(p.min.BitLen(), p.max.BitLen())
	if isSigned(p) {
		width++
	}
	return width
}

// binaryClauses estimates the size of the circuit for the comparisons.
func binaryClauses(comparisons []comparison, base int) (clauses int) {
	const perAdder, perAnd = 14, 3
	seen := map[*polynomial]bool{}
	var visit func(p *polynomial)
	visit = func(p *polynomial) {
		if seen[p] || clauses > emit.MaxClauses {
			return
		}
		seen[p] = true
		clauses += 2 * perAdder * widthOf(p)
		for _, weight := range p.weights {
			clauses += (perAdder + base) * weight.BitLen()
		}
		for _, t := range p.products {
			clauses += (perAnd + perAdder*len(setBits(t.scale))) * widthOf(t.x) * widthOf(t.y)
			visit(t.x)
			visit(t.y)
		}
	}
	for _, c := range comparisons {
		visit(c.value)
	}
	return clauses
}

func setBits(n *big.Int) (places []int) {
	for magnitude, place := new(big.Int).Abs(n), 0; place < magnitude.BitLen(); place++ {
		if magnitude.Bit(place) == 1 {
			places = append(places, place)
		}
	}
	return places
}

func (c *circuit) require(wanted comparison) {
	bits := c.bitsOf(wanted.value)
	negative := cnf.False
	if isSigned(wanted.value) {
		negative = bits[len(bits)-1]
	}
	if wanted.relation == alphametic.Equal {
		for _, bit := range bits {
			c.Clause(-bit)
		}
		return
	}
	if !wanted.relation.Holds(-1) {
		c.Clause(-negative)
	}
	if !wanted.relation.Holds(0) {
		c.Clause(bits...)
	}
	if !wanted.relation.Holds(1) {
		for _, bit := range bits {
			if bit != negative {
				c.Implies(bit, negative)
			}
		}
	}
}

// A heap is a sum of bits, by place, and a constant. Higher places are dropped.
type heap struct {
	places   [][]cnf.Lit
	constant *big.Int
}

func (h *heap) add(bit cnf.Lit, place int, negative bool) {
	if place >= len(h.places) {
		return
	}
	if negative { // The bit is negated, since -b = ¬b - 1.
		h.constant.Sub(h.constant, new(big.Int).Lsh(one, uint(place)))
		bit = -bit
	}
	if bit != cnf.False {
		h.places[place] = append(h.places[place], bit)
	}
}

// bitsOf returns the bits of p, the lowest first.
func (c *circuit) bitsOf(p *polynomial) []cnf.Lit {
	if bits, known := c.bits[p]; known {
		return bits
	}
	h := &heap{make([][]cnf.Lit, widthOf(p)), new(big.Int).Set(p.constant)}
	for _, l := range heaviestFirst(p) {
		c.addLetter(h, c.letters[l], p.weights[l])
	}
	for _, t := range p.products {
		c.addProduct(h, t)
	}
	bits := slices.Repeat([]cnf.Lit{cnf.False}, len(h.places))
	for place := 0; place < len(bits); place++ {
		if h.constant.Bit(place) == 1 {
			h.add(cnf.True, place, false)
		}
		bits[place] = c.compress(h, place)
	}
	c.bits[p] = bits
	return bits
}

// addLetter adds a letter times its weight. It needs no multiplier, because each digit selects its
// own constant.
func (c *circuit) addLetter(h *heap, letter *number, weight *big.Int) {
	var values []*big.Int
	for _, digit := range letter.values {
		values = append(values, times(weight, digit))
	}
	minimum := new(big.Int).Set(slices.MinFunc(values, (*big.Int).Cmp))
	h.constant.Add(h.constant, minimum)
	for _, value := range values {
		value.Sub(value, minimum)
	}
	for place := range slices.MaxFunc(values, (*big.Int).Cmp).BitLen() {
		choice := digitChoice{letter: letter}
		for i, value := range values {
			choice.indexes |= uint64(value.Bit(place)) << i
		}
		h.add(c.holds(choice), place, false)
	}
}

// holds returns a literal that is true exactly when the letter has one of the chosen digits.
func (c *circuit) holds(choice digitChoice) cnf.Lit {
	lit, known := c.oneOf[choice]
	if !known {
		var inside, outside []cnf.Lit
		for i, digit := range choice.letter.lits {
			if choice.indexes>>i&1 == 1 {
				inside = append(inside, digit)
			} else {
				outside = append(outside, digit)
			}
		}
		lit = c.Or(inside...)
		if len(inside) > 1 { // These redundant clauses let the other digits propagate too.
			c.Implies(-lit, outside...)
			for _, digit := range outside {
				c.Implies(digit, -lit)
			}
		}
		c.oneOf[choice] = lit
	}
	return lit
}

// addProduct adds the partial products of a long multiplication in binary.
func (c *circuit) addProduct(h *heap, t product) {
	xs, ys, shifts := c.bitsOf(t.x), c.bitsOf(t.y), setBits(t.scale)
	for i := 0; i < len(xs); i++ {
		for j, y := range ys {
			// A sign bit has negative weight.
			negative := (isSigned(t.x) && i == len(xs)-1) != (isSigned(t.y) && j == len(ys)-1)
			both := c.And(xs[i], y)
			for _, shift := range shifts {
				h.add(both, i+j+shift, negative != (t.scale.Sign() < 0))
			}
		}
	}
}

// compress adds up one place, and carries into the next.
func (c *circuit) compress(h *heap, place int) cnf.Lit {
	bits := h.places[place]
	for len(bits) > 1 {
		if len(bits) == 2 {
			bits = append(bits, cnf.False)
		}
		c.adders++
		sum, carry := c.fullAdder(fmt.Sprintf("adder %d, at bit %d,", c.adders, place), bits[0], bits[1], bits[2])
		bits = append(bits[3:], sum)
		h.add(carry, place+1, false)
	}
	return append(bits, cnf.False)[0]
}

// fullAdder returns the two bits of x+y+z. Any of the inputs may be a constant.
func (c *circuit) fullAdder(subject string, x, y, z cnf.Lit) (sum, carry cnf.Lit) {
	bits := c.NewVars(2, constraint.Each(subject, []string{"gives 1", "carries 1"}))
	sum, carry = bits[0], bits[1]
	for _, s := range [2]cnf.Lit{1, -1} { // Negating all inputs negates both outputs.
		x, y, z, sum, carry := s*x, s*y, s*z, s*sum, s*carry
		c.Clause(-x, -y, carry)
		c.Clause(-x, -z, carry)
		c.Clause(-y, -z, carry)
		c.Clause(-x, -y, -z, sum)
		c.Clause(-x, y, z, sum)
		c.Clause(x, -y, z, sum)
		c.Clause(x, y, -z, sum)
	}
	return sum, carry
}
