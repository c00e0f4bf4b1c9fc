package primes

import (
	"math"
	"math/bits"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A placeSet has bit i set if it holds place i of a line.
type placeSet uint

func (s placeSet) size() int          { return bits.OnesCount(uint(s)) }
func (s placeSet) has(place int) bool { return s>>place&1 != 0 }

// A narrowing is a partial line that rules out digits at one more place, which
// no smaller part of it rules out.
type narrowing struct {
	premises   []cnf.Lit // the partial line, negated
	place      int
	left, lost digitSet
}

// A completions table holds, for one place, the digits with which some prime
// completes each partial line over the other places.
type completions []digitSet

func newCompletions(p primes.Puzzle) completions {
	return make(completions, int(math.Pow(11, float64(p.Side()-1))))
}

func (c completions) of(prime primes.Prime, given placeSet, place int) digitSet {
	return c[index(prime, given, place)]
}

// fill enters the partial lines over the given places, and returns a prime for each.
func (c completions) fill(all []primes.Prime, given placeSet, place int) (examples []primes.Prime) {
	for _, prime := range all {
		entry := &c[index(prime, given, place)]
		if *entry == 0 {
			examples = append(examples, prime)
		}
		*entry |= 1 << prime[place]
	}
	return examples
}

// index numbers the digits of prime at the given places, with 0 for a blank.
func index(prime primes.Prime, given placeSet, skipped int) int {
	n := 0
	for place, digit := range prime {
		if place != skipped {
			n *= 11
		}
		if given.has(place) {
			n += int(digit) + 1
		}
	}
	return n
}

// A choice says which partial lines are wanted. With any, it must want all parts of that.
type choice func(l *line, given placeSet, place int) bool

func (e *encoder) eachNarrowing(isWanted choice, visit func(*line, narrowing)) {
	table := newCompletions(e.puzzle)
	for i := range e.lines {
		for place := range e.puzzle.Side() {
			e.narrowingsAt(&e.lines[i], place, table, isWanted, visit)
			clear(table)
		}
	}
}

func (e *encoder) narrowingsAt(l *line, place int, table completions, isWanted choice, visit func(*line, narrowing)) {
	n := narrowing{place: place}
	// Ascending order fills in the subsets of a set of places before the set.
	for given := range placeSet(1) << len(l.cells) {
		if given.has(place) || !isWanted(l, given, place) {
			continue
		}
		e.Poll()
		for _, prime := range table.fill(l.primes, given, place) {
			expected := e.domains[l.cells[place]]
			n.premises = n.premises[:0]
			for other, digit := range prime {
				if given.has(other) {
					expected &= table.of(prime, given&^(1<<other), place)
					n.premises = append(n.premises, -e.holds[l.cells[other]][digit])
				}
			}
			n.left = table.of(prime, given, place)
			n.lost = expected &^ n.left
			if n.lost != 0 {
				visit(l, n)
			}
		}
	}
}
