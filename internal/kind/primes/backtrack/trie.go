package backtrack

import (
	"math/bits"

	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A trie holds the primes that a line may be, with their digits in the order in which the
// line is filled. Its root comes first. It is packed, so that it stays in the processor's cache.
type trie []node

// A node stands for a partial line. Its low 10 bits are the digits that can follow, and
// the others say where their nodes start in the trie.
type node uint32

func (n node) digits() digitMask { return digitMask(n) & anyDigit }

// child takes the mask of one digit.
func (t trie) child(n node, digit digitMask) node {
	return t[int(n>>10)+bits.OnesCount32(uint32(n)&uint32(digit-1))]
}

// A linePattern is all that a line's trie depends on, so that lines share them.
type linePattern struct {
	places [primes.MaxSize]int       // in fill order
	digits [primes.MaxSize]digitMask // by place
}

// trie first gathers the digits that follow each partial line, whose index is a 1 and then its digits.
// It leaves that scratch as empty as it was.
func (l linePattern) trie(side int, candidates []primes.Prime, follow []digitMask) (t trie) {
nextPrime:
	for _, prime := range candidates {
		for place, digit := range prime {
			if l.digits[place]>>digit&1 == 0 {
				continue nextPrime
			}
		}
		index := 1
		for _, place := range l.places[:side] {
			follow[index] |= 1 << prime[place]
			index = index*10 + int(prime[place])
		}
	}
	// Each node holds its index until it is reached, breadth first.
	t = trie{1}
	for i := 0; i < len(t) && int(t[i]) < len(follow); i++ {
		index := t[i]
		t[i] = node(len(t))<<10 | node(follow[index])
		for digits := follow[index]; digits != 0; digits &= digits - 1 {
			t = append(t, index*10+node(bits.TrailingZeros16(uint16(digits))))
		}
		follow[index] = 0
	}
	return t
}
