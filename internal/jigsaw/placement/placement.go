// Package placement lists the ways to put a jigsaw's pieces down. Turning, the frame,
// the matching rule and pins all end here, so that no solver has to know them.
package placement

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A Tile is a class of identical pieces in one of its turns.
type Tile struct {
	Class        int
	QuarterTurns int // clockwise, from the class's face

	// Seams holds, by side, the value that the tile gives to the seam there. Two
	// tiles match if they agree on the seam between them.
	Seams [4]jigsaw.Edge
}

// An ID is an index into Board.Tiles.
type ID uint16

// A Board is a puzzle as tiles.
type Board struct {
	grid.Grid
	Puzzle *jigsaw.Puzzle
	Tiles  []Tile
	Pinned []int // by class: how many of its pieces

	loose map[[4]bool][]ID   // by which sides are borders
	pins  map[grid.Cell][]ID // empty where a cell's pins cannot hold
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

// A FreeEdge lets a piece that has no twin show any of some edges on one side.
type FreeEdge struct {
	Class        int
	Side         grid.Side
	Edges        []jigsaw.Edge
	QuarterTurns int // it is tried in so many of its turns
}

// WithFreeEdge is New, with tiles of the free piece for each of its edges.
func WithFreeEdge(p *jigsaw.Puzzle, free FreeEdge) *Board {
	b := &Board{Grid: GridOf(p), Puzzle: p, Pinned: make([]int, len(p.Classes())), loose: map[[4]bool][]ID{}, pins: map[grid.Cell][]ID{}}
	for class, c := range p.Classes() {
		if class == free.Class {
			b.addFree(c.Face, free)
			continue
		}
		for rotations, face := range c.Face.Turns() {
			if rotations == 0 || !p.Options().NoTurn {
				b.Tiles = append(b.Tiles, Tile{class, rotations, b.seamsOf(face)})
			}
		}
	}
	b.placePins()
	for id, t := range b.Tiles {
		if b.Pinned[t.Class] < b.Copies(t.Class) {
			b.loose[b.bordersOf(t)] = append(b.loose[b.bordersOf(t)], ID(id))
		}
	}
	return b
}

func (b *Board) addFree(face jigsaw.Face, free FreeEdge) {
	for _, edge := range free.Edges {
		face[free.Side] = edge
		for rotations := range free.QuarterTurns {
			b.Tiles = append(b.Tiles, Tile{free.Class, rotations, b.seamsOf(face.Turned(rotations))})
		}
	}
}

// FaceOf returns a tile's edges as its class is written.
func (b *Board) FaceOf(id ID) jigsaw.Face {
	return jigsaw.Face(b.seamsOf(b.Tiles[id].Seams)).Turned(-b.Tiles[id].QuarterTurns) // a mate's mate is the edge itself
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
	return b.loose[b.bordersAt(cell)]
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
