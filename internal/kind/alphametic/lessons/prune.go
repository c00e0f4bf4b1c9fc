package lessons

import "slices"

// This file leaves out what the end does not need.

// follow applies one line in place, and reports whether it holds and says anything new.
func (b *board) follow(l line, at position) bool {
	if l.view != nil {
		defer b.strikeTaken(at)
		return b.apply(b.look(l.view, at, l.skipped), at, l.skipped)
	}
	if !at[l.supposed].has(l.value) || at[l.supposed].isSingle() || !b.reaches(l.inner, b.narrowed(at, l.supposed, only(l.value)), position.isDead) {
		return false
	}
	at[l.supposed] &^= only(l.value)
	b.strikeTaken(at)
	return true
}

// reaches changes the position.
func (b *board) reaches(lines []line, at position, goal func(position) bool) bool {
	for _, l := range lines {
		if goal(at) {
			break
		}
		b.follow(l, at)
	}
	return goal(at)
}

// prune drops each line that the rest can do without, the last first.
func (b *board) prune(lines []line, from position, goal func(position) bool) []line {
	before := []position{from}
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

// tidy prunes inner lines in the position that they now have, and with trim also each
// conclusion that nothing needs.
func (b *board) tidy(lines []line, from position, goal func(position) bool, trim bool) []line {
	lines, at := b.prune(lines, from, goal), slices.Clone(from)
	for i := range lines {
		l := &lines[i]
		if l.view == nil {
			l.inner = b.tidy(l.inner, b.narrowed(at, l.supposed, only(l.value)), position.isDead, trim)
		} else if trim {
			b.trim(lines[i:], at, goal)
		}
		b.follow(*l, at)
	}
	return lines
}

// trim lets the first line skip what it can, wide conclusions first.
func (b *board) trim(lines []line, at position, goal func(position) bool) {
	l, after := &lines[0], slices.Clone(at)
	o := b.look(l.view, at, nil)
	if l.view.method != bySize && !slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return !n.left.isSingle() }) {
		return // a table of one case says it all anyway
	}
	b.apply(o, after, nil)
	changed := slices.DeleteFunc(slices.Clone(l.view.unknowns), func(u unknown) bool { return at[u].isSingle() })
	for u := range after {
		if after[u] != at[u] && !slices.Contains(changed, unknown(u)) {
			changed = append(changed, unknown(u))
		}
	}
	slices.SortStableFunc(changed, func(x, y unknown) int { return after[y].size() - after[x].size() })
	for _, u := range changed {
		before := l.skipped
		if l.skipped = append(slices.Clip(before), u); !b.reaches(lines, slices.Clone(at), goal) {
			l.skipped = before
		}
	}
}
