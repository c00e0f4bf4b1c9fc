package jigsaw

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var suite = kind.Suite{
	Texts: func(s *settings.Settings, role kind.Role) []string {
		b := &suiteBuilder{source: random.New(1)}
		if role == kind.Program {
			b.addProgramBoards()
		} else {
			b.addEncoderBoards()
		}
		s.Fail(b.err)
		return b.boards
	},
}

// A suiteBuilder collects boards, which are the same on every run because its source is seeded.
type suiteBuilder struct {
	source random.Source
	boards []string
	err    error
}

// add shuffles and rotates the pieces of a board, and adds it unless it is there already.
func (b *suiteBuilder) add(size grid.Grid, faces []jigsaw.Face) {
	board, err := shuffled(b.source, size, faces)
	if b.err = cmp.Or(b.err, err); !slices.Contains(b.boards, board) {
		b.boards = append(b.boards, board)
	}
}

// planted returns a solved board with random colours.
func (b *suiteBuilder) planted(rows, cols, colours int) (grid.Grid, []jigsaw.Face) {
	board := Board{Rules: jigsaw.Options{Rows: rows, Cols: cols}, Letters: colours}
	return board.grid(), board.colour(b.source)
}

// addProgramBoards adds only boards with an assembly, since the contest promises one. With few
// colours, a search meets identical pieces and dead ends. The large boards have many colours, so
// they test a program's bounds and not its speed.
func (b *suiteBuilder) addProgramBoards() {
	b.add(b.planted(1, 1, 1))
	for _, c := range []struct{ rows, cols, colours int }{
		{1, 2, 1}, {1, 3, 2}, {1, 5, 2}, {1, 10, 4}, {2, 2, 1}, {2, 2, 4}, {2, 3, 1}, {2, 3, 3}, {2, 5, 3}, {2, 10, 26},
		{3, 3, 2}, {3, 3, 4}, {3, 4, 1}, {3, 4, 2}, {3, 4, 4}, {3, 5, 5}, {4, 4, 5}, {4, 5, 8}, {5, 7, 26},
	} {
		b.add(b.planted(c.rows, c.cols, c.colours))
		b.add(b.planted(c.cols, c.rows, c.colours))
	}
	b.add(threeByFour, symmetricPieces())
	for _, size := range []grid.Grid{{Rows: 4, Cols: 6}, {Rows: 6, Cols: 4}} {
		b.add(size, twoRotationsFit(size))
	}
}

func (b *suiteBuilder) addEncoderBoards() {
	b.boards = slices.Clone(slipBoards)
	for _, c := range [][3]int{{2, 3, 2}, {3, 2, 3}, {3, 3, 2}, {3, 3, 4}, {3, 4, 4}, {4, 3, 5}} {
		b.add(b.planted(c[0], c[1], c[2]))
	}
	for _, c := range [][2]int{{1, 3}, {3, 1}, {2, 3}, {3, 2}, {3, 4}, {4, 3}, {4, 4}} {
		size := grid.Grid{Rows: c[0], Cols: c[1]}
		for _, faces := range everySeam(size) {
			b.add(size, faces)
		}
	}
	for _, faces := range everyPiece() {
		b.add(threeByFour, faces)
	}
	b.add(threeByFour, symmetricPieces())
	b.addFewColours()
}

// addFewColours adds random boards on which many pieces nearly fit, so that a missing clause is
// likely to let a wrong model through. Each comes once as planted, and once with two edges
// exchanged, which no count of the colours can notice.
func (b *suiteBuilder) addFewColours() {
	for _, c := range [][2]int{{1, 4}, {4, 1}, {1, 5}, {5, 1}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {3, 4}, {4, 3}} {
		for colours := 2; colours <= 3; colours++ {
			size, faces := b.planted(c[0], c[1], colours)
			b.add(size, faces)
			b.add(size, b.withTwoEdgesExchanged(faces))
		}
	}
}

// withTwoEdgesExchanged picks two edges of different colours, if the board has two colours.
func (b *suiteBuilder) withTwoEdgesExchanged(original []jigsaw.Face) []jigsaw.Face {
	faces := slices.Clone(original)
	var edges []*jigsaw.Edge
	for cell := range faces {
		for side, edge := range faces[cell] {
			if edge != jigsaw.Border {
				edges = append(edges, &faces[cell][side])
			}
		}
	}
	random.Shuffle(b.source, edges)
	if other := slices.IndexFunc(edges, func(e *jigsaw.Edge) bool { return *e != *edges[0] }); other > 0 {
		*edges[0], *edges[other] = *edges[other], *edges[0]
	}
	return faces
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

	"1 4\n1 a 0 0 0\n2 a 0 b 0\n3 a 0 b 0\n4 b 0 0 0", // none, unless identical pieces need not match each other
	"4 1\n1 a 0 0 0\n2 a 0 b 0\n3 a 0 b 0\n4 b 0 0 0", // the same for a column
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
// assembly only if another piece is used twice.
func everyPiece() (boards [][]jigsaw.Face) {
	const a, b = 1, 2
	for _, cell := range []grid.Cell{0, 1, 5} {
		faces := painted(threeByFour, func(grid.Seam) jigsaw.Edge { return a })
		faces[cell][grid.Bottom] = b
		boards = append(boards, faces)
	}
	return boards
}

// symmetricPieces has one inner piece that looks the same in two rotations, and one in all four.
func symmetricPieces() []jigsaw.Face {
	const a, b = 1, 2
	return painted(threeByFour, func(seam grid.Seam) jigsaw.Edge {
		for _, side := range grid.Sides {
			switch {
			case seam == threeByFour.Seam(5, side) && (side == grid.Top || side == grid.Bottom):
				return b
			case seam == threeByFour.Seam(5, side) || seam == threeByFour.Seam(6, side):
				return a
			}
		}
		return b + 1 + jigsaw.Edge(seam)
	})
}

// twoRotationsFit has inner pieces with one colour on three sides. Such a piece fits its upper and
// left neighbours in two rotations, so a search that tries only the first finds no assembly. The
// board's shorter side must be 4. The seams in the two long rims, and those that lead to them from
// the inside, have colours of their own, which leaves each inner piece only one place.
func twoRotationsFit(size grid.Grid) []jigsaw.Face {
	const common = 1
	isInLongRim := func(cell grid.Cell) bool {
		rims := size.Rims(cell)
		if size.Cols > size.Rows {
			return rims[grid.Top] || rims[grid.Bottom]
		}
		return rims[grid.Left] || rims[grid.Right]
	}
	colours, last := map[grid.Seam]jigsaw.Edge{}, jigsaw.Edge(common)
	for seam := range size.Seams() {
		if cell, side := size.Owner(seam); isInLongRim(cell) || isInLongRim(size.Neighbour(cell, side)) {
			last++
			colours[seam] = last
		}
	}
	return painted(size, func(seam grid.Seam) jigsaw.Edge { return cmp.Or(colours[seam], common) })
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
