package jigsaw

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
)

// New returns the puzzle that has these pieces. The options give its size; with
// none, the board is square.
func New(pieces []Piece, options Options) (*Puzzle, error) {
	board, err := options.check()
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
		lowest := slices.Min(piece.Face[:])
		switch {
		case piece.Number < 0 || seen[piece.Number]:
			return nil, fmt.Errorf("piece number %d is negative or repeated", piece.Number)
		case lowest < 0 && !options.Opposite:
			return nil, fmt.Errorf("piece %d has a negative edge, which is allowed only when edges match their opposites", piece.Number)
		case options.BorderNumber > 0 && slices.Contains(piece.Face[:], Edge(-options.BorderNumber)):
			return nil, fmt.Errorf("piece %d has an edge that is the negative of the border, but the border has no opposite", piece.Number)
		case options.BorderLetter != 0 && slices.ContainsFunc(piece.Face[:], func(e Edge) bool {
			return max(e, -e) == Edge(options.BorderLetter-'a'+1)
		}):
			return nil, fmt.Errorf("piece %d has a colour that would be written with the border's letter", piece.Number)
		}
		seen[piece.Number] = true
		options.Numbered = options.Numbered || options.BorderNumber > 0 || slices.Max(piece.Face[:]) > lastLetter || lowest < -lastLetter
	}
	if options.Numbered && options.BorderLetter != 0 {
		return nil, errors.New("the edges are numbers, so the border must be a number too")
	}
	board.Open, options.Rows, options.Cols, options.Edges = options.NoFrame, board.Rows, board.Cols, ""
	p := &Puzzle{grid: board, pieces: slices.Clone(pieces), options: options}
	p.classify()
	if options.UpToRotation {
		p.rotations = board.Rotations()
	}
	return p, nil
}

func (p *Puzzle) classify() {
	p.byNumber, p.classOf = make(map[int]Face, len(p.pieces)), make(map[Face]int, len(p.pieces))
	for _, piece := range p.pieces {
		p.byNumber[piece.Number] = piece.Face
		class, known := p.classOf[p.look(piece.Face)]
		if !known {
			class = len(p.classes)
			p.classOf[p.look(piece.Face)] = class
			p.classes = append(p.classes, Class{Face: piece.Face})
		}
		p.classes[class].Numbers = append(p.classes[class].Numbers, piece.Number)
	}
	corner := shapeOf(p.grid.Rims(0))
	p.anchor = slices.IndexFunc(p.classes, func(c Class) bool {
		return !p.options.NoFrame && len(c.Numbers) == 1 && shapeOf(c.Face.borders()) == corner
	})
}

func squareBoard(pieces int) (grid.Grid, error) {
	side := int(math.Sqrt(float64(pieces)))
	board := grid.Grid{Rows: side, Cols: side}
	switch {
	case pieces > grid.MaxCells:
		return board, fmt.Errorf("%d pieces are more than the limit of %d", pieces, grid.MaxCells)
	case pieces == 0 || side*side != pieces:
		return board, note.New("%d pieces cannot fill a square board, so the size must be given", pieces).
			Advise("use %v", note.SetTo("size", "ROWSxCOLUMNS"))
	}
	return board, nil
}
