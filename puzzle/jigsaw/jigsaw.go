// Package jigsaw defines edge-matching puzzles. Square pieces must be laid on a board, rotated but
// never flipped, so that touching edges have the same colour and the border edges, written 0, lie
// on the rim. This board has one row and two columns. Each piece has a number and four edges,
// clockwise from the top:
//
//	1 2
//	1 0 a 0 0
//	2 0 0 a 0
//
// [Parse] reads a [Puzzle] from such text, and [New] makes one from pieces. A solution is an
// [Assembly], which [Puzzle.Check] verifies and [Puzzle.Format] prints. [Options] and [Pin] give
// the rules of related puzzles, such as those without a frame. To find assemblies, use package
// solve.
//
// The text format and the default rules come from a programming contest, which the comments call
// "the contest". The wording of errors and of [Puzzle.Obstacle] may change between releases.
package jigsaw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
)

// An Edge is the colour of one side of a piece. The letters a to z are 1 to 26. With
// [Options.Opposite], the capitals A to Z are -1 to -26.
type Edge int

// Border is the colour of the edges that must lie on the rim of the board. It is written 0.
const Border Edge = 0

const lastLetter Edge = 26

// A Face is four edges: top, right, bottom, left.
type Face [4]Edge

// Turned returns the face after n clockwise quarter turns.
func (f Face) Turned(n int) Face {
	return Face{f[-n&3], f[(1-n)&3], f[(2-n)&3], f[(3-n)&3]}
}

// Turns returns the different faces that rotating f gives, f first.
func (f Face) Turns() []Face {
	faces := append(make([]Face, 0, 4), f)
	for next := f.Turned(1); next != f; next = next.Turned(1) {
		faces = append(faces, next)
	}
	return faces
}

// canonical returns the smallest rotation of a face, which is the same for all its rotations.
func (f Face) canonical() Face {
	smallest := f
	for n := 1; n < 4; n++ {
		if rotated := f.Turned(n); slices.Compare(rotated[:], smallest[:]) < 0 {
			smallest = rotated
		}
	}
	return smallest
}

func (f Face) flipped() Face { return Face{f[0], f[3], f[2], f[1]} }

func (f Face) borders() (borders [4]bool) {
	for side, edge := range f {
		borders[side] = edge == Border
	}
	return borders
}

// A Piece is one square piece of a jigsaw.
type Piece struct {
	// Number identifies the piece in the puzzle's text, in pins and in answers.
	Number int
	// Face holds the piece's four edges.
	Face Face
}

// A Class is a set of identical pieces. If pieces may rotate, those that differ only by a rotation
// are identical.
type Class struct {
	Face    Face  // Face holds the edges of the first piece, as given.
	Numbers []int // Numbers lists the pieces in the order given.
}

// An Assembly is a solution. It lists the piece in each cell, row by row, rotated as it lies there.
type Assembly []Piece

// A Puzzle is a board and its pieces. Parse and New make one; it never changes.
type Puzzle struct {
	grid    grid.Grid
	pieces  []Piece
	options Options
	pins    []Pin

	byNumber  map[int]Face
	classes   []Class
	classOf   map[Face]int // classOf maps the result of look to an index in classes.
	anchor    int          // anchor is an index in classes, or -1.
	rotations []grid.Rotation
}

// Size returns the board's rows and columns.
func (p *Puzzle) Size() (rows, cols int) { return p.grid.Rows, p.grid.Cols }

// UpToRotation reports whether [Options.UpToRotation] is set.
func (p *Puzzle) UpToRotation() bool { return p.options.UpToRotation }

// Pieces returns the pieces as given. The caller must not change them.
func (p *Puzzle) Pieces() []Piece { return p.pieces }

// Classes returns the pieces, with identical ones grouped. The caller must not change them.
func (p *Puzzle) Classes() []Class { return p.classes }

// Anchor returns the index in [Puzzle.Classes] of the anchor, which is the first corner piece that
// is unlike all other pieces. If there is no such piece, as on a board without a frame, ok is
// false.
//
// The anchor decides which rotation of an assembly counts under Options.UpToRotation: it must lie
// in the top left corner or, on an oblong board, in either top corner. Without an anchor, the
// rotation that counts is the one whose seams, in the order of Assemble, compare smallest.
func (p *Puzzle) Anchor() (class int, ok bool) { return p.anchor, p.anchor >= 0 }

// EdgeName returns an edge as the puzzle's text spells it.
func (p *Puzzle) EdgeName(e Edge) string {
	switch {
	case e == Border && p.options.BorderLetter != 0:
		return string(p.options.BorderLetter)
	case !p.options.Numbered && e >= 1 && e <= lastLetter:
		return string(rune('a' + e - 1))
	case !p.options.Numbered && e <= -1 && e >= -lastLetter:
		return string(rune('A' - e - 1))
	}
	return strconv.Itoa(int(p.options.swapBorder(e)))
}

// Format returns an assembly in the contest's output format. Each cell has a line, row by row, with
// the number of its piece and the four edges as they lie.
func (p *Puzzle) Format(a Assembly) string {
	lines := make([]string, len(a))
	for i, piece := range a {
		lines[i] = strconv.Itoa(piece.Number) + " " + p.faceName(piece.Face)
	}
	return strings.Join(lines, "\n")
}

func (p *Puzzle) faceName(f Face) string {
	return p.EdgeName(f[0]) + " " + p.EdgeName(f[1]) + " " + p.EdgeName(f[2]) + " " + p.EdgeName(f[3])
}

// String returns the size and the pieces as text, without the options and the pins. To parse it
// again, pass the result of [Puzzle.Options] to [Parse].
func (p *Puzzle) String() string {
	hasOwnNumbers := false
	for i, piece := range p.pieces {
		hasOwnNumbers = hasOwnNumbers || piece.Number != i+1
	}
	if !p.options.Numbered || hasOwnNumbers {
		return fmt.Sprintf("%d %d\n%s\n", p.grid.Rows, p.grid.Cols, p.Format(p.pieces))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%d %d\n", p.grid.Cols, p.grid.Rows)
	for _, piece := range p.pieces {
		b.WriteString(p.faceName(piece.Face) + "\n")
	}
	return b.String()
}
