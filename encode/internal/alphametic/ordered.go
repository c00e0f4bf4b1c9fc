package alphametic

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
)

// A span is the numbers from min to max.
type span struct{ min, max int64 }

func (s span) negated() span { return span{-s.max, -s.min} }

// without returns where a sum must lie, to get into s by adding something in rest.
func (s span) without(rest span) span { return span{s.min - rest.max, s.max - rest.min} }

var everything = span{-math.MaxInt64 / 4, math.MaxInt64 / 4}

// An ordered is an unknown quantity in the order encoding: it lies in one of some
// ascending ranges. See Tamura, Taga, Kitagawa and Banbara, "Compiling Finite Linear CSP
// into SAT", Constraints 14(2), 2009.
type ordered struct {
	// ranges lists where the quantity may lie.
	ranges []span
	// lits[i] is true if it lies in ranges[i+1] or a later one.
	lits []cnf.Lit
	// name is set if the quantity is a term of a sum.
	name multiple
}

func newOrdered(b *emit.Builder, subject func() string, ranges []span) ordered {
	s := ordered{ranges: ranges}
	s.lits = b.NewVars(len(ranges)-1, func(i int) string { return fmt.Sprint(subject(), " is at least ", ranges[i+1].min) })
	for i := 1; i < len(s.lits); i++ {
		b.Implies(s.lits[i], s.lits[i-1])
	}
	return s
}

// from returns the literal for "in ranges[i] or a later one".
func (s ordered) from(i int) cnf.Lit {
	switch {
	case i <= 0:
		return cnf.True
	case i >= len(s.ranges):
		return cnf.False
	}
	return s.lits[i-1]
}

func (s ordered) negated() (n ordered) {
	for _, r := range slices.Backward(s.ranges) {
		n.ranges = append(n.ranges, r.negated())
	}
	for _, lit := range slices.Backward(s.lits) {
		n.lits = append(n.lits, -lit)
	}
	n.name = multiple{-s.name.factor, s.name.of}
	return n
}

// sumRanges returns disjoint ranges that cover every x+y inside the window: single
// values while those are few, and else about equal steps.
func sumRanges(x, y ordered, window span, steps int) []span {
	var all []span
	widest := int64(0)
	for _, a := range x.ranges {
		for _, b := range y.ranges {
			if s := (span{max(a.min+b.min, window.min), min(a.max+b.max, window.max)}); s.min <= s.max {
				all, widest = append(all, s), max(widest, s.max-s.min)
			}
		}
	}
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.min, b.min) })
	step := widest/2 + 1 // Steps much finer than the inputs would add nothing.
	if len(all) > steps {
		step = max(step, (all[len(all)-1].max-all[0].min)/int64(steps)+1)
	}
	var ranges []span
	for _, s := range all {
		for s.min <= s.max {
			if len(ranges) == 0 || s.min >= ranges[len(ranges)-1].min+step {
				ranges = append(ranges, span{s.min, s.min})
			}
			last := &ranges[len(ranges)-1]
			last.max = max(last.max, min(s.max, last.min+step-1))
			s.min = last.max + 1
		}
	}
	return ranges
}

// floors returns the quantity rounded down to the start of its range.
func (s ordered) floors() ordered {
	s.ranges = slices.Clone(s.ranges)
	for i := range s.ranges {
		s.ranges[i].max = s.ranges[i].min
	}
	return s
}

// addOrdered returns x+y, which must lie in one of the ranges. If x and y are
// exact, they leave it no choice.
func addOrdered(b *emit.Builder, subject func() string, x, y ordered, ranges []span) ordered {
	z := newOrdered(b, subject, ranges)
	// A clause is left out where a weaker premise has the same conclusion.
	for j, right := range y.ranges {
		k := 0
		for i, left := range x.ranges {
			before := k
			for k < len(ranges) && ranges[k].max < left.min+right.min {
				k++
			}
			if k > before {
				b.Clause(-x.from(i), -y.from(j), z.from(k))
			}
		}
		k = len(ranges)
		for i, left := range slices.Backward(x.ranges) {
			before := k
			for k > 0 && ranges[k-1].min > left.max+right.max {
				k--
			}
			if k < before {
				b.Clause(x.from(i+1), y.from(j+1), -z.from(k))
			}
		}
	}
	return z
}
