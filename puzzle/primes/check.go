package primes

import (
	"fmt"
	"sync"
)

// Check returns an error that names the first rule that s breaks.
func (p Puzzle) Check(s Square) error {
	if s[0] != p.Corner {
		return fmt.Errorf("the corner digit is %d, not %d", s[0], p.Corner)
	}
	for i, line := range Lines() {
		number, sum := uint32(0), 0
		for _, cell := range line {
			if s[cell] > 9 {
				return fmt.Errorf("%s holds %d, which is not a digit", LineName(i), s[cell])
			}
			number, sum = number*10+uint32(s[cell]), sum+int(s[cell])
		}
		switch {
		case number < 10_000:
			return fmt.Errorf("%s, %05d, starts with 0", LineName(i), number)
		case sum != p.Sum:
			return fmt.Errorf("%s, %d, has the digit sum %d, not %d", LineName(i), number, sum, p.Sum)
		case !isPrime(number):
			return fmt.Errorf("%s, %d, is not prime", LineName(i), number)
		}
	}
	return nil
}

// isPrime is for a number above 2. It uses trial division, so that the checker does not rely on the sieve that the solvers use.
func isPrime(n uint32) bool {
	if n%2 == 0 {
		return false
	}
	if _, isKnown := knownPrimes.Load(n); isKnown {
		return true
	}
	for divisor := uint32(3); divisor*divisor <= n; divisor += 2 {
		if n%divisor == 0 {
			return false
		}
	}
	knownPrimes.Store(n, true)
	return true
}

// knownPrimes spares most divisions, since the same lines come up in square after square.
var knownPrimes sync.Map

// LineName names a line by its index in Lines, as in "row 2".
func LineName(i int) string {
	switch {
	case i < 5:
		return fmt.Sprintf("row %d", i+1)
	case i < 10:
		return fmt.Sprintf("column %d", i-4)
	case i == 10:
		return "the falling diagonal"
	}
	return "the rising diagonal"
}
