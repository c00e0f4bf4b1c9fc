package lessons

import (
	"math/bits"
	"slices"
)

type method int

const (
	byBounds  method = iota // byBounds uses size, remainders, and that two letters differ.
	byTable                 // byTable lists the cases in which equations hold.
	byTrying                // byTrying tests each of a few cases of a condition without columns.
	byHallSet               // byHallSet finds letters that need all the digits that they have.
)

// A propagator narrows domains by one small part of the puzzle. Each time that it does so is one
// line.
type propagator struct {
	method     method
	constraint *constraint
	columns    []int
	sign       int // sign is that of the second column, if the two are added or subtracted.
	equations  []equation
	variables  []variable
	ease       int           // ease scales the score of its lines, in percent, to favour simple ones.
	parts      []*propagator // parts holds, for a table of two columns, the table of each.

	outcomes map[uint64]*outcome // outcomes is a cache, keyed by a hash of the variables' domains.
}

// An outcome is what a propagator shows in one state.
type outcome struct {
	narrowings []narrowing
	isConflict bool
	isFew      bool   // isFew is true if a table has few enough cases to go through.
	used       domain // used holds digits that the narrowed letters need, so that no other can have them.
}

var nothing, nothingButFew = new(outcome), &outcome{isFew: true}

func (b *model) addPropagator(v propagator) *propagator {
	if v.variables == nil {
		v.variables = variablesOf(v.equations...)
	}
	v.outcomes = map[uint64]*outcome{}
	width := max(0, len(v.columns)-1)
	b.propagators[width] = append(b.propagators[width], &v)
	return &v
}

// addPropagators gives a constraint one of each method for each column, and for each two columns that
// share a variable. Their sum or difference counts only if some variable cancels in it.
func (b *model) addPropagators(r *constraint) {
	if r.columns == nil {
		if e, ok := b.asInequality(r.condition); ok {
			b.addPropagator(propagator{method: byBounds, constraint: r, equations: []equation{e}, ease: 70})
		}
		b.addPropagator(propagator{method: byTrying, constraint: r, variables: lettersOf(r.condition), ease: 100})
	}
	tables := make([]*propagator, len(r.columns))
	for i, e := range slices.Backward(r.columns) {
		b.addPropagator(propagator{method: byBounds, constraint: r, columns: []int{i + 1}, equations: []equation{e}, ease: 100})
		tables[i] = b.addPropagator(propagator{method: byTable, constraint: r, columns: []int{i + 1}, equations: []equation{e}, ease: 101})
	}
	for i, first := range slices.Backward(r.columns) {
		for j, second := range r.columns[:i] {
			both, columns := variablesOf(first, second), []int{j + 1, i + 1}
			if len(both) == len(variablesOf(first))+len(variablesOf(second)) {
				continue
			}
			b.addPropagator(propagator{
				method: byTable, constraint: r, columns: columns, equations: []equation{second, first},
				variables: b.withCancelled(both, r, columns), parts: []*propagator{tables[j], tables[i]}, ease: 60,
			})
			for _, sign := range []int{1, -1} {
				if e := second.plus(first, sign); len(variablesOf(e)) < len(both) {
					combined := []equation{e}
					b.addPropagator(propagator{
						method: byBounds, constraint: r, columns: columns, sign: sign, equations: combined, ease: 70,
					})
					b.addPropagator(propagator{method: byTable, constraint: r, columns: columns, sign: sign, equations: combined, ease: 65})
				}
			}
		}
	}
}

// withCancelled adds the letters that stand on both sides of a column.
func (b *model) withCancelled(variables []variable, r *constraint, columns []int) []variable {
	for _, column := range columns {
		for _, a := range r.addends {
			for _, s := range slices.Concat(a.in(column)...) {
				if !s.IsDigit && !slices.Contains(variables, variable(s.Letter)) {
					variables = append(variables, variable(s.Letter))
				}
			}
		}
	}
	return variables
}

// propagate returns what a propagator shows in a state, and leaves the skipped variables alone.
// The prover meets the same domains again and again, so outcomes are remembered.
func (b *model) propagate(v *propagator, at state, skipped []variable) *outcome {
	if v.method == byHallSet {
		return b.hallSet(v.variables, at)
	}
	const scramble = 0x9e3779b97f4a7c15
	key := uint64(0)
	for _, u := range v.variables {
		key = bits.RotateLeft64((key^uint64(at[u]))*scramble, 29) * scramble
	}
	if v.method == byBounds && skipped != nil {
		return outcomeOf(b.infer(v, at, skipped))
	}
	o := v.outcomes[key]
	if o == nil {
		if v.method == byBounds {
			o = outcomeOf(b.infer(v, at, nil))
		} else {
			o = b.tabulate(v, at).outcome(b, at)
		}
		v.outcomes[key] = o
	}
	return o
}

// apply narrows a state by an outcome, and reports whether anything changed. It does not take the
// digits of newly settled letters from the others.
func (b *model) apply(o *outcome, at state, skipped []variable) (hasChanged bool) {
	if o.isConflict {
		at[0] = 0
		return true
	}
	narrow := func(u variable, left domain) {
		if at[u]&^left != 0 && !slices.Contains(skipped, u) {
			at[u], hasChanged = at[u]&left, true
		}
	}
	for _, n := range o.narrowings {
		narrow(n.variable, n.left)
	}
	for i := 0; o.used != 0 && i < len(b.distinct); i++ {
		if l := b.distinct[i]; at[l]&o.used != 0 && !o.has(l) {
			narrow(l, ^o.used)
		}
	}
	return hasChanged
}

func (o *outcome) has(u variable) bool {
	return slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return n.variable == u })
}
