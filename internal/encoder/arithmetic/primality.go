package arithmetic

import (
	"math/big"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/encoder/gadget"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// largestPrime is the limit that the parser puts on the argument of prime.
const largestPrime = 100_000_000

// requirePrime notes x as a sum of few unknowns, whose values can be listed.
func (a *algebra) requirePrime(x *polynomial) {
	size := a.extent(x)
	isSmall := size.Cmp(big.NewInt(largestPrime)) <= 0
	if !isSmall {
		size.SetInt64(largestPrime)
	}
	if !isSmall || len(x.products) > 0 || len(heaviestFirst(x)) > len(size.Text(int(a.base.Int64()))) {
		digits := a.helperWithin("a prime", size)
		a.require(digits, alphametic.Equal, x)
		x = digits
	}
	a.primes = append(a.primes, x)
}

// A primeTable says of each start of a number which last digits make it prime.
type primeTable struct {
	*encoder
	value     *polynomial
	order     []int // its unknowns, the lightest last
	composite []bool
	clause    []cnf.Lit
	endings   uint64 // by index: the last digits that some prime has
}

func (e *encoder) numbersArePrime() {
	e.Begin("a prime's first digits imply its last")
	for _, x := range e.primes {
		t := primeTable{encoder: e, value: x, order: heaviestFirst(x)}
		e.Afford(t.starts())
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

func (t *primeTable) starts() int {
	starts, distinct := 1, 0
	for _, l := range t.order[:max(0, len(t.order)-1)] {
		choices := len(t.letters[l].values)
		if !t.letters[l].isFree {
			choices, distinct = min(choices, t.base-distinct), distinct+1
		}
		starts = min(starts*choices, gadget.MaxClauses+1)
	}
	return starts
}

// sieve marks the odd composites, each at half its value.
func (t *primeTable) sieve(most int64) {
	t.composite = make([]bool, most/2+1)
	for n := int64(3); n*n <= most; n += 2 {
		t.Poll()
		for half := n * n / 2; !t.composite[n/2] && half <= most/2; half += n {
			t.composite[half] = true
		}
	}
}

func (t *primeTable) isPrime(n int64) bool {
	return n == 2 || n > 2 && n%2 == 1 && n/2 < int64(len(t.composite)) && !t.composite[n/2]
}

// extend leaves out the starts in which two letters have the same digit.
func (t *primeTable) extend(depth int, sum int64, taken uint64) {
	letter, weight := t.letters[t.order[depth]], t.value.weights[t.order[depth]].Int64()
	start, isLast := len(t.clause), depth == len(t.order)-1
	for i, digit := range letter.values {
		bit := uint64(1) << digit
		if letter.isFree {
			bit = 0
		}
		switch next := sum + weight*int64(digit); {
		case taken&bit != 0:
		case !isLast:
			t.clause = append(t.clause[:start], -letter.lits[i])
			t.extend(depth+1, next, taken|bit)
		case t.isPrime(next):
			t.clause, t.endings = append(t.clause, letter.lits[i]), t.endings|1<<i
		}
	}
	if isLast {
		t.Clause(t.clause...)
	}
}
