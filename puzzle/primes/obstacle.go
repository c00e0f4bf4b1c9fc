package primes

import (
	"cmp"
	"fmt"
)

// Obstacle looks for a simple argument that shows that the puzzle has no square, such as a digit
// sum that is divisible by 3. It returns the argument in words, or "" if it finds none.
func (p Puzzle) Obstacle() string {
	switch {
	case p.Corner == 0:
		return "the corner digit is 0, and no prime starts with 0"
	case p.Corner > 9 && p.Corner != AnyCorner:
		return "the corner must be a digit from 0 to 9"
	}
	return cmp.Or(p.sumObstacle(), p.pinObstacle())
}

func (p Puzzle) sumObstacle() string {
	n, minSum := p.Side(), p.Side()
	if p.Corner != AnyCorner {
		minSum += int(p.Corner) - 1
	}
	switch {
	case p.Sum == AnySum:
	case p.Sum > 9*n:
		return fmt.Sprintf("%d digits add up to at most %d", n, 9*n)
	case p.Sum%3 == 0:
		return fmt.Sprintf("the digit sum %d is divisible by 3, and so is every number with that digit sum", p.Sum)
	case p.Sum < minSum:
		return fmt.Sprintf("the top row holds the first digits of %d primes, so it has no 0 and adds up to at least %d", n, minSum)
	case p.Sum%2 != n%2:
		return fmt.Sprintf("the bottom row holds the last digits of %d primes, so all its digits are odd and its sum is %s",
			n, [2]string{"even", "odd"}[n%2])
	}
	return ""
}

func (p Puzzle) pinObstacle() string {
	givens := p.Givens()
	for i, pin := range givens {
		switch cell := p.CellOf(pin); {
		case p.Starts(cell) && pin.Digit == 0:
			return fmt.Sprintf("%s is the first digit of a prime, so it cannot be 0", p.CellName(cell))
		case p.Ends(cell) && !EndsAPrime(pin.Digit):
			return fmt.Sprintf("%s is the last digit of a prime, so it must be 1, 3, 7 or 9, not %d", p.CellName(cell), pin.Digit)
		}
		for _, other := range givens[:i] {
			if p.CellOf(other) == p.CellOf(pin) && other.Digit != pin.Digit {
				return fmt.Sprintf("%s is given as both %d and %d", p.CellName(p.CellOf(pin)), other.Digit, pin.Digit)
			}
		}
	}
	return ""
}

// Starts reports whether a cell is the first of some line.
func (p Puzzle) Starts(c Cell) bool { return int(c) < p.Side() || int(c)%p.Side() == 0 }

// Ends reports whether a cell holds the last digit of some line. With Reversible, that includes the
// lines read backwards.
func (p Puzzle) Ends(c Cell) bool {
	n := p.Side()
	return int(c)/n == n-1 || int(c)%n == n-1 || p.Reversible && p.Starts(c)
}

// EndsAPrime reports whether a prime of two or more digits can end in d.
func EndsAPrime(d Digit) bool { return d%2 == 1 && d != 5 }
