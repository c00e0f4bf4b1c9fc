// Package placement lists the ways to put down a jigsaw's pieces, for the encoders and the
// backtracker. It applies the rules on rotation, the frame, matching edges and pins, so that no
// solver has to know them. A solver sees only tiles, and the tiles that are allowed in each cell.
package placement

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A Tile is a class of identical pieces in one rotation.
type Tile struct {
	// Class is an index into the puzzle's Classes.
	Class        int
	QuarterTurns int // QuarterTurns counts clockwise from the face of the class.

	// Seams holds, by side, the value that the tile gives to the seam there. Two
	// tiles match if they agree on the seam between them.
	Seams [4]jigsaw.Edge
}

// An ID is an index into Board.Tiles.
type ID uint16

// A Board holds all the tiles of a puzzle, and knows which may lie in each cell.
type Board struct {
	grid.Grid
	Puzzle *jigsaw.Puzzle
	Tiles  []Tile
	Pinned []int // Pinned counts the pinned pieces of each class.

	unpinned map[[4]bool][]ID   // unpinned holds the other pieces' tiles, by which sides are borders.
	pins     map[grid.Cell][]ID // pins has an empty list for a cell whose pins cannot hold.
}

// GridOf returns the shape of a puzzle's board.
func GridOf(p *jigsaw.Puzzle) grid.Grid {
	o := p.Options()
	return grid.Grid{Rows: o.Rows, Cols: o.Cols, Open: o.NoFrame}
}

// New lists a puzzle's tiles, class by class.
func New(p *jigsaw.Puzzle) *Board {
	return WithFreeEdge(p, FreeEdge{Class: -1})
}

// A FreeEdge lets a piece show any of several edges on one side. It must be the only piece of its
// class.
type FreeEdge struct {
	Class        int
	Side         grid.Side
	Edges        []jigsaw.Edge
	QuarterTurns int // QuarterTurns is the number of rotations in which the piece is tried.
}

// WithFreeEdge is like New, but gives the free piece tiles for each of its possible edges.
func WithFreeEdge(p *jigsaw.Puzzle, free FreeEdge) *Board {
	b := &Board{
		Grid: GridOf(p), Puzzle: p, Pinned: make([]int, len(p.Classes())),
		unpinned: map[[4]bool][]ID{}, pins: map[grid.Cell][]ID{},
	}
	for class, c := range p.Classes() {
		if class == free.Class {
			b.addFree(c.Face, free)
			continue
		}
		for quarterTurns, face := range c.Face.Turns() {
			if quarterTurns == 0 || !p.Options().NoTurn {
				b.Tiles = append(b.Tiles, Tile{class, quarterTurns, b.seamsOf(face)})
			}
		}
	}
	b.placePins()
	for id, t := range b.Tiles {
		if b.Pinned[t.Class] < b.Copies(t.Class) {
			b.unpinned[b.bordersOf(t)] = append(b.unpinned[b.bordersOf(t)], ID(id))
		}
	}
	return b
}

func (b *Board) addFree(face jigsaw.Face, free FreeEdge) {
	for _, edge := range free.Edges {
		face[free.Side] = edge
		for quarterTurns := range free.QuarterTurns {
			b.Tiles = append(b.Tiles, Tile{free.Class, quarterTurns, b.seamsOf(face.Turned(quarterTurns))})
		}
	}
}

// FaceOf returns a tile's edges as its class is written.
func (b *Board) FaceOf(id ID) jigsaw.Face {
	return jigsaw.Face(b.seamsOf(b.Tiles[id].Seams)).Turned(-b.Tiles[id].QuarterTurns) // seamsOf is its own inverse.
}

func (b *Board) seamsOf(f jigsaw.Face) [4]jigsaw.Edge {
	return [4]jigsaw.Edge{b.Puzzle.Mate(f[grid.Top]), f[grid.Right], f[grid.Bottom], b.Puzzle.Mate(f[grid.Left])}
}

func (b *Board) bordersOf(t Tile) (borders [4]bool) {
	for side, edge := range t.Seams {
		borders[side] = !b.Open && edge == jigsaw.Border
	}
	return borders
}

func (b *Board) bordersAt(cell grid.Cell) [4]bool {
	if b.Open {
		return [4]bool{}
	}
	return b.Rims(cell)
}

func (b *Board) placePins() {
	cellOf, numberAt := map[int]grid.Cell{}, map[grid.Cell]int{}
	for _, pin := range b.Puzzle.Pins() {
		cell := b.At(pin.Row-1, pin.Col-1)
		class := slices.IndexFunc(b.Puzzle.Classes(), func(c jigsaw.Class) bool { return slices.Contains(c.Numbers, pin.Number) })
		given := b.Puzzle.Pieces()[slices.IndexFunc(b.Puzzle.Pieces(), func(p jigsaw.Piece) bool { return p.Number == pin.Number })]
		otherCell, isPlaced := cellOf[pin.Number]
		otherNumber, isTaken := numberAt[cell]
		if !isPlaced {
			b.Pinned[class]++
		}
		clashes := isPlaced && otherCell != cell || isTaken && otherNumber != pin.Number
		fitting := []ID{}
		for id, t := range b.Tiles {
			if t.Class == class && !clashes && b.bordersOf(t) == b.bordersAt(cell) && (!isTaken || slices.Contains(b.pins[cell], ID(id))) &&
				(!pin.FixesTurn || b.Puzzle.Classes()[class].Face.Turned(t.QuarterTurns) == given.Face.Turned(pin.Turns)) {
				fitting = append(fitting, ID(id))
			}
		}
		cellOf[pin.Number], numberAt[cell], b.pins[cell] = cell, pin.Number, fitting
	}
}

// Copies returns how many pieces a class has.
func (b *Board) Copies(class int) int { return len(b.Puzzle.Classes()[class].Numbers) }

// IsPinned reports whether a pin names the cell.
func (b *Board) IsPinned(cell grid.Cell) bool { return b.pins[cell] != nil }

// Fitting returns the tiles that the frame and the pins allow in a cell, in
// ascending order. The caller must not change them.
func (b *Board) Fitting(cell grid.Cell) []ID {
	if b.IsPinned(cell) {
		return b.pins[cell]
	}
	return b.unpinned[b.bordersAt(cell)]
}

// Rotated returns the seams after a rotation of the board.
func Rotated(p *jigsaw.Puzzle, seams []jigsaw.Edge, rotation grid.Rotation) []jigsaw.Edge {
	return grid.Rotate(rotation, seams, p.Mate)
}

// Colours returns the values that a seam may have, ascending.
func (b *Board) Colours() (colours []jigsaw.Edge) {
	for _, t := range b.Tiles {
		for _, edge := range t.Seams {
			if b.Open || edge != jigsaw.Border {
				colours = append(colours, edge, b.Puzzle.Mate(edge))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(colours)))
}
