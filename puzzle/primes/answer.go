package primes

import (
	"io"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// ScanAnswer reads squares in any order and checks that each is right and none is repeated.
// It does not judge whether any is missing: for the answer NONE it returns none. It stops at
// the first fault, which is a *puzzle.ParseError unless reading failed.
func (p Puzzle) ScanAnswer(answer io.Reader) ([]Square, error) {
	r := answerReader{puzzle: p, firstLine: map[Square]int{}}
	form := scan.Form{Denial: "NONE", Sample: "five lines of five digits for each square"}
	if _, err := scan.Answer(answer, form, r.row); err != nil {
		return nil, err
	}
	if len(r.digits) > 0 {
		return nil, scan.Errorf(r.start, "the square that starts here has only %s", text.Count(len(r.digits)/5, "row"))
	}
	return r.squares, nil
}

type answerReader struct {
	puzzle    Puzzle
	squares   []Square
	firstLine map[Square]int
	digits    []Digit // of the square being read
	start     int     // its first line
}

func (r *answerReader) row(line scan.Line) error {
	row := scan.Field{Text: line.Joined()}
	if len(row.Text) != 5 || !row.IsNumber() {
		return scan.Unreadable{Cause: "expected a row of five digits"}
	}
	if len(r.digits) == 0 {
		r.start = line.Number
	}
	for _, char := range row.Text {
		r.digits = append(r.digits, Digit(char-'0'))
	}
	if len(r.digits) < len(Square{}) {
		return nil
	}
	square := Square(r.digits)
	if err := r.puzzle.Check(square); err != nil {
		return scan.Errorf(r.start, "in the square that starts here, %v", err)
	}
	if earlier, repeated := r.firstLine[square]; repeated {
		return scan.Errorf(r.start, "this square is repeated from line %d", earlier)
	}
	r.firstLine[square], r.squares, r.digits = r.start, append(r.squares, square), nil
	return nil
}
