package jigsaw

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	named "github.com/satpuzzle/satpuzzle/internal/options"
)

// Parse reads a board of up to 1,024 pieces in one of three layouts.
//
// The contest layout is "ROWS COLUMNS", then a number and four edges for each piece. The benchmark
// layout has the four edges of a piece on each line, without a number. Its header is "COLUMNS ROWS"
// or a lone "0", or is left out. The compact layout writes each piece as four characters, such as
// 6682. There, an "@" after the nth piece pins it to the nth cell.
//
// Parse applies an options line in the text, such as "# satpuzzle: no-frame pin=5@r1c1". An option
// that is left at zero counts as not given, and one that contradicts the line is an error.
func Parse(input string, options Options) (*Puzzle, error) {
	if _, err := new(options).check(); err != nil {
		return nil, err
	}
	applied, typedPins, err := named.Jigsaw(options).WithLines(input)
	if err != nil {
		return nil, err
	}
	pins, err := named.ReadPins(typedPins, ParsePin)
	if err != nil {
		return nil, err
	}
	p, err := parseBoard(input, Options(applied))
	if err != nil {
		return nil, err
	}
	return p.WithPins(append(p.pins, pins...)...)
}

func parseBoard(input string, options Options) (*Puzzle, error) {
	lines, err := scan.Lines(input)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, errors.New("the input is empty: expected a board size and pieces")
	}
	r := &reader{Options: options}
	if r.board, err = r.check(); err != nil {
		return nil, err
	}
	for _, line := range lines {
		r.lines = append(r.lines, line.Fields())
	}
	switch crowded := r.crowdedLine(); {
	case crowded != nil:
		err = scan.Errorf(crowded[0].Line,
			"%s looks like %d pieces; put each piece on a line of its own, and the size above them if the board is not square",
			quoteLine(crowded), piecesOn(crowded))
	case r.mostLines(isFourNumbers):
		err = r.readBenchmark()
	case r.isCompact():
		err = r.readCompact()
	default:
		fresh := *r
		err = r.readContest()
		if err != nil && fresh.isFourLetters() {
			r, err = &fresh, fresh.readBenchmark()
		}
	}
	if err != nil {
		return nil, err
	}
	return r.finish()
}

// A reader parses one board. It completes its options from what it finds in the text.
type reader struct {
	Options
	lines  [][]scan.Field
	board  grid.Grid // board is zero until the size is known.
	pieces []Piece
	starts []int // starts holds the line number of each piece.
	pinned []int // pinned holds indexes into pieces.
}

// mostLines reports whether the majority of the lines that could hold a piece pass a test. A
// majority is enough, so that one bad line is reported as such and does not change the layout.
func (r *reader) mostLines(are func([]scan.Field) bool) bool {
	votes := 0
	for _, fields := range r.lines {
		if are(fields) {
			votes++
		} else if len(fields) >= 4 {
			votes--
		}
	}
	return votes > 0
}

// chooseSpelling decides by majority whether the edges are numbers or letters.
func (r *reader) chooseSpelling(edges []scan.Field, zerosAreNumbers bool) error {
	votes := 0
	for _, edge := range edges {
		if !isColourNumber(edge) {
			votes--
		} else if edge.Text != "0" {
			votes++
		}
	}
	r.Numbered = votes > 0 || votes == 0 && (zerosAreNumbers || r.BorderNumber > 0)
	if !r.Numbered && r.BorderNumber > 0 {
		return errors.New("the edges are letters, so the border must be 0 or a letter")
	}
	return nil
}

func isColourNumber(f scan.Field) bool {
	f.Text = strings.TrimLeft(f.Text, "-−")
	return f.IsNumber()
}

func (r *reader) add(number, line int, edges []scan.Field) error {
	if r.board != (grid.Grid{}) && len(r.pieces) == int(r.board.Cells()) {
		return scan.Errorf(line, "too many pieces: a %v board takes only %d", r.board, r.board.Cells())
	}
	listed, err := r.parseFace(edges)
	var face Face
	for i, side := range cmp.Or(r.Edges, clockwise) {
		face[strings.IndexRune(clockwise, side)] = listed[i]
	}
	r.pieces, r.starts = append(r.pieces, Piece{number, face}), append(r.starts, line)
	return err
}

