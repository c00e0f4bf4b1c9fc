package primes

import (
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// ScanAnswer reads someone's answer, which lists squares in any order, and checks that each is
// right and that none is repeated. It does not judge whether any is missing, and for the answer
// NONE it returns no squares. It stops at the first error, which is a *puzzle.ParseError unless
// reading failed.
func (p Puzzle) ScanAnswer(answer io.Reader) ([]Square, error) {
	r := answerReader{puzzle: p, firstLine: map[string]int{}}
	form := scan.Form{Denial: "NONE", Sample: fmt.Sprintf("%d lines of %[1]d digits for each square", p.Side())}
	if _, err := scan.Answer(answer, form, r.row); err != nil {
		return nil, err
	}
	if len(r.digits) > 0 {
		return nil, scan.Errorf(r.start, "the square that starts here has only %s", text.Count(len(r.digits)/p.Side(), "row"))
	}
	return r.squares, nil
}

type answerReader struct {
	puzzle    Puzzle
	squares   []Square
	firstLine map[string]int
	digits    []Digit // digits holds the square that is being read.
	start     int     // start is the number of that square's first line.
}

func (r *answerReader) row(line scan.Line) error {
	row := scan.Field{Text: line.Joined()}
	if len(row.Text) != r.puzzle.Side() || !row.IsNumber() {
		return scan.Unreadable{Cause: fmt.Sprintf("expected a row of %d digits", r.puzzle.Side())}
	}
	if len(r.digits) == 0 {
		r.start = line.Number
	}
	for _, char := range row.Text {
		r.digits = append(r.digits, Digit(char-'0'))
	}
	if len(r.digits) < int(r.puzzle.Cells()) {
		return nil
	}
	square := Square(r.digits)
	if err := r.puzzle.Check(square); err != nil {
		return scan.Errorf(r.start, "in the square that starts here, %v", err)
	}
	if earlier, repeated := r.firstLine[string(square)]; repeated {
		return scan.Errorf(r.start, "this square repeats the one on line %d", earlier)
	}
	r.firstLine[string(square)], r.squares, r.digits = r.start, append(r.squares, square), nil
	return nil
}
