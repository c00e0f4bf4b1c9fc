package tiling

import (
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A colour is an edge, numbered densely in ascending order. The border is 0.
type colour uint16

// A tile is a class of identical pieces in one of its turns.
type tile struct {
	class   int
	turns   int
	colours [4]colour
}

// A tileID is an index into board.tiles.
type tileID uint16

// A board is a puzzle in the form that pruning and encoding work on.
type board struct {
	grid.Grid
	puzzle  *jigsaw.Puzzle
	classes []jigsaw.Class
	edges   []jigsaw.Edge // by colour
	tiles   []tile
	seams   [][4]grid.Seam // by cell
}

func newBoard(p *jigsaw.Puzzle) *board {
	rows, cols := p.Size()
	b := &board{Grid: grid.Grid{Rows: rows, Cols: cols}, puzzle: p, classes: p.Classes()}
	colourOf := map[jigsaw.Edge]colour{jigsaw.Border: 0}
	for _, class := range b.classes {
		for _, edge := range class.Face {
			colourOf[edge] = 0
		}
	}
	b.edges = slices.Sorted(maps.Keys(colourOf))
	for c, edge := range b.edges {
		colourOf[edge] = colour(c)
	}
	for index, class := range b.classes {
		for turns, face := range class.Face.Turns() {
			t := tile{class: index, turns: turns}
			for side, edge := range face {
				t.colours[side] = colourOf[edge]
			}
			b.tiles = append(b.tiles, t)
		}
	}
	b.seams = make([][4]grid.Seam, b.Cells())
	for cell := range b.Cells() {
		for _, side := range grid.Sides {
			b.seams[cell][side] = b.Seam(cell, side)
		}
	}
	return b
}

func (b *board) copies(class int) int { return len(b.classes[class].Numbers) }

// tilesPerPair is about how many tiles fit two given edges.
func (b *board) tilesPerPair() float64 {
	colours := max(1, len(b.edges)-1)
	return float64(len(b.tiles)) / float64(colours*colours)
}

// fittingTiles returns, for each cell, the tiles whose borders lie on its rim.
func (b *board) fittingTiles() [][]tileID {
	byBorders := map[[4]bool][]tileID{}
	for id, t := range b.tiles {
		borders := [4]bool{t.colours[0] == 0, t.colours[1] == 0, t.colours[2] == 0, t.colours[3] == 0}
		byBorders[borders] = append(byBorders[borders], tileID(id))
	}
	anchor, anchored := b.puzzle.Anchor()
	fitting := make([][]tileID, b.Cells())
	for cell := range b.Cells() {
		fitting[cell] = slices.Clone(byBorders[b.Rims(cell)])
		if anchored && b.puzzle.UpToRotation() && !b.IsAnchorCell(cell) {
			fitting[cell] = slices.DeleteFunc(fitting[cell], func(id tileID) bool { return b.tiles[id].class == anchor })
		}
	}
	return fitting
}
