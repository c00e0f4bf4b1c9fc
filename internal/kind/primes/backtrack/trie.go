package backtrack

import (
	"math"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A trie holds the primes that a line may be, with their digits in the order in which the
// line is filled. Its root comes first. It is packed, so that it stays in the processor's cache.
type trie []node

// A node stands for a partial line. Its low 10 bits are the digits that can follow, and
// the others say where their nodes start in the trie.
type node uint32

func (n node) digits() digitMask { return digitMask(n) & anyDigit }

// child returns the node that follows a digit, which is given as a mask of one bit.
func (t trie) child(n node, digit digitMask) node {
	return t[int(n>>10)+bits.OnesCount32(uint32(n)&uint32(digit-1))]
}

// A linePattern is all that a line's trie depends on, so that lines with equal patterns share one.
type linePattern struct {
	// places lists the line's places in the order in which they are filled.
	places [primes.MaxSize]int
	// digits holds the digits that each place allows.
	digits [primes.MaxSize]digitMask
}

// A trieBuilder makes the tries of one puzzle's primes, and keeps them for reuse.
type trieBuilder struct {
	side   int
	primes []primes.Prime
	// follow is scratch space for the digits that can follow each partial line. The index of a
	// partial line is a 1 and then its digits. It is all zeros between builds.
	follow []digitMask
	// used holds the tries of the current search, and earlier those of the search before it.
	used, earlier map[linePattern]trie
}

func newTrieBuilder(p primes.Puzzle) *trieBuilder {
	n := p.Side()
	return &trieBuilder{side: n, primes: p.Primes(), follow: make([]digitMask, 2*int(math.Pow10(n-1))), used: map[linePattern]trie{}}
}

// forgetUnused drops the tries that the last search did not use. Successive searches differ in
// few pins, so this bounds the memory and loses little.
func (b *trieBuilder) forgetUnused() { b.used, b.earlier = map[linePattern]trie{}, b.used }

func (b *trieBuilder) trie(l linePattern) trie {
	if b.used[l] == nil {
		b.used[l] = b.earlier[l]
	}
	if b.used[l] == nil {
		b.gather(l)
		b.used[l] = b.pack()
	}
	return b.used[l]
}

// gather enters the primes that fit the pattern in follow.
func (b *trieBuilder) gather(l linePattern) {
	for rest := b.primes; len(rest) > 0; {
		prime, place := rest[0], 0
		for place < len(prime) && l.digits[place]>>prime[place]&1 != 0 {
			place++
		}
		if place < len(prime) {
			rest = skipPrefix(rest, place+1)
			continue
		}
		index := 1
		for _, place := range l.places[:b.side] {
			b.follow[index] |= 1 << prime[place]
			index = index*10 + int(prime[place])
		}
		rest = rest[1:]
	}
}

// skipPrefix drops the first of some ascending primes, and most of those that start with the same
// digits. Its steps double, so a pin near the start of a line spares it most of the list.
func skipPrefix(ascending []primes.Prime, digits int) []primes.Prime {
	prefix := ascending[0][:digits]
	for step := 4; step < len(ascending) && slices.Equal(ascending[step][:digits], prefix); step *= 2 {
		ascending = ascending[step:]
	}
	return ascending[1:]
}

// pack turns follow into a trie, breadth first, and leaves follow empty.
func (b *trieBuilder) pack() trie {
	t := trie{1} // Each node holds its index in follow until the loop reaches it.
	for i := 0; i < len(t) && int(t[i]) < len(b.follow); i++ {
		index := t[i]
		t[i] = node(len(t))<<10 | node(b.follow[index])
		for digits := b.follow[index]; digits != 0; digits &= digits - 1 {
			t = append(t, index*10+node(bits.TrailingZeros16(uint16(digits))))
		}
		b.follow[index] = 0
	}
	return t
}
