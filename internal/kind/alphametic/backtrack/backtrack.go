// Package backtrack solves alphametics by depth-first search over the letters. It shares no logic
// with the encoders, so that each can be tested against the other.
//
// The naive search checks the arithmetic only when all letters have digits (naive.go). The tuned
// search gives each condition a filter, which rules out digits early: by bounds for a linear
// condition (sum.go), and by remainders and intervals for any other (general.go).
package backtrack

import (
	"context"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A digitSet has bit d set if it holds the digit d.
type digitSet uint64

func (s digitSet) has(digit int) bool { return s>>digit&1 != 0 }
func (s digitSet) lowest() int        { return bits.TrailingZeros64(uint64(s)) }
func (s digitSet) highest() int       { return bits.Len64(uint64(s)) - 1 }

// An assignment is the state of the search, which filters read.
type assignment struct {
	meter   *kind.Meter // After meter has said to stop, a filter's answers are meaningless.
	base    int
	order   []alphametic.Letter
	digits  alphametic.Solution // digits is indexed by letter, and valid for the letters before the current depth.
	free    digitSet
	allowed []digitSet // by letter
	isWild  []bool     // by letter
}

// freeAfter returns the digits that are left once the letter at the depth has one.
func (a *assignment) freeAfter(depth, digit int) digitSet {
	if a.isWild[a.order[depth]] {
		return a.free
	}
	return a.free &^ (1 << digit)
}

// A filter rules out the digits that cannot satisfy one condition.
type filter interface {
	// preference returns the condition's letters, in the order that suits it.
	preference() []alphametic.Letter

	// prepare is called once the order of all letters is fixed.
	prepare()

	// narrow is called for each of the condition's letters, and returns the candidates that the
	// letter may still take. For the last letter, the result is exact.
	narrow(depth int, candidates digitSet) digitSet
	// objection says why the last call of narrow refused a digit.
	objection(depth, digit int) Objection
}

// pollMask makes the search poll every 16 nodes, since huge numbers make nodes slow.
const pollMask = 1<<4 - 1

type letterSearch struct {
	*kind.Meter
	assignment
	filters [][]filter // by depth
	yield   func(alphametic.Solution) bool
}

// Search yields solutions until yield returns false, and returns the number
// of nodes that it visited.
func Search(ctx context.Context, p equations.System, scope kind.Scope, yield func(alphametic.Solution) bool) (int64, error) {
	s := newLetterSearch(ctx, p, scope, yield)
	filters, possible := s.filtersOf(p)
	if !possible || !s.Poll() {
		return 0, s.Err
	}
	fill := s.assign
	if scope.Naive {
		fill = newNaiveSearch(&s.assignment, p, yield).try
	} else {
		s.chooseOrder(filters)
	}
	kind.ShowPlan(s.Meter, s.order)
	scope.EachCube(func(cube kind.Demands) bool {
		s.allow(p, cube)
		return fill(0)
	})
	return s.Nodes, s.Err
}

func newLetterSearch(ctx context.Context, p equations.System, scope kind.Scope, yield func(alphametic.Solution) bool) *letterSearch {
	letters, base := len(p.Letters()), p.Options().Base
	s := &letterSearch{
		Meter: kind.NewMeter(ctx, scope),
		assignment: assignment{
			base: base, digits: make(alphametic.Solution, letters), free: 1<<base - 1, allowed: make([]digitSet, letters),
		},
		filters: make([][]filter, letters), yield: yield,
	}
	s.meter = s.Meter
	for _, letter := range p.Letters() {
		s.isWild = append(s.isWild, letter == alphametic.Wildcard)
	}
	return s
}

func (s *letterSearch) allow(p equations.System, cube kind.Demands) {
	for l := range s.allowed {
		s.allowed[l] = 1<<s.base - 1
		if p.Nonzero(alphametic.Letter(l)) {
			s.allowed[l] &^= 1
		}
		for i, slot := range cube.Slots {
			if int(slot) == l {
				s.allowed[l] &= 1 << cube.Values[i]
			} else if !s.isWild[l] && !s.isWild[slot] {
				s.allowed[l] &^= 1 << cube.Values[i]
			}
		}
	}
}

// filterOf returns the filter for a condition, and a test that decides it if it has no letters.
func (a *assignment) filterOf(c alphametic.Condition) (_ filter, holdsAsIs func() bool) {
	if sum, ok := newSumFilter(a, c); ok {
		return sum, func() bool { return c.Relation.Holds(sum.constant.Sign()) }
	}
	general := newGeneralFilter(a, c)
	return general, general.holdsExactly
}

// filtersOf returns the filters of the conditions that have letters. It decides the others at once,
// and possible is false if one of those fails.
func (a *assignment) filtersOf(p equations.System) (filters []filter, possible bool) {
	for _, c := range p.Conditions() {
		f, holdsAsIs := a.filterOf(c)
		if len(f.preference()) > 0 {
			filters = append(filters, f)
		} else if !holdsAsIs() {
			return nil, false
		}
	}
	return filters, true
}

// chooseOrder orders the letters greedily: it always completes the condition with the fewest open
// letters.
func (s *letterSearch) chooseOrder(filters []filter) {
	depthOf := slices.Repeat([]int{-1}, len(s.digits))
	take := func(l alphametic.Letter) {
		if depthOf[l] < 0 {
			depthOf[l], s.order = len(s.order), append(s.order, l)
		}
	}
	for {
		var next []alphametic.Letter
		for _, f := range filters {
			open := slices.DeleteFunc(slices.Clone(f.preference()), func(l alphametic.Letter) bool { return depthOf[l] >= 0 })
			if len(open) > 0 && (next == nil || len(open) < len(next)) {
				next = open
			}
		}
		if next == nil {
			break
		}
		for _, l := range next {
			take(l)
		}
	}
	for l := range depthOf {
		take(alphametic.Letter(l))
	}
	for _, f := range filters {
		f.prepare()
		for _, l := range f.preference() {
			s.filters[depthOf[l]] = append(s.filters[depthOf[l]], f)
		}
	}
}

// assign tries each digit for the letter at a depth, and reports whether the search should go on.
func (s *letterSearch) assign(depth int) bool {
	if depth == len(s.order) {
		return s.Err == nil && s.yield(slices.Clone(s.digits))
	}
	letter := s.order[depth]
	candidates, free := s.allowed[letter], s.free
	if !s.isWild[letter] {
		candidates &= free
	}
	for _, f := range s.filters[depth] {
		if candidates == 0 {
			break
		}
		candidates = f.narrow(depth, candidates)
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		digit := candidates.lowest()
		s.digits[letter] = alphametic.Digit(digit)
		s.free = s.freeAfter(depth, digit)
		s.Show(depth, digit, 0)
		more := s.Step(pollMask) && s.assign(depth+1)
		s.free = free
		if !more {
			return false
		}
	}
	return s.Err == nil
}
