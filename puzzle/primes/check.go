package primes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/text"
)

// Check returns an error that names the first rule that s breaks.
func (p Puzzle) Check(s Square) error {
	if s[0] != p.Corner {
		return fmt.Errorf("the corner digit is %d, not %d", s[0], p.Corner)
	}
	for i, line := range Lines() {
		number, sum := uint32(0), 0
		for _, cell := range line {
			if s[cell] > 9 {
				return fmt.Errorf("%s holds %d, which is not a digit", lineName(i), s[cell])
			}
			number, sum = number*10+uint32(s[cell]), sum+int(s[cell])
		}
		switch {
		case number < 10_000:
			return fmt.Errorf("%s, %05d, starts with 0", lineName(i), number)
		case sum != p.Sum:
			return fmt.Errorf("%s, %d, has the digit sum %d, not %d", lineName(i), number, sum, p.Sum)
		case !isPrime(number):
			return fmt.Errorf("%s, %d, is not prime", lineName(i), number)
		}
	}
	return nil
}

// isPrime tests a number above 3 by trial division, so that the checker does
// not rely on the sieve that the solvers use.
func isPrime(n uint32) bool {
	for d := uint32(5); d*d <= n; d += 6 {
		if n%d == 0 || n%(d+2) == 0 {
			return false
		}
	}
	return n%2 != 0 && n%3 != 0
}

func lineName(i int) string {
	switch {
	case i < 5:
		return fmt.Sprintf("row %d", i+1)
	case i < 10:
		return fmt.Sprintf("column %d", i-4)
	case i == 10:
		return "the falling diagonal"
	}
	return "the rising diagonal"
}

// ReadAnswer reads squares in any order and checks that each is right and none
// is repeated. It does not judge whether any is missing: for the answer NONE it
// returns none.
func (p Puzzle) ReadAnswer(answer string) ([]Square, error) {
	lines, err := text.AllLines(answer)
	switch {
	case err != nil:
		return nil, err
	case len(lines) == 0:
		return nil, errors.New("the answer is empty")
	case lines[0].Is("NONE"):
		return nil, text.NothingAfter(lines, 1, "NONE")
	}
	var squares []Square
	firstLine := map[Square]int{}
	for rows := range slices.Chunk(lines, 5) {
		square, err := readSquare(rows)
		if err != nil {
			return nil, err
		}
		start := rows[0].Number
		if err := p.Check(square); err != nil {
			return nil, text.Errorf(start, "in the square that starts here, %v", err)
		}
		if earlier, repeated := firstLine[square]; repeated {
			return nil, text.Errorf(start, "this square is repeated from line %d", earlier)
		}
		firstLine[square] = start
		squares = append(squares, square)
	}
	return squares, nil
}

func readSquare(rows []text.Line) (square Square, err error) {
	for r, row := range rows {
		digits := text.Field{Text: strings.Join(strings.Fields(row.Text), "")}
		if len(digits.Text) != 5 || !digits.IsNumber() {
			return square, text.Errorf(row.Number, "expected a row of five digits, not %s", text.Quote(row.Text))
		}
		for c := range 5 {
			square[5*r+c] = Digit(digits.Text[c] - '0')
		}
	}
	if len(rows) < 5 {
		return square, text.Errorf(rows[0].Number, "the square that starts here has only %s", text.Count(len(rows), "row"))
	}
	return square, nil
}
