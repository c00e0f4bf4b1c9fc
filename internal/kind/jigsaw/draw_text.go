package jigsaw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// rotationOf returns the number of quarter turns by which a piece is rotated from how it is
// written.
func rotationOf(p *jigsaw.Puzzle, piece jigsaw.Piece) int {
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

var noPiece = jigsaw.Piece{Number: -1}

// sketch draws a position as text. It leaves out the pieces whose rotation is open.
func (p positions) sketch(at kind.Position) string {
	laid := slices.Repeat(jigsaw.Assembly{noPiece}, len(p.Pieces()))
	for _, c := range at {
		if c.Rotation != kind.AnyRotation {
			laid[c.Place] = p.pieceOf(c)
		}
	}
	return drawText(p.Puzzle, laid, false)
}

func (p adapter) key() string {
	var pieces []string
	for _, piece := range p.Pieces() {
		edges := p.edgesOf(piece.Face)
		pieces = append(pieces, fmt.Sprintf("%4d: %s", piece.Number, strings.Join(edges[:], " ")))
	}
	lines := []string{"The pieces, or tiles, with their edges clockwise from the top:"}
	for row := range slices.Chunk(pieces, 6) {
		lines = append(lines, strings.Join(row, "  "))
	}
	var twins []string
	for _, class := range p.Classes() {
		if len(class.Numbers) > 1 {
			twins = append(twins, strings.ReplaceAll(strings.Trim(fmt.Sprint(class.Numbers), "[]"), " ", " = "))
		}
	}
	if twins != nil {
		lines = append(lines, strings.TrimSuffix(text.Wrap("Twins, which look alike: "+strings.Join(twins, ", ")+".", "  ", 100), "\n"))
	}
	return strings.Join(lines, "\n") + "\n3@r1c2+270 means tile 3 in row 1, column 2, turned 270° clockwise. " +
		"In a drawing, an arrow shows where a tile's top has gone."
}

// traitsOf reads a value such as "piece 3 turned 90".
func (p positions) traitsOf(verb, value string) (noun string, traits []text.Trait) {
	var number, degrees int
	// Sscanf's count says whether there was a rotation, so its error is not needed.
	read, _ := fmt.Sscanf(strings.Replace(value, " or a twin", "", 1), "piece %d turned %d", &number, &degrees)
	if verb != "holds" || read == 0 || p.indexOf(number) < 0 {
		return "", nil
	}
	if read == 1 && !p.Options().NoTurn {
		return "tile", nil
	}
	for side, edge := range p.edgesOf(p.Pieces()[p.indexOf(number)].Face.Turned(degrees / 90)) {
		traits = append(traits, text.Trait{Verb: "show", Format: "%s at the " + grid.Side(side).String(), Value: edge})
	}
	return "turned tile", traits
}

// label is a piece's number, with @ if it is pinned and an arrow to where its
// top as written now points. Brackets set it off from edges that are numbers.
func label(p *jigsaw.Puzzle, piece jigsaw.Piece) string {
	if piece == noPiece {
		return ""
	}
	s := strconv.Itoa(piece.Number)
	if isPinned(p, piece) {
		s = "@" + s
	}
	if !p.Options().NoTurn {
		s += string([]rune("↑→↓←")[rotationOf(p, piece)])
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
	inner, wall int // These are the widths of a cell and of a vertical seam.
}

func drawText(p *jigsaw.Puzzle, a jigsaw.Assembly, coloured bool) string {
	b := textBoard{Puzzle: p, Grid: placement.GridOf(p), assembly: a, coloured: coloured, inner: 5, wall: 1}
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

// seamName returns the label of a seam, which is "" on the frame. Where heads meet tails, it names
// both edges.
func (b textBoard) seamName(cell grid.Cell, side grid.Side) string {
	edge, isKnown := b.assembly[cell].Face[side], b.assembly[cell] != noPiece
	if !isKnown && !b.Rims(cell)[side] {
		other := b.assembly[b.Neighbour(cell, side)]
		edge, isKnown = b.Mate(other.Face[side.Opposite()]), other != noPiece
	}
	switch {
	case b.Seam(cell, side) == grid.Rim || !isKnown:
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

// hue returns a colour number that is the same for a head and its tail.
func hue(e jigsaw.Edge) int { return int(max(e, -e) % 1000) }

func centre(s, fill string, width int) string {
	spare := max(0, width-len([]rune(s)))
	return strings.Repeat(fill, spare/2) + s + strings.Repeat(fill, spare-spare/2)
}
