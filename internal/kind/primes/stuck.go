package primes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A demand is one thing that the digit of an empty cell must suit. It is a line, a rule on single cells, or that lines differ.
type demand struct {
	words string

	line    primes.Line
	fitting []primes.Prime

	allows func(primes.Cell, primes.Digit) bool

	isDistinct bool
}

// Stuck names demands that leave the cell no digit, of which none can be dropped.
func (p positions) Stuck(at kind.Position, place kind.Place) kind.Clash {
	cell := primes.Cell(place)
	needed, _ := minimal.Subset(p.demandsOn(at, cell), func(some []demand) (bool, error) { // this test has no errors
		for digit := range primes.Digit(10) {
			if p.suits(at, cell, digit, some) {
				return false, nil
			}
		}
		return true, nil
	})
	clash := kind.Clash{Places: []kind.Place{place}}
	var lines, rules []string
	for _, d := range needed {
		if d.line == nil {
			rules = append(rules, d.words)
		} else {
			lines, clash.Places = append(lines, d.words), append(clash.Places, kind.Convert[kind.Place](d.line)...)
		}
	}
	clash.Text = fmt.Sprintf("No digit in %s suits %s", p.puzzle.CellName(cell), cmp.Or(text.List(lines, "and"), "it"))
	if rules != nil {
		clash.Text += ", given that " + strings.Join(rules, ", and ")
	}
	clash.Text += "."
	return clash
}

// demandsOn lists the lines last, so that they are the last to be dropped.
func (p positions) demandsOn(at kind.Position, cell primes.Cell) (demands []demand) {
	square := p.puzzle
	ends := "the bottom row and the last column have only 1, 3, 7 and 9"
	if square.Reversible {
		ends = "the rim has only 1, 3, 7 and 9"
	}
	demands = append(demands,
		demand{words: "the top row and the first column have no 0", allows: func(c primes.Cell, d primes.Digit) bool { return d != 0 || !square.Starts(c) }},
		demand{words: ends, allows: func(c primes.Cell, d primes.Digit) bool { return primes.EndsAPrime(d) || !square.Ends(c) }})
	for _, given := range square.Givens() {
		demands = append(demands, demand{
			words:  fmt.Sprint(square.CellName(square.CellOf(given)), " must be ", given.Digit),
			allows: func(c primes.Cell, d primes.Digit) bool { return d == given.Digit || c != square.CellOf(given) },
		})
	}
	demands = append(demands, demand{words: "no two lines may be the same prime", isDistinct: true})
	for i, line := range square.Lines() {
		if filled := patternOf(line, at); slices.Contains(line, cell) {
			d := demand{words: fmt.Sprintf("%s (%s)", square.LineName(i), filled), line: line}
			for _, prime := range p.primes() {
				if filled.fits(prime) {
					d.fitting = append(d.fitting, prime)
				}
			}
			demands = append(demands, d)
		}
	}
	return demands
}

func (p positions) suits(at kind.Position, cell primes.Cell, digit primes.Digit, demands []demand) bool {
	isAllowed := func(c primes.Cell, d primes.Digit) bool {
		return !slices.ContainsFunc(demands, func(rule demand) bool { return rule.allows != nil && !rule.allows(c, d) })
	}
	for _, d := range demands {
		hasDigit := func(prime primes.Prime) bool {
			for place, c := range d.line {
				if c == cell && prime[place] != digit || !isAllowed(c, prime[place]) {
					return false
				}
			}
			return true
		}
		if d.line != nil && !slices.ContainsFunc(d.fitting, hasDigit) || d.isDistinct && p.hasRepeat(append(slices.Clip(at), kind.DigitAt(cell, digit))) {
			return false
		}
	}
	return isAllowed(cell, digit)
}

func (p positions) hasRepeat(at kind.Position) bool {
	var earlier []pattern
	for _, line := range p.puzzle.Lines() {
		filled := patternOf(line, at)
		if slices.ContainsFunc(earlier, func(other pattern) bool { return p.repeats(filled, other) }) {
			return true
		}
		earlier = append(earlier, filled)
	}
	return false
}
