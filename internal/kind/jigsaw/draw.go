package jigsaw

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// drawText draws the piece numbers, with each seam's colour on the line
// between them.
func drawText(p *jigsaw.Puzzle, a jigsaw.Assembly, coloured bool) string {
	rows, cols := p.Size()
	inner, seam := 5, 1 // widths
	for _, piece := range a {
		seam = max(seam, len(p.EdgeName(piece.Face[grid.Right])))
		inner = max(inner, len(strconv.Itoa(piece.Number))+2, len(p.EdgeName(piece.Face[grid.Bottom]))+4)
	}
	edge := func(e jigsaw.Edge, margin, fill string, width int) string {
		name := p.EdgeName(e)
		line := centre(margin+name+margin, fill, width)
		if coloured {
			line = strings.Replace(line, name, fmt.Sprintf("\x1b[1;%dm%s\x1b[0m", 31+(e-1)%6, name), 1)
		}
		return line
	}
	rim := func(left, joint, right string) string {
		wall := strings.Repeat("─", inner)
		return left + strings.Repeat(wall+centre(joint, "─", seam), cols-1) + wall + right
	}
	lines := []string{rim("┌", "┬", "┐")}
	for row := range rows {
		cells, below := "│", "├"
		for col, piece := range a[row*cols:][:cols] {
			cells += centre(strconv.Itoa(piece.Number), " ", inner)
			below += edge(piece.Face[grid.Bottom], " ", "─", inner)
			if col < cols-1 {
				cells += edge(piece.Face[grid.Right], "", " ", seam)
				below += centre("┼", "─", seam)
			}
		}
		lines = append(lines, cells+"│", below+"┤")
	}
	lines[len(lines)-1] = rim("└", "┴", "┘")
	return strings.Join(lines, "\n")
}

func centre(s, fill string, width int) string {
	spare := max(0, width-len([]rune(s)))
	return strings.Repeat(fill, spare/2) + s + strings.Repeat(fill, spare-spare/2)
}

// drawPicture draws an assembly.
func drawPicture(p *jigsaw.Puzzle, a jigsaw.Assembly) *picture.Picture { return drawPieces(p, a, 0) }

// drawLoosePieces draws the pieces as given, apart, for printing and cutting.
func drawLoosePieces(p *jigsaw.Puzzle) *picture.Picture { return drawPieces(p, p.Pieces(), 12) }

func drawPieces(p *jigsaw.Puzzle, list []jigsaw.Piece, gap float64) *picture.Picture {
	const size = 84
	rows, cols := p.Size()
	out := picture.New(float64(cols)*(size+gap)-gap, float64(rows)*(size+gap)-gap)
	for i, piece := range list {
		x, y := float64(i%cols)*(size+gap), float64(i/cols)*(size+gap)
		corners := []picture.Point{{X: x, Y: y}, {X: x + size, Y: y}, {X: x + size, Y: y + size}, {X: x, Y: y + size}, {X: x, Y: y}}
		middle := picture.Point{X: x + size/2, Y: y + size/2}
		for side, edge := range piece.Face {
			from, to := corners[side], corners[side+1]
			if edge == jigsaw.Border {
				out.Polygon("#777777", picture.Paper, from, to, middle)
				continue
			}
			out.Polygon(picture.Tint(int(edge)), picture.Paper, from, to, middle)
			label := picture.Point{X: 0.37*(from.X+to.X) + 0.26*middle.X, Y: 0.37*(from.Y+to.Y) + 0.26*middle.Y}
			out.Text(p.EdgeName(edge), label, picture.Middle, 13, picture.Ink)
		}
		number := strconv.Itoa(piece.Number)
		half := max(11, 3+3.5*float64(len(number)))
		out.Box(picture.Paper, picture.Paper, picture.Point{X: middle.X - half, Y: middle.Y - 9}, picture.Point{X: middle.X + half, Y: middle.Y + 9})
		out.Text(number, middle, picture.Middle, 11, picture.Ink)
		out.Line(picture.Ink, 1.5, corners...)
	}
	return out
}
