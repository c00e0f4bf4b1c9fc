package primes

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/options"
)

const anyWord = "any"

// String returns the sum and the corner as text that Parse reads. It leaves out Size, Reversible,
// Distinct and the pins.
func (p Puzzle) String() string {
	sum, corner := strconv.Itoa(p.Sum), strconv.Itoa(int(p.Corner))
	if p.Sum == AnySum {
		sum = anyWord
	}
	if p.Corner == AnyCorner {
		corner = anyWord
	}
	return sum + " " + corner
}

// Parse reads a digit sum and a corner digit, on one line or two. Either may be "any".
// An options line, such as "# satpuzzle: size=4 distinct", sets the size, the rules and the pins.
func Parse(input string) (Puzzle, error) {
	o, err := options.PrimesFromLines(input, MinSize, MaxSize)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := parseSumAndCorner(input)
	if err != nil {
		return Puzzle{}, err
	}
	p.Size, p.Reversible, p.Distinct = o.Size, o.Reversible, o.Distinct
	pins, err := options.ReadPins(o.Pins, ParsePin)
	if err != nil {
		return Puzzle{}, err
	}
	return p.WithPins(pins...)
}

func parseSumAndCorner(input string) (p Puzzle, err error) {
	lines, err := scan.Lines(input)
	if err != nil {
		return p, err
	}
	fields := scan.Fields(lines)
	if len(fields) == 0 {
		return p, errors.New("the input is empty: expected a digit sum and a corner digit")
	}
	if p.Sum, err = parseSum(fields[0]); err != nil {
		return Puzzle{}, err
	}
	if len(fields) == 1 {
		return Puzzle{}, scan.Errorf(fields[0].Line, "the corner digit is missing after the digit sum")
	}
	if p.Corner, err = parseCorner(fields[1]); err != nil {
		return Puzzle{}, err
	}
	if len(fields) > 2 {
		return Puzzle{}, note.New("%w", fields[2].Errorf("unexpected %s after the corner digit", text.Quote(fields[2].Text))).
			Advise("use %v to set the size of the square, or %v for several puzzles", note.Set("size"), note.Set("batch"))
	}
	return p, nil
}

func parseSum(field scan.Field) (int, error) {
	if strings.EqualFold(field.Text, anyWord) {
		return AnySum, nil
	}
	sum, err := field.Number(`the digit sum, unless it is "any",`)
	if err != nil && field.IsNumber() {
		return math.MaxInt, nil // Such a sum is as unreachable as the number that was typed.
	}
	return sum, err
}

func parseCorner(field scan.Field) (Digit, error) {
	if strings.EqualFold(field.Text, anyWord) {
		return AnyCorner, nil
	}
	if corner, err := field.Number(""); err == nil && corner <= 9 {
		return Digit(corner), nil
	}
	return 0, field.Errorf(`the corner digit must be 0 to 9 or "any", not %s`, text.Quote(field.Text))
}
