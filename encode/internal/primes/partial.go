package primes

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A placeSet has bit i set if it holds place i of a line.
type placeSet uint

const allPlaces placeSet = 1<<5 - 1

func (s placeSet) has(place int) bool { return s>>place&1 != 0 }

// A narrowing is a partial line that rules out digits at one more place, which
// no smaller part of it rules out.
type narrowing struct {
	premises   []cnf.Lit // the partial line, negated
	given      placeSet  // its places
	place      int
	left, lost digitSet
}

// A completions table holds, for one place, the digits with which some prime
// completes each partial line over the other four places.
type completions [11 * 11 * 11 * 11]digitSet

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

func (e *encoder) eachNarrowing(visit func(*line, narrowing)) {
	for i := range e.lines {
		for place := range 5 {
			e.narrowingsAt(&e.lines[i], place, visit)
		}
	}
}

func (e *encoder) narrowingsAt(l *line, place int, visit func(*line, narrowing)) {
	var table completions
	n := narrowing{place: place}
	// Ascending order fills in the subsets of a set of places before the set.
	for given := range allPlaces {
		if given.has(place) {
			continue
		}
		var examples []primes.Prime // one for each partial line
		for _, prime := range l.primes {
			entry := &table[index(prime, given, place)]
			if *entry == 0 {
				examples = append(examples, prime)
			}
			*entry |= 1 << prime[place]
		}
		n.given = given
		for _, prime := range examples {
			expected := e.domains[l.cells[place]]
			n.premises = n.premises[:0]
			for other, digit := range prime {
				if given.has(other) {
					expected &= table[index(prime, given&^(1<<other), place)]
					n.premises = append(n.premises, -e.holds[l.cells[other]][digit])
				}
			}
			n.left = table[index(prime, given, place)]
			n.lost = expected &^ n.left
			if n.lost != 0 {
				visit(l, n)
			}
		}
	}
}