func (o Options) parseFace(fields []scan.Field) (face Face, err error) {
	for side, field := range fields {
		if face[side], err = o.parseEdge(field); err != nil {
			return face, err
		}
	}
	return face, nil
}

func (o Options) parseEdge(field scan.Field) (Edge, error) {
	if o.Numbered {
		digits, sign := field, 1
		digits.Text = strings.TrimPrefix(strings.Replace(field.Text, "−", "-", 1), "-")
		if digits.Text != field.Text {
			sign = -1
		}
		colour, err := digits.Number("a colour")
		if err == nil && sign < 0 && !o.Opposite {
			err = note.New("%w", field.Errorf("the colour %s is negative, which is allowed only when edges match their opposites",
				field.Text)).
				Advise("use %v", note.SetTo("match", "opposite"))
		}
		return o.swapBorder(Edge(sign * colour)), err
	}
	switch char := field.Text[0]; {
	case len(field.Text) > 1:
	case unicode.ToLower(rune(char)) == o.BorderLetter:
		return Border, nil
	case char == '0' && o.BorderLetter != 0:
		return 0, field.Errorf("the border is %c, so no edge can be 0", o.BorderLetter)
	case char == '0':
		return Border, nil
	case char >= 'a' && char <= 'z':
		return Edge(char-'a') + 1, nil
	case char >= 'A' && char <= 'Z' && o.Opposite:
		return -Edge(char-'A') - 1, nil
	case char >= 'A' && char <= 'Z':
		return Edge(char-'A') + 1, nil
	}
	return 0, field.Errorf("an edge must be a letter a-z or 0, not %s", text.Quote(field.Text))
}

func (r *reader) readSize(rows, cols scan.Field) (err error) {
	var board grid.Grid
	if board.Rows, err = rows.Number("the number of rows"); err != nil {
		return err
	}
	if board.Cols, err = cols.Number("the number of columns"); err != nil {
		return err
	}
	if err := board.Check(); err != nil {
		return scan.Errorf(rows.Line, "%v", err)
	}
	if r.board != (grid.Grid{}) && r.board.Cells() != board.Cells() {
		return scan.Errorf(rows.Line, "the board is %v, but the size given is %v", board, r.board)
	}
	r.board = cmp.Or(r.board, board)
	return nil
}

func (r *reader) finish() (*Puzzle, error) {
	if len(r.pieces) < int(r.board.Cells()) {
		return nil, scan.Errorf(r.lines[len(r.lines)-1][0].Line,
			"pieces are missing: a %v board needs %d, but the input ends after %d", r.board, r.board.Cells(), len(r.pieces))
	}
	shows := func(edges ...Edge) int {
		return slices.IndexFunc(r.pieces, func(p Piece) bool {
			return slices.ContainsFunc(p.Face[:], func(e Edge) bool { return slices.Contains(edges, e) })
		})
	}
	const letterO = 'o' - 'a' + 1
	if first := shows(letterO, -letterO); first >= 0 && !r.Numbered && !r.NoFrame && shows(Border) < 0 {
		return nil, note.New("%w", scan.Errorf(r.starts[first], "no edge is 0: the border is the digit zero, not the letter O")).
			Advise("if the border really is O, use %v", note.SetTo("border", "O"))
	}
	r.Rows, r.Cols = r.board.Rows, r.board.Cols
	p, err := New(r.pieces, r.Options)
	if err != nil {
		return nil, err
	}
	var pins []Pin
	for _, i := range r.pinned {
		pins = append(pins, Pin{Number: i + 1, Row: i/p.grid.Cols + 1, Col: i%p.grid.Cols + 1})
	}
	return p.WithPins(pins...)
}

func quoteLine(fields []scan.Field) string {
	words := make([]string, len(fields))
	for i, field := range fields {
		words[i] = field.Text
	}
	return text.Quote(strings.Join(words, " "))
}
