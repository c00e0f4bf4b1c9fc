package primes

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/source/notation"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

type positions struct {
	kind.DigitPositions
	puzzle adapter
	primes func() []primes.Prime // primes lists what a line may be.
	// plainPrimes also lists the primes that Reversible and Distinct exclude, so that Stuck can name those rules.
	plainPrimes func() []primes.Prime
}

func (p adapter) positions() kind.Positions {
	digits := kind.DigitPositions{Puzzle: Of(p.Puzzle)}
	for _, given := range p.Givens() {
		digits.Given = append(digits.Given.Without(kind.Place(p.CellOf(given))), kind.DigitAt(p.CellOf(given), given.Digit))
	}
	return positions{digits, p, sync.OnceValue(p.Primes), sync.OnceValue(primes.Puzzle{Sum: p.Sum, Size: p.Size}.Primes)}
}

func (p positions) Across() int { return p.puzzle.Side() }

func (p positions) ReadAssignment(assignment string) (kind.Assignment, error) {
	cell, digit, err := notation.ReadCell(p.puzzle.Puzzle, assignment)
	return kind.DigitAt(cell, digit), err
}

// A pattern is a line as far as it is filled in, such as 1_3__.
type pattern string

const open = '_'

func patternOf(line primes.Line, at kind.Position) pattern {
	digits := bytes.Repeat([]byte{open}, len(line))
	for place, cell := range line {
		if c, isFilled := at.At(kind.Place(cell)); isFilled {
			digits[place] = '0' + byte(c.Value)
		}
	}
	return pattern(digits)
}

func (p pattern) fits(prime primes.Prime) bool {
	for place, digit := range prime {
		if p[place] != open && p[place] != '0'+byte(digit) {
			return false
		}
	}
	return true
}

// repeats reports whether two patterns are full, and count as the same prime.
func (p positions) repeats(a, b pattern) bool {
	backwards := []byte(b)
	slices.Reverse(backwards)
	return p.puzzle.Distinct && !strings.ContainsRune(string(a), open) && (a == b || p.puzzle.Reversible && a == pattern(backwards))
}

// Clashes names the lines that no prime fits, and those that are the same.
func (p positions) Clashes(at kind.Position) (clashes []kind.Clash) {
	lines := p.puzzle.Lines()
	for i, line := range lines {
		filled := patternOf(line, at)
		if strings.Trim(string(filled), string(open)) != "" && !slices.ContainsFunc(p.primes(), filled.fits) {
			clashes = append(clashes, kind.Clash{
				Text:   fmt.Sprintf("No %s fits %s, %s.", p.puzzle.prime(), p.puzzle.LineName(i), filled),
				Places: kind.Convert[kind.Place](line),
			})
		}
		for j, earlier := range lines[:i] {
			if other := patternOf(earlier, at); p.repeats(filled, other) {
				clashes = append(clashes, kind.Clash{
					Text: fmt.Sprintf("Two lines are the same prime: %s, %s, and %s, %s.",
						p.puzzle.LineName(j), other, p.puzzle.LineName(i), filled),
					Places: kind.Convert[kind.Place](slices.Concat(earlier, line)),
				})
			}
		}
	}
	return clashes
}

func (p positions) Draw(at kind.Position, clashes []kind.Clash) *picture.Picture {
	return drawPicture(p.puzzle.Puzzle, at, clashes)
}
