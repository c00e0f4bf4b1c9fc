// Package primes defines the prime squares of IOI 1994: 5×5 digits whose rows,
// columns and diagonals are five-digit primes with one digit sum.
//
// The wording of errors and obstacles may change between releases.
package primes

import (
	"errors"
	"fmt"
	"math"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Digit is 0 to 9.
type Digit uint8

// A Cell is a position in the square, counted row by row from 0.
type Cell int

// A Square holds a digit for each cell.
type Square [25]Digit

// A Prime holds five digits, the most significant first.
type Prime [5]Digit

// A Line lists five cells in reading order.
type Line [5]Cell

// Lines returns the five rows, the five columns, the falling diagonal and the
// rising one. Both diagonals read from left to right.
func Lines() (lines [12]Line) {
	for i := range Cell(5) {
		for j := range Cell(5) {
			lines[i][j] = 5*i + j
			lines[5+i][j] = 5*j + i
		}
		lines[10][i] = 6 * i
		lines[11][i] = 20 - 4*i
	}
	return lines
}

// String returns the square as five lines.
func (s Square) String() string {
	out := make([]byte, 0, 30)
	for cell, digit := range s {
		if cell > 0 && cell%5 == 0 {
			out = append(out, '\n')
		}
		out = append(out, '0'+byte(digit))
	}
	return string(out)
}

// A Puzzle asks for every square with a digit sum and a top left digit.
type Puzzle struct {
	Sum    int
	Corner Digit
}

// String returns the puzzle as text that Parse reads.
func (p Puzzle) String() string { return fmt.Sprintf("%d %d", p.Sum, p.Corner) }

// Parse reads a digit sum and a corner digit, on one line or two.
func Parse(input string) (Puzzle, error) {
	lines, err := scan.Lines(input)
	if err != nil {
		return Puzzle{}, err
	}
	fields := scan.Fields(lines)
	if len(fields) == 0 {
		return Puzzle{}, errors.New("the input is empty: expected a digit sum and a corner digit")
	}
	sum, err := fields[0].Number("the digit sum")
	if err != nil && !fields[0].IsNumber() {
		return Puzzle{}, err
	} else if err != nil {
		sum = math.MaxInt // as unreachable as the number itself
	}
	if len(fields) == 1 {
		return Puzzle{}, scan.Errorf(fields[0].Line, "the corner digit is missing after the digit sum")
	}
	corner, err := fields[1].Number("the corner digit")
	switch {
	case err != nil:
		return Puzzle{}, err
	case corner > 9:
		return Puzzle{}, fields[1].Errorf("the corner digit must be 0 to 9, not %d", corner)
	case len(fields) > 2:
		return Puzzle{}, note.New("%w", fields[2].Errorf("unexpected %s after the corner digit; several puzzles make a batch", text.Quote(fields[2].Text))).
			Advise("use %v", note.Set("batch"))
	}
	return Puzzle{sum, Digit(corner)}, nil
}

// Obstacle returns a reason why counting alone rules out every square, or "".
func (p Puzzle) Obstacle() string {
	switch {
	case p.Corner == 0:
		return "the corner digit is 0, and no five-digit prime starts with 0"
	case p.Corner > 9:
		return "the corner is not a digit"
	case p.Sum > 45:
		return "five digits add up to at most 45"
	case p.Sum%3 == 0:
		return fmt.Sprintf("the digit sum %d is divisible by 3, and so is every number that has it", p.Sum)
	case p.Sum < int(p.Corner)+4:
		return fmt.Sprintf("the top row starts five primes, so it has no 0 and adds up to at least %d", p.Corner+4)
	}
	return ""
}

// Primes returns the five-digit primes that have the digit sum, ascending.
func (p Puzzle) Primes() []Prime {
	const limit = 100_000
	var composite [limit/2/8 + 1]uint8 // a bit for each odd number
	isComposite := func(n int) bool { return composite[n/16]>>(n/2%8)&1 != 0 }
	for n := 3; n*n < limit; n += 2 {
		if !isComposite(n) {
			for half := n * n / 2; half < limit/2; half += n {
				composite[half/8] |= 1 << (half % 8)
			}
		}
	}
	var found []Prime
	for head := 1000; head < limit/10; head++ {
		a, b, c, d := head/1000, head/100%10, head/10%10, head%10
		last := p.Sum - a - b - c - d
		if last > 0 && last <= 9 && last%2 == 1 && !isComposite(head*10+last) {
			found = append(found, Prime{Digit(a), Digit(b), Digit(c), Digit(d), Digit(last)})
		}
	}
	return found
}
