package lessons

import (
	"math"
	"slices"
)

// This file narrows domains by one equation's bounds and remainders: first those of its carries,
// and then those of its letters. A value is removed if, with it, the minimum of one side is above
// the maximum of the other. In E + c₂ = N + 10×c₃ the left is at most 10, so with N ≥ 2 the carry
// c₃ cannot be 1.

// A ground is the reason for which an inference removes values.
type ground int

const (
	tooLarge   ground = iota // The left side would be larger than the right.
	tooSmall                 // The left side would be smaller than the right.
	remainders               // The sides would leave different remainders.
	sameDigit                // Two different letters would have the same digit.
)

// An inference is one sentence of such a line. If its variable is none, the equation cannot hold.
type inference struct {
	narrowing
	ground  ground
	edge    int // edge is the removed value that is nearest to those that remain.
	modulus int
}

// maxApart is the largest number of letters that a reader is asked to keep different while adding
// up.
const maxApart = 5

// A reckoning evaluates the bounds of one equation in one state.
type reckoning struct {
	*model
	equation
	at         state
	keepsApart bool
	isAtEdge   bool // isAtEdge is true if a value stands for all larger, or all smaller, ones.
}

func (b *model) reckon(v *propagator, at state) reckoning {
	letters := 0
	for _, u := range v.variables {
		if b.isLetter(u) {
			letters++
		}
	}
	return reckoning{model: b, equation: v.equations[0].given(at), at: at, keepsApart: letters <= maxApart}
}

func outcomeOf(inferences []inference) *outcome {
	if inferences == nil {
		return nothing
	}
	o := new(outcome)
	for _, i := range inferences {
		o.narrowings, o.isConflict = append(o.narrowings, i.narrowing), o.isConflict || i.left == 0
	}
	return o
}

// infer narrows the carries to a fixpoint. Each letter is then narrowed by itself, so that
// its sentence does not lean on that of another letter.
func (b *model) infer(v *propagator, at state, skipped []variable) (inferences []inference) {
	r := b.reckon(v, slices.Clone(at))
	if i, isConflict := r.refute(); isConflict {
		return []inference{i}
	}
	open := slices.DeleteFunc(variablesOf(r.equation), func(u variable) bool { return slices.Contains(skipped, u) })
	for known := -1; known < len(inferences); {
		known = len(inferences)
		for _, u := range open {
			if !b.isLetter(u) {
				inferences = r.narrow(u, inferences)
				if r.at[u] == 0 {
					return inferences
				}
			}
		}
	}
	if slices.ContainsFunc(inferences, func(i inference) bool { return i.ground == sameDigit }) {
		return inferences // That is enough for one line.
	}
	for _, u := range open {
		if b.isLetter(u) {
			inferences = r.narrow(u, inferences)
			if r.at[u] == 0 {
				break
			}
			r.at[u] = at[u]
		}
	}
	return inferences
}

// refute looks for a reason why the equation cannot hold at all.
func (r *reckoning) refute() (i inference, isConflict bool) {
	for _, g := range []ground{tooLarge, tooSmall} {
		if r.isRuledOut(g) {
			return inference{narrowing: narrowing{none, 0}, ground: g}, true
		}
	}
	return inference{narrowing: narrowing{none, 0}, ground: sameDigit}, r.isRuledOut(sameDigit)
}

// narrow removes values from a variable's domain, and appends an inference for each reason.
func (r *reckoning) narrow(u variable, inferences []inference) []inference {
	left, isInProduct := r.at[u], r.isInProduct(u)
	rulesOut := func(g ground, value int) bool {
		r.at[u] = only(value)
		return r.isRuledOut(g)
	}
	note := func(before domain, i inference) {
		i.narrowing = narrowing{u, left}
		if left != before {
			inferences = append(inferences, i)
		}
	}
	for _, modulus := range [...]int{r.base, 2, 5, 4, 3} {
		before := left
		if rest, isFixed := r.remainderWithout(u, modulus); isFixed {
			for value := range before.each {
				if (rest+r.factorOf(u)*value)%modulus != 0 {
					left &^= only(value)
				}
			}
		}
		note(before, inference{ground: remainders, modulus: modulus})
	}
	for _, g := range []ground{tooLarge, tooSmall} {
		for _, fromTop := range [2]bool{true, false} {
			if !isInProduct && fromTop != (r.factorOf(u) > 0 == (g == tooLarge)) {
				continue
			}
			before, edge := left, 0
			for left != 0 && rulesOut(g, left.end(fromTop)) {
				edge, left = left.end(fromTop), left&^only(left.end(fromTop))
			}
			note(before, inference{ground: g, edge: edge})
		}
	}
	for value := range left.each {
		if before := left; !r.isLetter(u) && rulesOut(sameDigit, value) {
			left &^= only(value)
			note(before, inference{ground: sameDigit, edge: value})
		}
	}
	r.at[u] = left
	return inferences
}

