package primes

import (
	"fmt"
	"sync"
)

// Check returns an error that names the first rule that s breaks.
func (p Puzzle) Check(s Square) error {
	if err := p.checkCells(s); err != nil {
		return err
	}
	var readings []reading
	for i, line := range p.Lines() {
		forwards, backwards, sum := reading{line: i}, reading{line: i, isBackwards: true}, 0
		for place, cell := range line {
			forwards.number = 10*forwards.number + uint32(s[cell])
			backwards.number = 10*backwards.number + uint32(s[line[len(line)-1-place]])
			sum += int(s[cell])
		}
		switch {
		case s[line[0]] == 0:
			return fmt.Errorf("%s starts with 0", p.spell(forwards))
		case p.Sum != AnySum && sum != p.Sum:
			return fmt.Errorf("%s has the digit sum %d, not %d", p.spell(forwards), sum, p.Sum)
		case !isPrime(forwards.number):
			return fmt.Errorf("%s is not prime", p.spell(forwards))
		case p.Reversible && !isPrime(backwards.number):
			return fmt.Errorf("%s is not prime", p.spell(backwards))
		case p.Distinct && p.Reversible:
			readings = append(readings, forwards, backwards)
		case p.Distinct:
			readings = append(readings, forwards)
		}
	}
	for i, r := range readings {
		for _, earlier := range readings[:i] {
			if r.number == earlier.number {
				return fmt.Errorf("%s is the same prime as %s", p.spell(r), p.nameOf(earlier))
			}
		}
	}
	return nil
}

func (p Puzzle) checkCells(s Square) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if len(s) != int(p.Cells()) {
		return fmt.Errorf("the solution has %d digits, but the square has %d cells", len(s), p.Cells())
	}
	for cell, digit := range s {
		if digit > 9 {
			return fmt.Errorf("%s holds %d, which is not a digit", p.CellName(Cell(cell)), digit)
		}
	}
	if p.Corner != AnyCorner && s[0] != p.Corner {
		return fmt.Errorf("the corner digit is %d, not %d", s[0], p.Corner)
	}
	for _, pin := range p.Pins() {
		if cell := p.CellOf(pin); s[cell] != pin.Digit {
			return fmt.Errorf("%s holds %d, which contradicts the pin %v", p.CellName(cell), s[cell], pin)
		}
	}
	return nil
}

// A reading is the number that a line spells in one direction.
type reading struct {
	line        int
	isBackwards bool
	number      uint32
}

func (p Puzzle) nameOf(r reading) string {
	if r.isBackwards {
		return p.LineName(r.line) + " backwards"
	}
	return p.LineName(r.line)
}

func (p Puzzle) spell(r reading) string {
	return fmt.Sprintf("%s, %0*d,", p.nameOf(r), p.Side(), r.number)
}

// isPrime tests a number above 2. It uses trial division, so that the checker does not rely on the
// sieve that the solvers use.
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
