package jigsaw

import (
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

const fieldsPerPiece = 5

// Parse reads a board of up to 1,024 pieces in either of two layouts.
//
// The contest layout is "ROWS COLUMNS", then a number and four edges for each
// piece. The benchmark layout has four colour numbers a line, after
// "COLUMNS ROWS", a lone "0" or no header.
func Parse(input string, options Options) (*Puzzle, error) {
	lines, err := text.Lines(input)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, errors.New("the input is empty: expected a board size and pieces")
	}
	given, err := options.board()
	if err != nil {
		return nil, err
	}
	read, lettered := readContest, !isBenchmark(lines)
	if !lettered {
		read = readBenchmark
	}
	board, pieces, err := read(lines, given)
	if err != nil {
		return nil, err
	}
	return newPuzzle(board, pieces, lettered, options.UpToRotation), nil
}

// isBenchmark goes by the majority, so that one bad line is reported as such.
func isBenchmark(lines []text.Line) bool {
	votes := 0
	for _, line := range lines {
		fields := line.Fields()
		switch {
		case len(fields) == 4 && !slices.ContainsFunc(fields, func(f text.Field) bool { return !f.IsNumber() }):
			votes++
		case len(fields) >= 4:
			votes--
		}
	}
	return votes > 0
}

func readContest(lines []text.Line, given grid.Grid) (grid.Grid, []Piece, error) {
	fields := text.Fields(lines)
	if len(fields) < 2 || !fields[0].IsNumber() || len(lines[0].Fields()) == fieldsPerPiece {
		return grid.Grid{}, nil, text.Errorf(lines[0].Number,
			`expected the size "ROWS COLUMNS", not %s; a title must start with #`, text.Quote(lines[0].Text))
	}
	board, err := readSize(fields[0], fields[1], given)
	if err != nil {
		return board, nil, err
	}
	pieces, err := readNumberedPieces(fields[2:], board)
	if err != nil {
		return board, nil, blameShortLine(lines, err)
	}
	if len(pieces) < int(board.Cells()) {
		return board, nil, missingPieces(lines, board, len(pieces))
	}
	return board, pieces, checkBorderSpelling(pieces, fields[2:])
}

func readNumberedPieces(fields []text.Field, board grid.Grid) ([]Piece, error) {
	var pieces []Piece
	firstLine := map[int]int{}
	for group := range slices.Chunk(fields, fieldsPerPiece) {
		line := group[0].Line
		if len(pieces) == int(board.Cells()) {
			return nil, surplusPiece(line, board)
		}
		if len(group) < fieldsPerPiece {
			return nil, text.Errorf(line, "a piece needs a number and four edges")
		}
		piece, err := parsePiece(group, true)
		if err != nil {
			return nil, err
		}
		if earlier, repeated := firstLine[piece.Number]; repeated {
			return nil, text.Errorf(line, "piece number %d is repeated from line %d", piece.Number, earlier)
		}
		firstLine[piece.Number] = line
		pieces = append(pieces, piece)
	}
	return pieces, nil
}

// blameShortLine finds the cause of a fault that shows only later: a line with
// too few or too many fields puts all that follows out of step.
func blameShortLine(lines []text.Line, err error) error {
	var fault *puzzle.ParseError
	if !errors.As(err, &fault) {
		return err
	}
	for _, line := range lines[1:] {
		if n := len(line.Fields()); line.Number <= fault.Line && n > 1 && n%fieldsPerPiece != 0 {
			return text.Errorf(line.Number, "a piece needs a number and four edges, but this line has %d fields", n)
		}
	}
	return err
}

func parsePiece(fields []text.Field, lettered bool) (piece Piece, err error) {
	if piece.Number, err = fields[0].Number("a piece number"); err != nil {
		return piece, err
	}
	piece.Face, err = parseFace(fields[1:], lettered)
	return piece, err
}

func parseFace(fields []text.Field, lettered bool) (face Face, err error) {
	for side, field := range fields {
		switch lower := field.Text[0] | ('a' - 'A'); {
		case !lettered:
			colour, err := field.Number("a colour")
			if err != nil {
				return face, err
			}
			face[side] = Edge(colour)
		case field.Text == "0":
		case len(field.Text) == 1 && lower >= 'a' && lower <= 'z':
			face[side] = Edge(lower-'a') + 1
		default:
			return face, field.Errorf("an edge must be a letter a-z or 0, not %s", text.Quote(field.Text))
		}
	}
	return face, nil
}

func checkBorderSpelling(pieces []Piece, fields []text.Field) error {
	shows := func(e Edge) int {
		return slices.IndexFunc(pieces, func(p Piece) bool { return slices.Contains(p.Face[:], e) })
	}
	if first := shows('o' - 'a' + 1); first >= 0 && shows(Border) < 0 {
		return text.Errorf(fields[first*fieldsPerPiece].Line, "no edge is 0: the border is the digit zero, not the letter O")
	}
	return nil
}

func readSize(rows, cols text.Field, given grid.Grid) (board grid.Grid, err error) {
	if board.Rows, err = rows.Number("the number of rows"); err != nil {
		return board, err
	}
	if board.Cols, err = cols.Number("the number of columns"); err != nil {
		return board, err
	}
	if err := board.Check(); err != nil {
		return board, text.Errorf(rows.Line, "%v", err)
	}
	if given != (grid.Grid{}) && given != board {
		return board, text.Errorf(rows.Line, "the board is %v, but the size given is %v", board, given)
	}
	return board, nil
}

func surplusPiece(line int, board grid.Grid) error {
	return text.Errorf(line, "surplus piece: a %v board takes only %d", board, board.Cells())
}

func missingPieces(lines []text.Line, board grid.Grid, found int) error {
	return text.Errorf(lines[len(lines)-1].Number,
		"pieces are missing: a %v board needs %d, but the input ends after %d", board, board.Cells(), found)
}