func (r *reckoning) isInProduct(u variable) bool {
	return slices.ContainsFunc(r.terms, func(t term) bool { return t.y != none && t.has(u) })
}

func (r *reckoning) factorOf(u variable) int {
	return r.terms[slices.IndexFunc(r.terms, func(t term) bool { return t.x == u })].factor
}

func (r *reckoning) isRuledOut(g ground) bool {
	switch {
	case g == tooLarge:
		return r.constant+r.limit(r.terms, 1, false, 0)-r.limit(r.terms, -1, true, 0) > 0
	case r.isAtMost:
		return false
	case g == tooSmall:
		return r.constant+r.limit(r.terms, 1, true, 0)-r.limit(r.terms, -1, false, 0) < 0
	}
	_, ok := r.equalLetters()
	return ok
}

// equalLetters returns two letters if the equation says no more than that they are equal.
func (r *reckoning) equalLetters() (pair [2]term, ok bool) {
	rest, found := r.constant, 0
	for _, t := range r.terms {
		switch {
		case !r.isLetter(t.x) && r.at[t.x].isSingle():
			rest += t.factor * r.at[t.x].min()
		case found == 2 || t.y != none || !r.isDistinct(t.x):
			return pair, false
		default:
			pair[found], found = t, found+1
		}
	}
	return pair, found == 2 && rest == 0 && pair[0].factor == -pair[1].factor
}

const unreachable = math.MaxInt/8 + 1

// extreme returns the maximum or the minimum of one side's terms, without their sign, and the
// digits that give it. If values is not nil, it receives the value of each term.
func (r *reckoning) extreme(terms []term, side int, isMax bool, barred domain, values []int) (best int, used domain) {
	for len(terms) > 0 && terms[0].factor*side < 0 {
		terms, values = terms[1:], values[min(1, len(values)):]
	}
	if len(terms) == 0 {
		return 0, 0
	}
	t, rest, later := terms[0], terms[1:], values[min(1, len(values)):]
	best, used = r.extreme(rest, side, isMax, barred, later)
	if best == unreachable || best == -unreachable {
		return best, 0
	}
	var own int
	if !r.keepsApart || t.y != none || !r.isDistinct(t.x) {
		own = side * t.factor * r.at[t.x].end(isMax)
		if t.y != none {
			own *= r.at[t.y].end(isMax)
		}
		best += own
	} else {
		free, wanted, chosen := best, used, 0
		best = unreachable
		if isMax {
			best = -unreachable
		}
		for choices := r.at[t.x] &^ barred; choices != 0; {
			digit := choices.end(isMax)
			after, usedAfter := free, wanted
			choices &^= only(digit)
			if wanted.has(digit) {
				after, usedAfter = r.extreme(rest, side, isMax, barred|only(digit), nil)
			} else {
				choices = 0 // No other letter wants this digit.
			}
			if total := after + side*t.factor*digit; max(after, -after) != unreachable && (total > best) == isMax {
				best, used, own, chosen = total, usedAfter|only(digit), total-after, digit
			}
		}
		if len(values) > 0 {
			r.extreme(rest, side, isMax, barred|only(chosen), later)
		}
	}
	if len(values) > 0 {
		values[0] = own
	}
	return best, used
}

func (r *reckoning) limit(terms []term, side int, isMax bool, barred domain) int {
	total, _ := r.extreme(terms, side, isMax, barred, nil)
	return total
}

// remainderWithout returns the remainder of all terms but that of u, if it is the same in every
// case.
func (r *reckoning) remainderWithout(u variable, modulus int) (rest int, isFixed bool) {
	const evens = domain(0x5555_5555_5555_5555)
	isAlike := func(s domain) bool { return s.isSingle() || modulus == 2 && (s&evens == 0 || s&^evens == 0) }
	rest = r.constant
	for _, t := range r.terms {
		switch {
		case r.isAtMost || t.y != none && t.has(u):
			return 0, false
		case t.x == u || t.factor%modulus == 0:
		case t.y == none && isAlike(r.at[t.x]):
			rest += t.factor * r.at[t.x].min()
		case t.y == none || modulus != 2 || r.at[t.x]&^evens != 0 && r.at[t.y]&^evens != 0:
			return 0, false
		}
	}
	return rest, true
}
