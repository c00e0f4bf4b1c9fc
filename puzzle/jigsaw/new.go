package jigsaw

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
)

// New returns the puzzle that has these pieces. The options give its size; with
// none, the board is square.
func New(pieces []Piece, options Options) (*Puzzle, error) {
	board, err := options.board()
	if err == nil && board == (grid.Grid{}) {
		board, err = squareBoard(len(pieces))
	}
	if err != nil {
		return nil, err
	}
	if len(pieces) != int(board.Cells()) {
		return nil, fmt.Errorf("a %v board needs %d pieces, not %d", board, board.Cells(), len(pieces))
	}
	seen := make(map[int]bool, len(pieces))
	for _, piece := range pieces {
		switch {
		case piece.Number < 0 || seen[piece.Number]:
			return nil, fmt.Errorf("piece number %d is negative or repeated", piece.Number)
		case slices.Min(piece.Face[:]) < 0:
			return nil, fmt.Errorf("piece %d has a negative edge", piece.Number)
		}
		seen[piece.Number] = true
		options.Numbered = options.Numbered || slices.Max(piece.Face[:]) > lastLetter
	}
	return newPuzzle(board, slices.Clone(pieces), !options.Numbered, options.UpToRotation), nil
}

// board returns the size that the options give, or the zero Grid.
func (o Options) board() (grid.Grid, error) {
	given := grid.Grid{Rows: o.Rows, Cols: o.Cols}
	if given == (grid.Grid{}) {
		return given, nil
	}
	return given, given.Check()
}
