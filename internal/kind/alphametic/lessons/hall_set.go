package lessons

import "slices"

// This file reasons from "letters differ" alone. A Hall set is n letters that have only n digits
// between them, so that no other letter can have one of those.

// hallSet returns the outcome for letters that have no more digits between them than they need.
func (b *model) hallSet(letters []variable, at state) *outcome {
	o := new(outcome)
	for _, l := range letters {
		o.narrowings, o.used = append(o.narrowings, narrowing{l, at[l]}), o.used|at[l]
	}
	o.isConflict = o.used.size() < len(letters)
	if o.used.size() > len(letters) {
		return nothing
	}
	return o
}

// hallSetsIn returns a propagator for each Hall set that is small, or that has all open letters but
// one.
func (b *model) hallSetsIn(at state) (propagators []*propagator) {
	const largest = 4
	open := slices.DeleteFunc(slices.Clone(b.distinct), func(l variable) bool { return at[l].isSingle() })
	add := func(group []variable) {
		propagators = append(propagators, &propagator{method: byHallSet, variables: slices.Clone(group), ease: 95 - 3*len(group)})
	}
	var extend func(group, rest []variable, digits domain)
	extend = func(group, rest []variable, digits domain) {
		if len(group) > 0 && digits.size() <= len(group) {
			add(group)
			return
		}
		for i, l := range rest {
			if (digits|at[l]).size() <= largest && len(propagators) < len(open) {
				extend(append(group, l), rest[i+1:], digits|at[l])
			}
		}
	}
	extend(make([]variable, 0, largest), open, 0)
	for i := 0; i < len(open) && len(open) > largest+1; i++ {
		var digits domain
		for j, l := range open {
			if j != i {
				digits |= at[l]
			}
		}
		if digits.size() < len(open) {
			add(slices.Delete(slices.Clone(open), i, i+1))
		}
	}
	return propagators
}
