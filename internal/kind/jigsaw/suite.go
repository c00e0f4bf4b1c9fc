package jigsaw

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var suite = kind.Suite{
	Texts: func(s *settings.Settings) []string {
		boards, source := slices.Clone(slipBoards), random.New(1)
		add := func(size grid.Grid, faces []jigsaw.Face) {
			board, err := shuffled(source, size, faces)
			boards = append(boards, board)
			s.Fail(err)
		}
		for _, c := range [][3]int{{2, 3, 2}, {3, 2, 3}, {3, 3, 2}, {3, 3, 4}, {3, 4, 4}, {4, 3, 5}} {
			planted := Board{Rules: jigsaw.Options{Rows: c[0], Cols: c[1]}, Letters: c[2]}
			add(planted.grid(), planted.colour(source))
		}
		for _, c := range [][2]int{{1, 3}, {3, 1}, {2, 3}, {3, 2}, {3, 4}, {4, 3}, {4, 4}} {
			size := grid.Grid{Rows: c[0], Cols: c[1]}
			for _, faces := range everySeam(size) {
				add(size, faces)
			}
		}
		for _, faces := range everyPiece() {
			add(threeByFour, faces)
		}
		return boards
	},
}

// slipBoards each reveal a usual bug; "none" marks those without an assembly. On each board some
// piece fits some cell, so that a correct encoder has an assignment to print.
var slipBoards = []string{
	"1 2\n1 0 a 0 0\n2 0 0 a 0", // one row, and identical pieces
	"2 1\n1 0 a 0 0\n2 0 0 a 0", // one column
	"1 2\n1 0 a 0 0\n2 0 0 b 0", // none, unless a row's seams are wrong or a piece is used twice
	"2 1\n1 0 a 0 0\n2 0 0 b 0", // the same for a column

	"1 3\n1 a 0 0 0\n2 a 0 b 0\n3 0 0 b 0",               // a piece with the border on two sides that face each other
	"1 4\n1 a 0 0 0\n2 0 a 0 0\n3 0 0 b 0\n4 0 0 0 b",    // none, unless borders may meet inside
	"2 2\n1 0 a b 0\n2 0 0 c a\n3 b d 0 0\n4 c 0 0 d",    // each piece in each rotation
	"2 2\n70 0 a b 0\n5 0 0 c a\n312 b d 0 0\n9 c 0 0 d", // numbers with gaps
	"2 2\n1 0 a a 0\n2 0 0 a a\n3 a a 0 0\n4 a 0 0 a",    // four identical pieces
	"2 2\n1 0 a a 0\n2 0 0 b c\n3 b c 0 0\n4 b 0 0 b",    // none, unless a piece is used twice
	"2 2\n1 0 a b 0\n2 0 0 a c\n3 b d 0 0\n4 c 0 0 d",    // none, since one piece is the mirror image of what is needed
}

// painted returns a solved board whose seams have the given colours.
func painted(size grid.Grid, colourOf func(grid.Seam) jigsaw.Edge) []jigsaw.Face {
	faces := make([]jigsaw.Face, size.Cells())
	for cell := range size.Cells() {
		for _, side := range grid.Sides {
			if seam := size.Seam(cell, side); seam != grid.Rim {
				faces[cell][side] = colourOf(seam)
			}
		}
	}
	return faces
}

// everySeam gives each seam a colour of its own, and then breaks one seam at a time. Only an
// encoder that overlooks that seam finds an assembly. The board can be rotated, so breaking the
// seams of its first half is enough.
func everySeam(size grid.Grid) [][]jigsaw.Face {
	const z = 26
	whole := painted(size, func(seam grid.Seam) jigsaw.Edge { return jigsaw.Edge(seam) + 1 })
	boards := [][]jigsaw.Face{whole}
	for seam := range size.Seams() {
		if cell, side := size.Owner(seam); cell+size.Neighbour(cell, side) < size.Cells() {
			broken := slices.Clone(whole)
			broken[cell][side] = z
			boards = append(boards, broken)
		}
	}
	return boards
}

var threeByFour = grid.Grid{Rows: 3, Cols: 4}

// everyPiece spoils a corner, a side and an inner piece of a board of one colour, which leaves an
// assembly only if another piece is used twice. Its last board has inner pieces that look the same
// in two rotations, and in four.
func everyPiece() (boards [][]jigsaw.Face) {
	const a, b = 1, 2
	for _, cell := range []grid.Cell{0, 1, 5} {
		faces := painted(threeByFour, func(grid.Seam) jigsaw.Edge { return a })
		faces[cell][grid.Bottom] = b
		boards = append(boards, faces)
	}
	return append(boards, painted(threeByFour, func(seam grid.Seam) jigsaw.Edge {
		for _, side := range grid.Sides {
			switch {
			case seam == threeByFour.Seam(5, side) && (side == grid.Top || side == grid.Bottom):
				return b
			case seam == threeByFour.Seam(5, side) || seam == threeByFour.Seam(6, side):
				return a
			}
		}
		return b + 1 + jigsaw.Edge(seam)
	}))
}

// shuffled rotates the pieces at random, and lists them in one order and numbers them in another.
func shuffled(source random.Source, size grid.Grid, faces []jigsaw.Face) (string, error) {
	pieces := make([]jigsaw.Piece, len(faces))
	for i, face := range faces {
		pieces[i].Face = face.Turned(source.Below(4))
	}
	random.Shuffle(source, pieces)
	for i := range pieces {
		pieces[i].Number = i + 1
	}
	random.Shuffle(source, pieces)
	p, err := jigsaw.New(pieces, jigsaw.Options{Rows: size.Rows, Cols: size.Cols})
	if err != nil {
		return "", err
	}
	return p.String(), nil
}

func (p adapter) plain() string {
	return fmt.Sprintf("%d %d\n%s", p.grid().Rows, p.grid().Cols, p.Format(p.Pieces()))
}
