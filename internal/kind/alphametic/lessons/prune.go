package lessons

import "slices"

// This file shortens a proof, by dropping the lines and conclusions that its goal does not need.

// follow applies one line in place, and reports whether it holds and says anything new.
func (b *model) follow(l line, at state) bool {
	if l.propagator != nil {
		defer b.propagateAllDifferent(at)
		return b.apply(b.propagate(l.propagator, at, l.skipped), at, l.skipped)
	}
	if !at[l.assumed].has(l.value) || at[l.assumed].isSingle() ||
		!b.reaches(l.inner, b.narrowed(at, l.assumed, only(l.value)), state.isConflict) {
		return false
	}
	at[l.assumed] &^= only(l.value)
	b.propagateAllDifferent(at)
	return true
}

// reaches applies lines to a state in place, and reports whether they reach the goal.
func (b *model) reaches(lines []line, at state, goal func(state) bool) bool {
	for _, l := range lines {
		if goal(at) {
			break
		}
		b.follow(l, at)
	}
	return goal(at)
}

// prune drops each line that the rest can do without, the last first.
func (b *model) prune(lines []line, from state, goal func(state) bool) []line {
	before := []state{from}
	for i, l := range lines {
		before = append(before, slices.Clone(before[i]))
		if !goal(before[i]) {
			b.follow(l, before[i+1])
		}
	}
	var kept []line
	for i, l := range slices.Backward(lines) {
		if !b.reaches(kept, slices.Clone(before[i]), goal) {
			kept = slices.Insert(kept, 0, l)
		}
	}
	return kept
}

// tidy prunes inner lines in the state that they now have, and with trim also each
// conclusion that nothing needs.
func (b *model) tidy(lines []line, from state, goal func(state) bool, trim bool) []line {
	lines, at := b.prune(lines, from, goal), slices.Clone(from)
	for i := range lines {
		l := &lines[i]
		if l.propagator == nil {
			l.inner = b.tidy(l.inner, b.narrowed(at, l.assumed, only(l.value)), state.isConflict, trim)
		} else if trim {
			b.trim(lines[i:], at, goal)
		}
		b.follow(*l, at)
	}
	return lines
}

// trim makes the first line skip each conclusion that the goal does not need, the weakest first.
func (b *model) trim(lines []line, at state, goal func(state) bool) {
	l, after := &lines[0], slices.Clone(at)
	o := b.propagate(l.propagator, at, nil)
	if l.propagator.method != byBounds && !slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return !n.left.isSingle() }) {
		return // A table of one case shows all its values anyway.
	}
	b.apply(o, after, nil)
	changed := slices.DeleteFunc(slices.Clone(l.propagator.variables), func(u variable) bool { return at[u].isSingle() })
	for u := range after {
		if after[u] != at[u] && !slices.Contains(changed, variable(u)) {
			changed = append(changed, variable(u))
		}
	}
	slices.SortStableFunc(changed, func(x, y variable) int { return after[y].size() - after[x].size() })
	for _, u := range changed {
		before := l.skipped
		l.skipped = append(slices.Clip(before), u)
		if !b.reaches(lines, slices.Clone(at), goal) {
			l.skipped = before
		}
	}
}
