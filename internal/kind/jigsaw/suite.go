package jigsaw

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var suite = kind.Suite{
	Texts: func(s *kind.Settings) []string {
		boards := slices.Clone(slipBoards)
		for _, size := range [][3]int{{2, 3, 2}, {3, 2, 3}, {3, 3, 2}, {3, 3, 4}, {3, 4, 4}, {4, 3, 5}} {
			planted, err := Board{Rules: jigsaw.Options{Rows: size[0], Cols: size[1]}, Letters: size[2], Seed: 1}.Plant()
			s.Fail(err)
			if err == nil {
				boards = append(boards, planted.String())
			}
		}
		return boards
	},
	Plain: func(p kind.Puzzle) string {
		board := p.(adapter)
		return fmt.Sprintf("%d %d\n%s", board.grid().Rows, board.grid().Cols, board.Format(board.Pieces()))
	},
}

// On each of these, some piece fits some cell, so that a right encoder has a claim to print.
var slipBoards = []string{
	"1 2\n1 0 a 0 0\n2 0 0 a 0", // one row, and identical pieces
	"2 1\n1 0 a 0 0\n2 0 0 a 0", // one column
	"1 2\n1 0 a 0 0\n2 0 0 b 0", // none, but for a slip in the seams of a row, or a piece used twice
	"2 1\n1 0 a 0 0\n2 0 0 b 0", // the same for a column

	"1 3\n1 a 0 0 0\n2 a 0 b 0\n3 0 0 b 0",            // a piece with the border on two sides that face each other
	"1 4\n1 a 0 0 0\n2 0 a 0 0\n3 0 0 b 0\n4 0 0 0 b", // none, unless borders may meet inside
	"2 2\n1 0 a b 0\n2 0 0 c a\n3 b d 0 0\n4 c 0 0 d", // each piece in each turn
	"2 2\n1 0 a a 0\n2 0 0 a a\n3 a a 0 0\n4 a 0 0 a", // four identical pieces
	"2 2\n1 0 a a 0\n2 0 0 b c\n3 b c 0 0\n4 b 0 0 b", // none, unless a piece is used twice
	"2 2\n1 0 a b 0\n2 0 0 a c\n3 b d 0 0\n4 c 0 0 d", // none, since one piece is the mirror image of what is needed
}
