package jigsaw

import (
	"fmt"
	"math"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/text"
)

func readBenchmark(lines []text.Line, given grid.Grid) (grid.Grid, []Piece, error) {
	board, rows, err := readBenchmarkHeader(lines, given)
	if err != nil {
		return board, nil, err
	}
	var pieces []Piece
	for i, line := range rows {
		fields := line.Fields()
		if len(fields) != 4 {
			return board, nil, text.Errorf(line.Number, "expected four colour numbers, not %s", text.Quote(line.Text))
		}
		face, err := parseFace(fields, false)
		if err != nil {
			return board, nil, err
		}
		pieces = append(pieces, Piece{i + 1, face})
	}
	if board == (grid.Grid{}) {
		if board, err = squareBoard(len(pieces)); err != nil {
			return board, nil, err
		}
	}
	switch cells := int(board.Cells()); {
	case len(pieces) > cells:
		return board, nil, surplusPiece(rows[cells].Number, board)
	case len(pieces) < cells:
		return board, nil, missingPieces(lines, board, len(pieces))
	}
	return board, pieces, nil
}

// readBenchmarkHeader returns the size, if known, and the lines of pieces.
func readBenchmarkHeader(lines []text.Line, given grid.Grid) (grid.Grid, []text.Line, error) {
	switch header := lines[0].Fields(); {
	case !header[0].IsNumber():
		return given, nil, text.Errorf(lines[0].Number,
			"expected a size or four colour numbers, not %s; a title must start with #", text.Quote(lines[0].Text))
	case len(header) == 2:
		board, err := readSize(header[1], header[0], given)
		return board, lines[1:], err
	case len(header) > 1:
		return given, lines, nil
	case header[0].Text != "0":
		return given, nil, text.Errorf(lines[0].Number,
			"a lone first number other than 0 marks a file with hints or another edge order, which is not supported")
	}
	return given, lines[1:], nil
}

func squareBoard(pieces int) (grid.Grid, error) {
	side := int(math.Sqrt(float64(pieces)))
	board := grid.Grid{Rows: side, Cols: side}
	switch {
	case pieces > grid.MaxCells:
		return board, fmt.Errorf("%d pieces are more than the limit of %d", pieces, grid.MaxCells)
	case pieces == 0 || side*side != pieces:
		return board, text.Remedy{Err: fmt.Errorf("%d pieces make no square board, so the size must be given", pieces), Option: "size ROWSxCOLUMNS"}
	}
	return board, nil
}
