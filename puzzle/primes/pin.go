package primes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Pin requires a certain digit in a certain cell.
type Pin struct {
	// Row and Col give the cell, counting from 1 at the top left.
	Row, Col int
	// Digit is the digit that the cell must hold.
	Digit Digit
}

// ParsePin reads a pin such as r2c3=5, which puts the digit 5 in row 2 and column 3.
func ParsePin(s string) (pin Pin, err error) {
	typed := strings.ToLower(strings.Join(strings.Fields(s), ""))
	if _, err := fmt.Sscanf(typed, "r%dc%d=%d", &pin.Row, &pin.Col, &pin.Digit); err != nil || pin.String() != typed || pin.Digit > 9 {
		return Pin{}, fmt.Errorf("a pin is a cell and one digit, as in r3c3=5, not %s", text.Quote(s))
	}
	return pin, nil
}

// String is the inverse of ParsePin.
func (pin Pin) String() string { return fmt.Sprintf("r%dc%d=%d", pin.Row, pin.Col, pin.Digit) }

// WithPins returns the puzzle with these pins in place of its own. Pins that contradict each other
// are not an error; the puzzle then has no square.
func (p Puzzle) WithPins(pins ...Pin) (Puzzle, error) {
	p.pins = ""
	for i, pin := range pins {
		switch n := p.Side(); {
		case pin.Row < 1 || pin.Row > n || pin.Col < 1 || pin.Col > n || n > MaxSize:
			return Puzzle{}, fmt.Errorf("the pin %v lies outside a %dx%[2]d square; rows and columns count from 1", pin, n)
		case pin.Digit > 9:
			return Puzzle{}, fmt.Errorf("the pin %v needs a digit from 0 to 9", pin)
		case !slices.Contains(pins[:i], pin):
			p.pins += string([]byte{byte(pin.Row), byte(pin.Col), byte(pin.Digit)})
		}
	}
	return p, nil
}

// Pins returns the pins in the order given.
func (p Puzzle) Pins() (pins []Pin) {
	for bytes := range slices.Chunk([]byte(p.pins), 3) {
		pins = append(pins, Pin{int(bytes[0]), int(bytes[1]), Digit(bytes[2])})
	}
	return pins
}

// Givens returns all the digits that are given: the corner, unless it is AnyCorner, and then the
// pins.
func (p Puzzle) Givens() []Pin {
	if p.Corner == AnyCorner {
		return p.Pins()
	}
	return append([]Pin{{1, 1, p.Corner}}, p.Pins()...)
}

// CellOf returns the cell that a pin names.
func (p Puzzle) CellOf(pin Pin) Cell { return Cell((pin.Row-1)*p.Side() + pin.Col - 1) }
