package jigsaw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/view/tiles"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// turnOf returns how far a piece is turned from how it is written.
func turnOf(p *jigsaw.Puzzle, piece jigsaw.Piece) int {
	for _, pin := range p.Pins() {
		if pin.Number == piece.Number && pin.FixesTurn {
			return pin.Turns
		}
	}
	given := p.Pieces()[slices.IndexFunc(p.Pieces(), func(other jigsaw.Piece) bool { return other.Number == piece.Number })]
	return slices.Index(given.Face.Turns(), piece.Face)
}

func isPinned(p *jigsaw.Puzzle, piece jigsaw.Piece) bool {
	return slices.ContainsFunc(p.Pins(), func(pin jigsaw.Pin) bool { return pin.Number == piece.Number })
}

// label is a piece's number, with @ if it is pinned and an arrow to where its
// top as written now points. Brackets set it off from edges that are numbers.
func label(p *jigsaw.Puzzle, piece jigsaw.Piece) string {
	s := strconv.Itoa(piece.Number)
	if isPinned(p, piece) {
		s = "@" + s
	}
	if !p.Options().NoTurn {
		s += string([]rune("↑→↓←")[turnOf(p, piece)])
	}
	if p.Options().Numbered {
		s = "[" + s + "]"
	}
	return s
}

// A textBoard draws the pieces, with each seam's colour on the line between them.
type textBoard struct {
	*jigsaw.Puzzle
	grid.Grid
	assembly    jigsaw.Assembly
	coloured    bool
	inner, wall int // widths
}

func drawText(p *jigsaw.Puzzle, a jigsaw.Assembly, coloured bool) string {
	b := textBoard{Puzzle: p, Grid: tiles.GridOf(p), assembly: a, coloured: coloured, inner: 5, wall: 1}
	for cell := range b.Cells() {
		b.wall = max(b.wall, len(b.seamName(cell, grid.Right)), len(b.seamName(cell, grid.Left)))
		b.inner = max(b.inner, len([]rune(label(p, a[cell])))+2, len(b.seamName(cell, grid.Top))+4, len(b.seamName(cell, grid.Bottom))+4)
	}
	lines := []string{b.across(0, grid.Top, "┌┬┐")}
	for row := range b.Rows {
		line, joints := b.seam(b.At(row, 0), grid.Left), "├┼┤"
		for col := range b.Cols {
			line += centre(label(p, a[b.At(row, col)]), " ", b.inner) + b.seam(b.At(row, col), grid.Right)
		}
		if row == b.Rows-1 {
			joints = "└┴┘"
		}
		lines = append(lines, strings.TrimRight(line, " "), b.across(row, grid.Bottom, joints))
	}
	return strings.Join(lines, "\n")
}

// seamName is "" on the frame. Where heads meet tails, it has both edges.
func (b textBoard) seamName(cell grid.Cell, side grid.Side) string {
	switch edge := b.assembly[cell].Face[side]; {
	case b.Seam(cell, side) == grid.Rim:
		return ""
	case !b.Options().Opposite || b.Rims(cell)[side]:
		return b.EdgeName(edge)
	case side == grid.Right || side == grid.Left:
		return b.EdgeName(edge) + ":" + b.EdgeName(b.Mate(edge))
	default:
		return b.EdgeName(edge) + "/" + b.EdgeName(b.Mate(edge))
	}
}

func (b textBoard) seam(cell grid.Cell, side grid.Side) string {
	name := b.seamName(cell, side)
	line := centre(cmp.Or(name, "│"), " ", b.wall)
	if side == grid.Top || side == grid.Bottom {
		line = centre("", "─", b.inner)
		if name != "" {
			line = centre(" "+name+" ", "─", b.inner)
		}
	}
	if b.coloured && name != "" {
		line = strings.Replace(line, name, fmt.Sprintf("\x1b[1;%dm%s\x1b[0m", 31+(hue(b.assembly[cell].Face[side])+5)%6, name), 1)
	}
	return line
}

func (b textBoard) across(row int, side grid.Side, joints string) string {
	joint, before, after := []rune(joints), (b.wall-1)/2, b.wall/2
	seams := make([]string, b.Cols)
	for col := range seams {
		seams[col] = b.seam(b.At(row, col), side)
	}
	return strings.Repeat(" ", before) + string(joint[0]) + strings.Repeat("─", after) +
		strings.Join(seams, centre(string(joint[1]), "─", b.wall)) + strings.Repeat("─", before) + string(joint[2])
}

// hue is the same for a head and its tail.
func hue(e jigsaw.Edge) int { return int(max(e, -e) % 1000) }

func centre(s, fill string, width int) string {
	spare := max(0, width-len([]rune(s)))
	return strings.Repeat(fill, spare/2) + s + strings.Repeat(fill, spare-spare/2)
}
