package primes

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A demand is one thing that the digit of an empty cell must suit. It has one of four forms.
type demand struct {
	words string

	// A line through the cell must be one of the fitting primes.
	line    primes.Line
	fitting []primes.Prime

	// allowsDigit is a rule on single cells.
	allowsDigit func(primes.Cell, primes.Digit) bool

	// allowsPrime is a rule on whole lines.
	allowsPrime func(primes.Prime) bool

	// isDistinct is true for the rule that all lines differ.
	isDistinct bool

	// example is the format in which to cite a prime that the rule excludes, if it is a rule on primes.
	example string
}

// A deadEnd is an empty cell for which the search found no digit.
type deadEnd struct {
	positions
	ctx  context.Context
	at   kind.Position
	cell primes.Cell
}

// Stuck names a minimal set of demands that leave the cell no digit.
func (p positions) Stuck(ctx context.Context, at kind.Position, place kind.Place) (kind.Clash, error) {
	e := deadEnd{p, ctx, at, primes.Cell(place)}
	needed, err := minimal.Subset(e.demands(), func(some []demand) (bool, error) {
		_, isPossible := e.fill(some)
		return !isPossible, pace.Err(ctx)
	})
	if err != nil {
		return kind.Clash{}, err
	}
	clash := kind.Clash{Places: []kind.Place{place}}
	var lines, rules []string
	for i, d := range needed {
		switch {
		case d.line != nil:
			lines, clash.Places = append(lines, d.words), append(clash.Places, kind.Convert[kind.Place](d.line)...)
		case d.example != "":
			rules = append(rules, d.words+" "+fmt.Sprintf(d.example, e.excludedBy(d, slices.Concat(needed[:i], needed[i+1:]))))
		default:
			rules = append(rules, d.words)
		}
	}
	clash.Text = fmt.Sprintf("No digit in %s suits %s", p.puzzle.CellName(e.cell), text.List(lines, "and"))
	if lines == nil {
		clash.Text = "No digit can go in " + p.puzzle.CellName(e.cell)
	}
	if rules != nil {
		clash.Text += ", given that " + strings.Join(rules, ", and ")
	}
	clash.Text += "."
	return clash, ctx.Err()
}

// demands lists the demands in the order in which Stuck tries to drop them, so that an explanation
// prefers lines and simple rules. The rule that lines differ comes first, since the naive search
// does not check it until the square is full.
func (e deadEnd) demands() (demands []demand) {
	square := e.puzzle
	ends, distinct := "the bottom row and the last column have only 1, 3, 7 and 9", "no two lines may be the same prime"
	if square.Reversible {
		ends, distinct = "the rim has only 1, 3, 7 and 9", distinct+" in either direction"
	}
	demands = append(demands, demand{words: distinct, example: "(%s would appear twice)", isDistinct: true})
	if square.Reversible {
		demands = append(demands, demand{words: "each line must also be prime backwards", example: "(%s is not)",
			allowsPrime: e.isReversible})
	}
	if square.Reversible && square.Distinct {
		demands = append(demands, demand{words: "no line may be a palindrome", example: "(such as %s)",
			allowsPrime: func(prime primes.Prime) bool { return !slices.Equal(prime, reversed(prime)) }})
	}
	demands = append(demands,
		demand{words: "the top row and the first column have no 0",
			allowsDigit: func(c primes.Cell, d primes.Digit) bool { return d != 0 || !square.Starts(c) }},
		demand{words: ends, allowsDigit: func(c primes.Cell, d primes.Digit) bool { return primes.EndsAPrime(d) || !square.Ends(c) }})
	for _, given := range square.Givens() {
		demands = append(demands, demand{
			words:       fmt.Sprint(square.CellName(square.CellOf(given)), " must be ", given.Digit),
			allowsDigit: func(c primes.Cell, d primes.Digit) bool { return d == given.Digit || c != square.CellOf(given) },
		})
	}
	for i, line := range square.Lines() {
		if filled := patternOf(line, e.at); slices.Contains(line, e.cell) && pace.Err(e.ctx) == nil {
			d := demand{words: fmt.Sprintf("%s (%s)", square.LineName(i), filled), line: line}
			for _, prime := range e.plainPrimes() {
				if filled.fits(prime) {
					d.fitting = append(d.fitting, prime)
				}
			}
			demands = append(demands, d)
		}
	}
	return demands
}

func reversed(prime primes.Prime) primes.Prime {
	backwards := slices.Clone(prime)
	slices.Reverse(backwards)
	return backwards
}

func (e deadEnd) isReversible(prime primes.Prime) bool {
	_, isPrime := slices.BinarySearchFunc(e.plainPrimes(), reversed(prime), slices.Compare)
	return isPrime
}

// A filling is a digit for the cell, with a prime for each line among the demands.
type filling struct {
	digit primes.Digit
	lines []primes.Prime
}

// fill returns the first filling that meets the demands. It may miss one if the context ends.
func (e deadEnd) fill(demands []demand) (filling, bool) {
	lines := slices.DeleteFunc(slices.Clone(demands), func(d demand) bool { return d.line == nil })
	isDistinct := slices.ContainsFunc(demands, func(d demand) bool { return d.isDistinct })
	for digit := range primes.Digit(10) {
		if !allowsDigit(demands, e.cell, digit) || isDistinct && e.repeatedWith(digit) != "" {
			continue
		}
		f := filling{digit: digit}
		for _, line := range lines {
			prime := e.primeFor(line, digit, demands)
			if prime == nil {
				break
			}
			f.lines = append(f.lines, prime)
		}
		if len(f.lines) == len(lines) {
			return f, true
		}
	}
	return filling{}, false
}

func allowsDigit(demands []demand, cell primes.Cell, digit primes.Digit) bool {
	return !slices.ContainsFunc(demands, func(d demand) bool { return d.allowsDigit != nil && !d.allowsDigit(cell, digit) })
}

// primeFor returns the first prime of a line that has the digit in the cell and meets the demands, or nil.
func (e deadEnd) primeFor(of demand, digit primes.Digit, demands []demand) primes.Prime {
	index := slices.Index(of.line, e.cell)
	for i, prime := range of.fitting {
		if pace.Ended(e.ctx, i) {
			break
		}
		isAllowed := prime[index] == digit
		for place, cell := range of.line {
			isAllowed = isAllowed && allowsDigit(demands, cell, prime[place])
		}
		if isAllowed && !slices.ContainsFunc(demands, func(d demand) bool { return d.allowsPrime != nil && !d.allowsPrime(prime) }) {
			return prime
		}
	}
	return nil
}

// excludedBy returns a prime that the other demands would lead to, and that breaks the rule.
func (e deadEnd) excludedBy(rule demand, others []demand) string {
	f, _ := e.fill(others)
	if rule.isDistinct {
		return string(e.repeatedWith(f.digit))
	}
	for _, prime := range f.lines {
		if !rule.allowsPrime(prime) {
			return prime.String()
		}
	}
	return ""
}

// repeatedWith returns a full line that repeats another once the cell has the digit, or "".
func (e deadEnd) repeatedWith(digit primes.Digit) pattern {
	at := append(slices.Clip(e.at), kind.DigitAt(e.cell, digit))
	var earlier []pattern
	for _, line := range e.puzzle.Lines() {
		filled := patternOf(line, at)
		if slices.ContainsFunc(earlier, func(other pattern) bool { return e.repeats(filled, other) }) {
			return filled
		}
		earlier = append(earlier, filled)
	}
	return ""
}
