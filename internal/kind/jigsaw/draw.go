package jigsaw

import (
	"slices"
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

const pieceSize = 84

// drawPicture draws an assembly.
func drawPicture(p *jigsaw.Puzzle, a jigsaw.Assembly) *picture.Picture {
	_, cols := p.Size()
	return drawPieces(p, a, cols, 0)
}

// drawToCut draws the pieces as given, apart and as large as the paper lets them be.
func (p adapter) drawToCut() *picture.Picture {
	const gap = 6
	n, across := len(p.Pieces()), 1
	sizeAt := func(across int) float64 {
		return min(picture.Printable.X/float64(across), picture.Printable.Y/float64((n+across-1)/across))
	}
	for more := 2; more <= n; more++ {
		if sizeAt(more) > sizeAt(across) {
			across = more
		}
	}
	out := drawPieces(p.Puzzle, p.Pieces(), across, gap)
	out.FillsPaper = true
	return out
}

func drawPieces(p *jigsaw.Puzzle, list []jigsaw.Piece, cols int, gap float64) *picture.Picture {
	rows := (len(list) + cols - 1) / cols
	out := picture.New(float64(cols)*(pieceSize+gap)-gap, float64(rows)*(pieceSize+gap)-gap)
	for i, piece := range list {
		drawPiece(out, p, piece, float64(i%cols)*(pieceSize+gap), float64(i/cols)*(pieceSize+gap))
	}
	return out
}

func (p adapter) drawApart() *picture.Picture {
	return drawPieces(p.Puzzle, p.Pieces(), p.Options().Cols, 12)
}

// drawUnplaced draws the pieces that are not on the board. The picture keeps its size, and each
// piece its spot, as pieces come and go.
func (p adapter) drawUnplaced(at kind.Position) *picture.Picture {
	const step = pieceSize + 8
	n := len(p.Pieces())
	across := min(n, max(8, 2*p.grid().Cols))
	out := picture.New(float64(across*step), float64((n+across-1)/across*step))
	for i, piece := range p.Pieces() {
		if !slices.ContainsFunc(at, func(c kind.Assignment) bool { return c.Piece == i+1 }) {
			drawPiece(out, p.Puzzle, piece, float64(i%across*step), float64(i/across*step))
		}
	}
	return out
}

// Draw marks a clash between two cells on their seam, and a clash of a single cell all around it.
func (p positions) Draw(at kind.Position, clashes []kind.Clash) *picture.Picture {
	board := p.grid()
	corner := func(place kind.Place, inward float64) picture.Point {
		row, col := board.Position(grid.Cell(place))
		return picture.Point{X: (float64(col) + inward) * pieceSize, Y: (float64(row) + inward) * pieceSize}
	}
	out := picture.New(float64(board.Cols)*pieceSize, float64(board.Rows)*pieceSize)
	for place := range kind.Place(board.Cells()) {
		out.Box(picture.Paper, picture.Faint, corner(place, 0), corner(place, 1))
	}
	for _, c := range at {
		drawPiece(out, p.Puzzle, p.pieceOf(c), corner(c.Place, 0).X, corner(c.Place, 0).Y)
	}
	for _, clash := range clashes {
		if len(clash.Places) > 0 {
			from, to := corner(slices.Max(clash.Places), 0), corner(slices.Min(clash.Places), 1)
			out.Line(picture.Red, 6, from, picture.Point{X: to.X, Y: from.Y}, to, picture.Point{X: from.X, Y: to.Y}, from)
		}
	}
	return out
}

func drawPiece(out *picture.Picture, p *jigsaw.Puzzle, piece jigsaw.Piece, x, y float64) {
	corners := []picture.Point{
		{X: x, Y: y}, {X: x + pieceSize, Y: y}, {X: x + pieceSize, Y: y + pieceSize}, {X: x, Y: y + pieceSize}, {X: x, Y: y},
	}
	middle := picture.Point{X: x + pieceSize/2, Y: y + pieceSize/2}
	for side, edge := range piece.Face {
		drawEdge(out, p, edge, corners[side], corners[side+1], middle)
	}
	drawNumber(out, p, piece, middle)
	out.Line(picture.Ink, 1.5, corners...)
}

// drawEdge draws one edge as a triangle. A tail gets the dark shade of its head's colour.
func drawEdge(out *picture.Picture, p *jigsaw.Puzzle, edge jigsaw.Edge, from, to, middle picture.Point) {
	fill, ink := picture.Tint(hue(edge)), picture.Ink
	switch {
	case edge == jigsaw.Border && !p.Options().NoFrame:
		out.Polygon("#777777", picture.Paper, from, to, middle)
		return
	case edge < 0:
		fill, ink = picture.Tone(hue(edge)), picture.Paper
	}
	out.Polygon(fill, picture.Paper, from, to, middle)
	at := picture.Point{X: 0.38*(from.X+to.X) + 0.24*middle.X, Y: 0.38*(from.Y+to.Y) + 0.24*middle.Y}
	out.Text(p.EdgeName(edge), at, picture.Middle, 13, ink)
}

// drawNumber gives a pinned piece a dark plate. A pointer on the plate shows
// where the piece's top, as written, now lies.
func drawNumber(out *picture.Picture, p *jigsaw.Puzzle, piece jigsaw.Piece, middle picture.Point) {
	plate, ink := picture.Paper, picture.Ink
	if isPinned(p, piece) {
		plate, ink = ink, plate
	}
	number := strconv.Itoa(piece.Number)
	half := picture.Point{X: max(11, 3+3.5*float64(len(number))), Y: 9}
	out.Box(plate, plate, picture.Point{X: middle.X - half.X, Y: middle.Y - half.Y},
		picture.Point{X: middle.X + half.X, Y: middle.Y + half.Y})
	out.Text(number, middle, picture.Middle, 11, ink)
	if p.Options().NoTurn {
		return
	}
	way := [4]picture.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}[rotationOf(p, piece)]
	at := func(ahead, aside float64) picture.Point {
		return picture.Point{X: middle.X + way.X*(half.X+ahead) + way.Y*aside, Y: middle.Y + way.Y*(half.Y+ahead) + way.X*aside}
	}
	out.Polygon(picture.Ink, picture.Paper, at(0, -6), at(8, 0), at(0, 6))
}
