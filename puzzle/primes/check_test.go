package primes

import (
	"math/big"
	"testing"
)

func TestIsPrimeAgreesWithPackageBig(t *testing.T) {
	for n := int64(10_000); n < 100_000; n++ {
		if isPrime(uint32(n)) != big.NewInt(n).ProbablyPrime(0) {
			t.Errorf("%d is misjudged", n)
		}
	}
}
