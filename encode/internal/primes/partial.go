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

// places lists the members of the set in ascending order.
func (s placeSet) places() (places []int) {
	for ; s != 0; s &= s - 1 {
		places = append(places, bits.TrailingZeros(uint(s)))
	}
	return places
}

// A narrowing is a partial line that rules out digits at one more place, which
// no smaller part of it rules out.
type narrowing struct {
	// premises holds the negated literals of the partial line.
	premises []cnf.Lit
	// place is the place whose digits are narrowed.
	place int
	// left holds the digits that remain there, and lost those that only this partial line rules
	// out.
	left, lost digitSet
}

// A completions table holds, for one place of a line, the digits with which some prime completes
// each partial line over the other places.
type completions struct {
	// digits is indexed by the partial line, read as a number in base 11 with 0 for an open place.
	digits []digitSet
	// weights has each place's value in that number. It is 0 for the place that is completed.
	weights [primes.MaxSize]int32
	// place is the place that is completed.
	place int
	// filled lists the entries that are in use. They are too few to be worth clearing all.
	filled []partialLine
}

// A partialLine is some digits of a line.
type partialLine struct {
	// index is its entry in the table, and example is the number of a prime that completes it.
	index, example int32
}

func newCompletions(p primes.Puzzle) *completions {
	return &completions{digits: make([]digitSet, int(math.Pow(11, float64(p.Side()-1))))}
}

// reset empties the table, and prepares it for completing another place.
func (c *completions) reset(place int) {
	for _, partial := range c.filled {
		c.digits[partial.index] = 0
	}
	c.place, c.filled = place, c.filled[:0]
	weight := int32(1)
	for other := range c.weights {
		if c.weights[other] = 0; other != place {
			c.weights[other], weight = weight, 11*weight
		}
	}
}

// term is what a prime's digit at one place adds to the index of a partial line.
func (c *completions) term(prime primes.Prime, place int) int32 {
	return (int32(prime[place]) + 1) * c.weights[place]
}

// fill enters the partial lines over the given places, and returns each of them once.
func (c *completions) fill(all []primes.Prime, given placeSet) []partialLine {
	before, places := len(c.filled), given.places()
	for i, prime := range all {
		var index int32
		for _, place := range places {
			index += c.term(prime, place)
		}
		if c.digits[index] == 0 {
			c.filled = append(c.filled, partialLine{index, int32(i)})
		}
		c.digits[index] |= 1 << prime[c.place]
	}
	return c.filled[before:]
}

// A choice says which partial lines are wanted. If it wants one, it must want all parts of that one
// too.
type choice func(l *line, given placeSet, place int) bool

// eachNarrowing visits the wanted narrowings of every line and place.
func (e *encoder) eachNarrowing(isWanted choice, visit func(*line, narrowing)) {
	table := newCompletions(e.puzzle)
	for i := range e.lines {
		for place := range e.puzzle.Side() {
			table.reset(place)
			e.narrowingsAt(&e.lines[i], table, isWanted, visit)
		}
	}
}

// narrowingsAt visits the wanted narrowings of the table's place.
func (e *encoder) narrowingsAt(l *line, table *completions, isWanted choice, visit func(*line, narrowing)) {
	n := narrowing{place: table.place}
	// Ascending order fills in the subsets of a set of places before the set.
	for given := range placeSet(1) << len(l.cells) {
		if given.has(n.place) || !isWanted(l, given, n.place) {
			continue
		}
		e.Poll()
		places := given.places()
		for _, partial := range table.fill(l.primes, given) {
			prime, expected := l.primes[partial.example], e.domains[l.cells[n.place]]
			for _, other := range places {
				expected &= table.digits[partial.index-table.term(prime, other)]
			}
			n.left = table.digits[partial.index]
			if n.lost = expected &^ n.left; n.lost == 0 {
				continue
			}
			n.premises = n.premises[:0]
			for _, other := range places {
				n.premises = append(n.premises, -e.holds[l.cells[other]][prime[other]])
			}
			visit(l, n)
		}
	}
}
