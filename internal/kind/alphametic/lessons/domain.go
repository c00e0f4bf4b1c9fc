package lessons

import (
	"math/bits"
	"slices"
)

// A variable is a letter or, after all the letters, a carry.
type variable int

const none variable = -1

// A domain has bit v set if it holds the value v.
type domain uint64

const maxValue = 63

func only(v int) domain { return 1 << v }

func between(lo, hi int) domain {
	lo, hi = max(lo, 0), min(hi, maxValue)
	if lo > hi {
		return 0
	}
	return only(hi)<<1 - only(lo)
}

func (s domain) has(v int) bool { return s&only(v) != 0 }
func (s domain) size() int      { return bits.OnesCount64(uint64(s)) }
func (s domain) isSingle() bool { return s != 0 && s&(s-1) == 0 }
func (s domain) min() int       { return bits.TrailingZeros64(uint64(s)) }
func (s domain) max() int       { return bits.Len64(uint64(s)) - 1 }

func (s domain) end(isMax bool) int {
	if isMax {
		return s.max()
	}
	return s.min()
}

func (s domain) each(yield func(int) bool) {
	for ; s != 0 && yield(s.min()); s &= s - 1 {
		continue
	}
}

func (s domain) values() []int { return slices.AppendSeq([]int{}, s.each) }

// A state holds the domain of each variable. An empty one is a conflict.
type state []domain

func (p state) isConflict() bool { return slices.Contains(p, 0) }

// A narrowing is what a line leaves of one variable.
type narrowing struct {
	variable variable
	left     domain
}

// propagateAllDifferent takes each settled letter's digit from the others, which needs no line.
func (b *model) propagateAllDifferent(at state) {
	for struck := domain(0); ; {
		var taken domain
		for _, l := range b.distinct {
			if at[l].isSingle() {
				if taken&at[l] != 0 {
					at[l] = 0
					return
				}
				taken |= at[l]
			}
		}
		if taken == struck {
			return
		}
		for _, l := range b.distinct {
			if !at[l].isSingle() {
				at[l] &^= taken
				if at[l] == 0 {
					return
				}
			}
		}
		struck = taken
	}
}

func (b *model) narrowed(at state, u variable, left domain) state {
	at = slices.Clone(at)
	at[u] &= left
	b.propagateAllDifferent(at)
	return at
}

func (b *model) isSettled(at state) bool {
	return !slices.ContainsFunc(at[:b.letters], func(s domain) bool { return !s.isSingle() })
}

// entropy estimates the number of bits that are still unknown, in sixteenths. It is an integer, so
// that every machine makes the same choices.
func entropy(at state) (total int) {
	for _, s := range at {
		n := max(1, s.size())
		whole := bits.Len(uint(n)) - 1
		total += 16*whole + 16*(n-1<<whole)>>whole
	}
	return total
}
