package backtrack

import (
	"cmp"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A Term is a letter of a plain sum. Its Weight is the sum of its place values, negative in the
// total.
type Term struct {
	Letter  alphametic.Letter
	Weight  int64
	Nonzero bool
}

// SieveBase is the largest base of a Sieve. In a larger one a search can take so long that it would
// have to poll its context.
const SieveBase = 12

// pairModulus is large enough for few false hits, and small enough to clear for each sum.
const pairModulus = 1024

// A Sieve tests many small sums for a unique solution, without the set-up that Search needs for
// each.
type Sieve struct {
	base           int
	ascending      [][SieveBase]uint8 // ascending lists the members of each set of digits.
	levels         []level
	weights        [2][]int64 // weights holds the positive weights and the others, largest first.
	found          int
	path, solution [SieveBase]alphametic.Digit // by letter

	// pairs maps a sum that the last two letters must cancel, under pairModulus, to the digits that
	// the first of them may have.
	pairs    [pairModulus]uint16
	hasPairs bool
}

// A level is one term, with the positive and negative weights of the lighter terms after it.
type level struct {
	Term
	allowed      digitSet
	inverse      float64
	rises, falls []int64
}

// NewSieve returns a sieve for a base of up to SieveBase.
func NewSieve(base int) *Sieve {
	s := &Sieve{base: base, ascending: make([][SieveBase]uint8, 1<<base)}
	for set := range s.ascending {
		for i, rest := 0, digitSet(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			s.ascending[set][i] = uint8(rest.lowest())
		}
	}
	return s
}

// OnlySolution returns the different digits with which the terms add up to zero, or nil unless
// there is exactly one way. There must be no more terms than digits, and the weighted sums must fit
// an int64. It reorders the terms.
func (s *Sieve) OnlySolution(terms []Term) alphametic.Solution {
	slices.SortFunc(terms, func(a, b Term) int { return cmp.Compare(max(b.Weight, -b.Weight), max(a.Weight, -a.Weight)) })
	rises, falls := s.weights[0][:0], s.weights[1][:0]
	for _, t := range terms {
		if t.Weight > 0 {
			rises = append(rises, t.Weight)
		} else {
			falls = append(falls, t.Weight)
		}
	}
	s.weights, s.levels, s.found = [2][]int64{rises, falls}, s.levels[:0], 0
	for _, t := range terms {
		if t.Weight > 0 {
			rises = rises[1:]
		} else {
			falls = falls[1:]
		}
		next := level{t, 1<<s.base - 1, 1 / float64(t.Weight), rises, falls}
		if t.Nonzero {
			next.allowed &^= 1
		}
		s.levels = append(s.levels, next)
	}
	s.hasPairs = false
	s.assign(0, 0, 1<<s.base-1)
	if s.found != 1 {
		return nil
	}
	return slices.Clone(s.solution[:len(terms)])
}

func (s *Sieve) assign(depth int, sum int64, free digitSet) {
	if depth+3 == len(s.levels) {
		s.assignLastThree(sum, free)
		return
	}
	l, digits, top := &s.levels[depth], &s.ascending[free], s.base-depth-1
	lo, hi := sum, sum
	for i, weight := range l.rises {
		lo, hi = lo+weight*int64(digits[i]), hi+weight*int64(digits[top-i])
	}
	for i, weight := range l.falls {
		lo, hi = lo+weight*int64(digits[top-i]), hi+weight*int64(digits[i])
	}
	for candidates := free & l.allowed & l.between(lo, hi); candidates != 0 && s.found < 2; candidates &= candidates - 1 {
		s.path[l.Letter] = alphametic.Digit(candidates.lowest())
		if next := sum + l.Weight*int64(candidates.lowest()); depth+1 < len(s.levels) {
			s.assign(depth+1, next, free&^(candidates&-candidates))
		} else if next == 0 {
			s.found, s.solution = s.found+1, s.path
		}
	}
}

// assignLastThree looks up the second letter's digits in a table, since most of a search is spent
// on these three letters.
func (s *Sieve) assignLastThree(sum int64, free digitSet) {
	last := s.levels[len(s.levels)-3:]
	x, y, z := &last[0], &last[1], &last[2]
	if !s.hasPairs {
		s.pairs, s.hasPairs = [pairModulus]uint16{}, true
		for a := range int64(s.base) {
			for b := range int64(s.base) {
				s.pairs[uint64(-a*y.Weight-b*z.Weight)%pairModulus] |= 1 << a
			}
		}
	}
	for xs := free & x.allowed; xs != 0; xs &= xs - 1 {
		sum, free := sum+x.Weight*int64(xs.lowest()), free&^(xs&-xs)
		for ys := free & y.allowed & digitSet(s.pairs[uint64(sum)%pairModulus]); ys != 0; ys &= ys - 1 {
			sum, free := sum+y.Weight*int64(ys.lowest()), free&^(ys&-ys)
			for zs := free & z.allowed; zs != 0; zs &= zs - 1 {
				if sum+z.Weight*int64(zs.lowest()) == 0 {
					s.found, s.solution = s.found+1, s.path
					for i, digits := range []digitSet{xs, ys, zs} {
						s.solution[last[i].Letter] = alphametic.Digit(digits.lowest())
					}
				}
			}
		}
	}
}

// between returns a superset of the digits that can cancel a sum that lies between lo and hi.
func (l *level) between(lo, hi int64) digitSet {
	if l.Weight == 0 {
		if lo > 0 || hi < 0 {
			return 0
		}
		return l.allowed
	}
	// This uses fixed-point arithmetic and no branches, which would be hard to predict.
	const point, margin = 8, 1
	a, b := int64(-float64(lo)*l.inverse*(1<<point)), int64(-float64(hi)*l.inverse*(1<<point))
	from, past := (min(a, b)-margin+1<<point-1)>>point, (max(a, b)+margin)>>point+1
	return (1<<min(max(past, 0), SieveBase) - 1) &^ (1<<min(max(from, 0), SieveBase) - 1)
}
