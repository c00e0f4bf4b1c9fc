package alphametic

import (
	"fmt"
	"math/big"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// largestPrime is the limit that the parser puts on the argument of prime.
const largestPrime = 100_000_000

// requirePrime notes x as a sum of few unknowns, whose values can be listed.
func (a *algebra) requirePrime(x *polynomial) {
	size := a.extent(x)
	isSmall := size.Cmp(big.NewInt(2*largestPrime)) <= 0 // The extent ignores that letters differ.
	if size.Cmp(big.NewInt(largestPrime)) > 0 {
		size.SetInt64(largestPrime)
	}
	if !isSmall || len(x.products) > 0 || len(heaviestFirst(x)) > len(size.Text(int(a.base.Int64()))) {
		digits := a.auxWithin("a prime", size)
		a.require(digits, alphametic.Equal, x)
		x = digits
	}
	a.primes = append(a.primes, x)
}

// A primeTable says of each start of a number which last digits make it prime.
type primeTable struct {
	*encoder
	// value is the number that must be prime.
	value *polynomial
	// order lists its unknowns, the lightest last.
	order []int
	// composite is the result of sieve.
	composite []bool
	// clause is the clause that is being built.
	clause []cnf.Lit
	// endings has a bit for the index of each last digit that some prime has.
	endings uint64

	// pairs, if set, has a variable for each two last digits, which then end the clauses.
	pairs [][]cnf.Lit
}

func (e *encoder) numbersArePrime() {
	e.Begin("a prime's first digits imply its last")
	for _, x := range e.primes {
		t := primeTable{encoder: e, value: x, order: heaviestFirst(x)}
		e.Afford(t.starts(t.planEndings()))
		t.sieve(min(e.extent(x).Int64(), largestPrime))
		if len(t.order) == 0 {
			if !t.isPrime(x.constant.Int64()) {
				e.Clause()
			}
			continue
		}
		t.extend(0, x.constant.Int64(), 0)
		for i, lit := range e.letters[t.order[len(t.order)-1]].lits {
			if t.endings>>i&1 == 0 && !e.Recipe.Minimal {
				e.Clause(-lit)
			}
		}
	}
}

// planEndings returns how many unknowns are left out of a start.
func (t *primeTable) planEndings() int {
	const maxWithoutPairs = 1_000_000
	if t.starts(1) <= maxWithoutPairs {
		return 1
	}
	tens, units := t.letters[t.order[len(t.order)-2]], t.letters[t.order[len(t.order)-1]]
	t.pairs = make([][]cnf.Lit, len(tens.lits))
	for i, ten := range tens.lits {
		subject := fmt.Sprint(tens.subject, " is ", tens.values[i], " and ", units.subject, " is")
		t.pairs[i] = t.NewVars(len(units.lits), constraint.Each(subject, units.values))
		for j, unit := range units.lits {
			t.Implies(t.pairs[i][j], ten)
			t.Implies(t.pairs[i][j], unit)
			t.Clause(-ten, -unit, t.pairs[i][j])
		}
	}
	return 2
}

func (t *primeTable) starts(ending int) int {
	starts, distinct := 1, 0
	for _, l := range t.order[:max(0, len(t.order)-ending)] {
		choices := len(t.letters[l].values)
		if !t.letters[l].isFree {
			choices, distinct = min(choices, t.base-distinct), distinct+1
		}
		starts = min(starts*choices, emit.MaxClauses+1)
	}
	return starts
}

// sieve marks the odd composites, each at half its value.
func (t *primeTable) sieve(maximum int64) {
	t.composite = make([]bool, maximum/2+1)
	for n := int64(3); n*n <= maximum; n += 2 {
		t.Poll()
		for half := n * n / 2; !t.composite[n/2] && half <= maximum/2; half += n {
			t.composite[half] = true
		}
	}
}

func (t *primeTable) isPrime(n int64) bool {
	return n == 2 || n > 2 && n%2 == 1 && n/2 < int64(len(t.composite)) && !t.composite[n/2]
}

// extend writes a clause for each start, but for those in which two letters have the same digit.
func (t *primeTable) extend(depth int, sum int64, taken uint64) {
	start, lits := len(t.clause), t.letters[t.order[depth]].lits
	switch left := len(t.order) - depth; {
	case left == 1:
		t.addEndings(lits, sum, taken)
	case left == 2 && t.pairs != nil:
		t.eachDigit(depth, sum, taken, func(i int, sum int64, taken uint64) { t.addEndings(t.pairs[i], sum, taken) })
	default:
		t.eachDigit(depth, sum, taken, func(i int, sum int64, taken uint64) {
			t.clause = append(t.clause[:start], -lits[i])
			t.extend(depth+1, sum, taken)
		})
		return
	}
	t.Clause(t.clause...)
}

func (t *primeTable) addEndings(lits []cnf.Lit, sum int64, taken uint64) {
	t.eachDigit(len(t.order)-1, sum, taken, func(i int, whole int64, _ uint64) {
		if t.isPrime(whole) {
			t.clause, t.endings = append(t.clause, lits[i]), t.endings|1<<i
		}
	})
}

func (t *primeTable) eachDigit(depth int, sum int64, taken uint64, visit func(i int, sum int64, taken uint64)) {
	letter, weight := t.letters[t.order[depth]], t.value.weights[t.order[depth]].Int64()
	for i, digit := range letter.values {
		bit := uint64(1) << digit
		if letter.isFree {
			bit = 0
		}
		if taken&bit == 0 {
			visit(i, sum+weight*int64(digit), taken|bit)
		}
	}
}
