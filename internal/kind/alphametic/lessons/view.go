package lessons

import (
	"math/bits"
	"slices"
)

type method int

const (
	bySize   method = iota // size, parity, and that two letters differ
	byTable                // of the cases in which equations hold
	byTrying               // each of a few cases in a condition that has no columns
	byDigits               // some letters need as many digits as they have
)

// A view is one way to look at the puzzle, which may give a line.
type view struct {
	method    method
	relation  *relation
	columns   []int
	sign      int // of the second column, where the two are added or subtracted
	equations []equation
	unknowns  []unknown
	ease      int     // in percent
	parts     []*view // of a table for two columns: the tables of each

	outcomes map[uint64]*outcome // by what is left of the unknowns
}

// An outcome is what a view shows in one position.
type outcome struct {
	narrowings []narrowing
	isDead     bool
	isFew      bool // a table has few enough cases to go through
	used       set  // digits that the narrowed letters need, so that no other can have them
}

var nothing, nothingButFew = new(outcome), &outcome{isFew: true}

func (b *board) addView(v view) *view {
	if v.unknowns == nil {
		v.unknowns = unknownsOf(v.equations...)
	}
	v.outcomes = map[uint64]*outcome{}
	width := max(0, len(v.columns)-1)
	b.views[width] = append(b.views[width], &v)
	return &v
}

func (b *board) addViews(r *relation) {
	if r.columns == nil {
		if e, ok := b.asInequality(r.condition); ok {
			b.addView(view{method: bySize, relation: r, equations: []equation{e}, ease: 70})
		}
		b.addView(view{method: byTrying, relation: r, unknowns: lettersOf(r.condition), ease: 100})
	}
	tables := make([]*view, len(r.columns))
	for i, e := range slices.Backward(r.columns) {
		b.addView(view{method: bySize, relation: r, columns: []int{i + 1}, equations: []equation{e}, ease: 100})
		tables[i] = b.addView(view{method: byTable, relation: r, columns: []int{i + 1}, equations: []equation{e}, ease: 101})
	}
	for i, first := range slices.Backward(r.columns) {
		for j, second := range r.columns[:i] {
			both, columns := unknownsOf(first, second), []int{j + 1, i + 1}
			if len(both) == len(unknownsOf(first))+len(unknownsOf(second)) {
				continue
			}
			b.addView(view{method: byTable, relation: r, columns: columns, equations: []equation{second, first}, unknowns: b.withCancelled(both, r, columns),
				parts: []*view{tables[j], tables[i]}, ease: 60})
			for _, sign := range []int{1, -1} {
				if e := second.plus(first, sign); len(unknownsOf(e)) < len(both) {
					b.addView(view{method: bySize, relation: r, columns: columns, sign: sign, equations: []equation{e}, ease: 70})
					b.addView(view{method: byTable, relation: r, columns: columns, sign: sign, equations: []equation{e}, ease: 65})
				}
			}
		}
	}
}

// withCancelled adds the letters that stand on both sides of a column.
func (b *board) withCancelled(unknowns []unknown, r *relation, columns []int) []unknown {
	for _, column := range columns {
		for _, a := range r.addends {
			for _, s := range slices.Concat(a.in(column)...) {
				if !s.IsDigit && !slices.Contains(unknowns, unknown(s.Letter)) {
					unknowns = append(unknowns, unknown(s.Letter))
				}
			}
		}
	}
	return unknowns
}

// look leaves the skipped unknowns alone.
func (b *board) look(v *view, at position, skipped []unknown) *outcome {
	if v.method == byDigits {
		return b.share(v.unknowns, at)
	}
	const scramble = 0x9e3779b97f4a7c15
	key := uint64(0)
	for _, u := range v.unknowns {
		key = bits.RotateLeft64((key^uint64(at[u]))*scramble, 29) * scramble
	}
	if v.method == bySize && skipped != nil {
		return outcomeOf(b.infer(v, at, skipped))
	}
	o := v.outcomes[key]
	if o == nil {
		if v.method == bySize {
			o = outcomeOf(b.infer(v, at, nil))
		} else {
			o = b.tabulate(v, at).outcome(b, at)
		}
		v.outcomes[key] = o
	}
	return o
}

// apply works an outcome into a position, but for the digits that it takes. It reports whether anything changed.
func (b *board) apply(o *outcome, at position, skipped []unknown) (hasChanged bool) {
	if o.isDead {
		at[0] = 0
		return true
	}
	narrow := func(u unknown, left set) {
		if at[u]&^left != 0 && !slices.Contains(skipped, u) {
			at[u], hasChanged = at[u]&left, true
		}
	}
	for _, n := range o.narrowings {
		narrow(n.unknown, n.left)
	}
	for i := 0; o.used != 0 && i < len(b.distinct); i++ {
		if l := b.distinct[i]; at[l]&o.used != 0 && !o.has(l) {
			narrow(l, ^o.used)
		}
	}
	return hasChanged
}

func (o *outcome) has(u unknown) bool {
	return slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return n.unknown == u })
}
