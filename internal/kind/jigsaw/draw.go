package jigsaw

import (
	"slices"
	"strconv"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

const pieceSize = 84

// drawPicture draws an assembly.
func drawPicture(p *jigsaw.Puzzle, a jigsaw.Assembly) *picture.Picture {
	_, cols := p.Size()
	return drawPieces(p, a, cols, 0)
}

// drawLoosePieces draws the pieces as given, apart and as large as the paper lets them be.
func drawLoosePieces(p *jigsaw.Puzzle) *picture.Picture {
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
	out := drawPieces(p, p.Pieces(), across, gap)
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

// Picture takes pins.
func (p adapter) Picture(shown []string) *picture.Picture {
	rows, cols := p.Size()
	pinned, err := p.With(shown)
	if len(shown) == 0 || err != nil {
		return drawPieces(p.Puzzle, p.Pieces(), cols, 12)
	}
	out, board := picture.New(float64(cols)*pieceSize, float64(rows)*pieceSize), pinned.(adapter).Puzzle
	for cell := range rows * cols {
		x, y := float64(cell%cols)*pieceSize, float64(cell/cols)*pieceSize
		out.Box(picture.Paper, picture.Faint, picture.Point{X: x, Y: y}, picture.Point{X: x + pieceSize, Y: y + pieceSize})
	}
	for _, pin := range board.Pins() {
		piece := p.Pieces()[slices.IndexFunc(p.Pieces(), func(piece jigsaw.Piece) bool { return piece.Number == pin.Number })]
		piece.Face = piece.Face.Turned(pin.Turns)
		drawPiece(out, board, piece, float64(pin.Col-1)*pieceSize, float64(pin.Row-1)*pieceSize)
	}
	return out
}

func drawPiece(out *picture.Picture, p *jigsaw.Puzzle, piece jigsaw.Piece, x, y float64) {
	corners := []picture.Point{{X: x, Y: y}, {X: x + pieceSize, Y: y}, {X: x + pieceSize, Y: y + pieceSize}, {X: x, Y: y + pieceSize}, {X: x, Y: y}}
	middle := picture.Point{X: x + pieceSize/2, Y: y + pieceSize/2}
	for side, edge := range piece.Face {
		drawEdge(out, p, edge, corners[side], corners[side+1], middle)
	}
	drawNumber(out, p, piece, middle)
	out.Line(picture.Ink, 1.5, corners...)
}

// drawEdge makes a tail the dark shade of its head's colour.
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
	out.Text(p.EdgeName(edge), picture.Point{X: 0.38*(from.X+to.X) + 0.24*middle.X, Y: 0.38*(from.Y+to.Y) + 0.24*middle.Y}, picture.Middle, 13, ink)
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
	out.Box(plate, plate, picture.Point{X: middle.X - half.X, Y: middle.Y - half.Y}, picture.Point{X: middle.X + half.X, Y: middle.Y + half.Y})
	out.Text(number, middle, picture.Middle, 11, ink)
	if p.Options().NoTurn {
		return
	}
	way := [4]picture.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}[turnOf(p, piece)]
	at := func(ahead, aside float64) picture.Point {
		return picture.Point{X: middle.X + way.X*(half.X+ahead) + way.Y*aside, Y: middle.Y + way.Y*(half.Y+ahead) + way.X*aside}
	}
	out.Polygon(picture.Ink, picture.Paper, at(0, -6), at(8, 0), at(0, 6))
}
