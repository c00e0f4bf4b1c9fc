// Package primes defines prime squares: grids of digits in which every row, column and diagonal is
// a prime. In the original problem, from the 1994 International Olympiad in Informatics, the square
// is 5×5, and the input gives the digit sum that every prime must have and the top left digit. One
// solution of "11 1" is:
//
//	11351
//	14033
//	30323
//	53201
//	13313
//
// [Parse] reads a [Puzzle], which can also be written as a struct literal. A solution is a
// [Square], which [Puzzle.Check] verifies. To find squares, use package solve.
//
// The wording of errors and of [Puzzle.Obstacle] may change between releases.
package primes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"
)

// A Digit is 0 to 9.
type Digit uint8

// A Cell is a position in the square, counted row by row from 0.
type Cell int

// A Square is a solution. It holds the digit of each cell, row by row.
type Square []Digit

// A Prime holds its digits, the most significant first.
type Prime []Digit

// A Line lists the cells of a row, a column or a diagonal in reading order.
type Line []Cell

// MinSize and MaxSize bound the number of rows of a square. DefaultSize applies if Puzzle.Size is
// zero.
const (
	MinSize, MaxSize = 2, 7
	DefaultSize      = 5
)

// AnySum and AnyCorner leave a puzzle's sum or corner open. With AnySum, the lines may have
// different sums.
const (
	AnySum          = -1
	AnyCorner Digit = math.MaxUint8
)

// A Puzzle asks for every square with a digit sum and a top left digit.
type Puzzle struct {
	// Sum is the digit sum of every line, or AnySum.
	Sum int
	// Corner is the top left digit, or AnyCorner.
	Corner Digit
	// Size is the number of rows and of columns. Zero means DefaultSize.
	Size int
	// Reversible demands that every line is prime backwards too.
	Reversible bool
	// Distinct demands that each prime is used only once. With Reversible, a prime and its reverse
	// count as the same, and no line may be a palindrome.
	Distinct bool

	// pins holds three bytes for each pin: row, column and digit. A slice would make puzzles
	// incomparable.
	pins string
}

// Side returns the number of rows, and of columns.
func (p Puzzle) Side() int { return cmp.Or(p.Size, DefaultSize) }

// Cells returns the number of cells.
func (p Puzzle) Cells() Cell { return Cell(p.Side() * p.Side()) }

// Validate returns an error if the size is out of range or a pin lies outside the square.
func (p Puzzle) Validate() error {
	if p.Side() < MinSize || p.Side() > MaxSize {
		return fmt.Errorf("the side of a square must be from %d to %d, not %d", MinSize, MaxSize, p.Size)
	}
	_, err := p.WithPins(p.Pins()...)
	return err
}

// Lines returns the rows, the columns, the diagonal from the top left and the diagonal from the
// bottom left, or nil for an invalid size. Both diagonals read from left to right. The caller must
// not change them.
func (p Puzzle) Lines() []Line { return linesBySide()[p.Side()] }

var linesBySide = sync.OnceValue(func() map[int][]Line {
	bySide := map[int][]Line{}
	for n := Cell(MinSize); n <= MaxSize; n++ {
		lines := slices.Collect(slices.Chunk(make(Line, (2*n+2)*n), int(n)))
		for i := range n {
			for j := range n {
				lines[i][j] = n*i + j
				lines[n+i][j] = n*j + i
			}
			lines[2*n][i] = n*i + i
			lines[2*n+1][i] = n*(n-1-i) + i
		}
		bySide[int(n)] = lines
	}
	return bySide
})

// LineName names a line by its index in Lines, as in "row 2".
func (p Puzzle) LineName(i int) string {
	switch n := p.Side(); {
	case i < n:
		return fmt.Sprintf("row %d", i+1)
	case i < 2*n:
		return fmt.Sprintf("column %d", i-n+1)
	case i == 2*n:
		return "the falling diagonal"
	}
	return "the rising diagonal"
}

// CellName spells a cell as people do: r1c1 is at the top left.
func (p Puzzle) CellName(c Cell) string {
	return fmt.Sprintf("r%dc%d", int(c)/p.Side()+1, int(c)%p.Side()+1)
}

// String returns the square with a line for each row.
func (s Square) String() string {
	side := int(math.Sqrt(float64(len(s))))
	out := make([]byte, 0, len(s)+side)
	for cell, digit := range s {
		if cell > 0 && cell%side == 0 {
			out = append(out, '\n')
		}
		out = append(out, '0'+byte(digit))
	}
	return string(out)
}

// String returns the digits.
func (p Prime) String() string {
	out := make([]byte, len(p))
	for i, digit := range p {
		out[i] = '0' + byte(digit)
	}
	return string(out)
}
