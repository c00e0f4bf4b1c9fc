package lessons

import "slices"

// This file reasons from "letters differ" alone.

// share shows something if the letters have no more digits between them than they need.
func (b *board) share(letters []unknown, at position) *outcome {
	o := new(outcome)
	for _, l := range letters {
		o.narrowings, o.used = append(o.narrowings, narrowing{l, at[l]}), o.used|at[l]
	}
	if o.isDead = o.used.size() < len(letters); o.used.size() > len(letters) {
		return nothing
	}
	return o
}

// groupsIn returns views of such letters: small groups, and all but one.
func (b *board) groupsIn(at position) (views []*view) {
	const largest = 4
	open := slices.DeleteFunc(slices.Clone(b.distinct), func(l unknown) bool { return at[l].isSingle() })
	add := func(group []unknown) {
		views = append(views, &view{method: byDigits, unknowns: slices.Clone(group), ease: 95 - 3*len(group)})
	}
	var extend func(group, rest []unknown, digits set)
	extend = func(group, rest []unknown, digits set) {
		if len(group) > 0 && digits.size() <= len(group) {
			add(group)
			return
		}
		for i, l := range rest {
			if (digits|at[l]).size() <= largest && len(views) < len(open) {
				extend(append(group, l), rest[i+1:], digits|at[l])
			}
		}
	}
	extend(make([]unknown, 0, largest), open, 0)
	for i := 0; i < len(open) && len(open) > largest+1; i++ {
		var digits set
		for j, l := range open {
			if j != i {
				digits |= at[l]
			}
		}
		if digits.size() < len(open) {
			add(slices.Delete(slices.Clone(open), i, i+1))
		}
	}
	return views
}
