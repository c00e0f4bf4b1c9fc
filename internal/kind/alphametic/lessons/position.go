package lessons

import (
	"math/bits"
	"slices"
)

// An unknown is a letter or, after all the letters, a carry.
type unknown int

const none unknown = -1

// A set holds values from leastValue to mostValue. A carry is negative where words are taken away.
type set uint64

const leastValue, mostValue = -8, 55

func only(v int) set { return 1 << (v - leastValue) }

func between(least, most int) set {
	if least, most = max(least, leastValue), min(most, mostValue); least > most {
		return 0
	}
	return only(most)<<1 - only(least)
}

func (s set) has(v int) bool { return s&only(v) != 0 }
func (s set) size() int      { return bits.OnesCount64(uint64(s)) }
func (s set) isSingle() bool { return s != 0 && s&(s-1) == 0 }
func (s set) least() int     { return bits.TrailingZeros64(uint64(s)) + leastValue }
func (s set) most() int      { return bits.Len64(uint64(s)) - 1 + leastValue }

func (s set) end(most bool) int {
	if most {
		return s.most()
	}
	return s.least()
}

func (s set) each(yield func(int) bool) {
	for ; s != 0 && yield(s.least()); s &= s - 1 {
		continue
	}
}

func (s set) values() []int { return slices.AppendSeq([]int{}, s.each) }

// A position holds what is left for each unknown.
type position []set

func (p position) isDead() bool { return slices.Contains(p, 0) }

// A narrowing is what a line leaves of one unknown.
type narrowing struct {
	unknown unknown
	left    set
}

// strikeTaken takes each settled letter's digit from the others, which needs no line.
func (b *board) strikeTaken(at position) {
	for struck := set(0); ; {
		var taken set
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
				if at[l] &^= taken; at[l] == 0 {
					return
				}
			}
		}
		struck = taken
	}
}

func (b *board) narrowed(at position, u unknown, left set) position {
	at = slices.Clone(at)
	at[u] &= left
	b.strikeTaken(at)
	return at
}

func (b *board) isSettled(at position) bool {
	return !slices.ContainsFunc(at[:b.letters], func(s set) bool { return !s.isSingle() })
}

// doubt is about the number of bits that are still to be found, in sixteenths. It is a
// whole number, so that every machine makes the same choices.
func doubt(at position) (total int) {
	for _, s := range at {
		n := max(1, s.size())
		whole := bits.Len(uint(n)) - 1
		total += 16*whole + 16*(n-1<<whole)>>whole
	}
	return total
}
