package jigsaw

import (
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A colour is a seam's value, numbered densely in ascending order.
type colour uint16

// A tile is a placement.Tile whose edges are given as colours.
type tile struct {
	class   int
	colours [4]colour
}

// A board is a puzzle in the form that pruning and encoding work on.
type board struct {
	*placement.Board
	// classes groups the identical pieces.
	classes []jigsaw.Class
	// edges gives the puzzle's edge for each colour.
	edges []jigsaw.Edge
	// colourOf is the inverse of edges.
	colourOf map[jigsaw.Edge]colour
	// tiles is indexed by placement.ID.
	tiles []tile
	// seams gives the seam on each side of each cell, or grid.Rim.
	seams [][4]grid.Seam
}

func newBoard(p *jigsaw.Puzzle) *board {
	b := &board{Board: placement.New(p), classes: p.Classes(), colourOf: map[jigsaw.Edge]colour{jigsaw.Border: 0}}
	for _, t := range b.Tiles {
		for _, edge := range t.Seams {
			b.colourOf[edge], b.colourOf[p.Mate(edge)] = 0, 0
		}
	}
	b.edges = slices.Sorted(maps.Keys(b.colourOf))
	for c, edge := range b.edges {
		b.colourOf[edge] = colour(c)
	}
	for _, t := range b.Tiles {
		next := tile{class: t.Class}
		for side, edge := range t.Seams {
			next.colours[side] = b.colourOf[edge]
		}
		b.tiles = append(b.tiles, next)
	}
	b.seams = make([][4]grid.Seam, b.Cells())
	for cell := range b.Cells() {
		for _, side := range grid.Sides {
			b.seams[cell][side] = b.Seam(cell, side)
		}
	}
	return b
}

// tilesPerPair is about how many tiles fit two given edges.
func (b *board) tilesPerPair() float64 {
	colours := max(1, len(b.edges)-1)
	return float64(len(b.tiles)) / float64(colours*colours)
}

// fittingTiles returns, for each cell, the tiles that may lie there.
func (b *board) fittingTiles() [][]placement.ID {
	anchor, anchored := b.Puzzle.Anchor()
	fitting := make([][]placement.ID, b.Cells())
	for cell := range b.Cells() {
		fitting[cell] = slices.Clone(b.Fitting(cell))
		if anchored && b.Puzzle.UpToRotation() && !b.IsAnchorCell(cell) {
			fitting[cell] = slices.DeleteFunc(fitting[cell], func(id placement.ID) bool { return b.tiles[id].class == anchor })
		}
	}
	return fitting
}
