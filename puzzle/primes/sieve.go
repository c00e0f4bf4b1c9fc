package primes

import (
	"math"
	"slices"
)

// Primes returns, in ascending order, the primes that can fill a line. They have the right number
// of digits and the right digit sum, and obey Reversible and Distinct.
func (p Puzzle) Primes() []Prime {
	n := p.Side()
	limit := int(math.Pow10(n))
	isComposite := sieve(limit)
	var digits []Digit
	head := make([]Digit, n-1) // head holds all digits but the last, and counts up like an odometer.
	head[0] = 1
	for tens, sum := limit/100, 1; tens < limit/10; tens++ {
		for _, last := range [...]int{1, 3, 7, 9} {
			if number := 10*tens + last; (p.Sum == AnySum || p.Sum == sum+last) && !isComposite[number/2] {
				if back := reversed(number); !p.Reversible || back%2 == 1 && !isComposite[back/2] && (!p.Distinct || back != number) {
					digits = append(append(digits, head...), Digit(last))
				}
			}
		}
		place := len(head) - 1
		for ; place > 0 && head[place] == 9; place-- {
			head[place], sum = 0, sum-9
		}
		head[place], sum = head[place]+1, sum+1
	}
	return slices.Collect(slices.Chunk(Prime(digits), n))
}

// sieve is the sieve of Eratosthenes for the odd numbers below the limit. The entry for n is at
// n/2.
func sieve(limit int) (isComposite []bool) {
	isComposite = make([]bool, limit/2)
	for n := 3; n*n < limit; n += 2 {
		if !isComposite[n/2] {
			for half := n * n / 2; half < len(isComposite); half += n {
				isComposite[half] = true
			}
		}
	}
	return isComposite
}

func reversed(n int) (back int) {
	for ; n > 0; n /= 10 {
		back = 10*back + n%10
	}
	return back
}
