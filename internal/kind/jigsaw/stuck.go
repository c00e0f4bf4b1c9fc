package jigsaw

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A demand is one thing that an empty cell needs of a piece as it lies.
type demand struct {
	words  string
	allows func(jigsaw.Piece) bool
}

func meetsAll(piece jigsaw.Piece, demands []demand) bool {
	return !slices.ContainsFunc(demands, func(d demand) bool { return !d.allows(piece) })
}

// Stuck names what the cell's neighbours ask for, and any further demand without which a tile would fit.
func (p positions) Stuck(ctx context.Context, at kind.Position, place kind.Place) (kind.Clash, error) {
	cell := grid.Cell(place)
	near := p.ofNeighbours(at, cell)
	fitting := slices.DeleteFunc(p.unplaced(at), func(piece jigsaw.Piece) bool { return !meetsAll(piece, near) })
	others := slices.Concat(p.ofPins(at, cell), p.ofRotating(cell), p.ofFrame(cell))
	further, err := minimal.Subset(others, func(some []demand) (bool, error) {
		return !slices.ContainsFunc(fitting, func(piece jigsaw.Piece) bool { return meetsAll(piece, some) }), pace.Err(ctx)
	})
	words := fmt.Sprintf("No tile that is left fits %s.", p.cellWith(cell, append(near, further...)))
	return kind.Clash{Text: words, Places: []kind.Place{place}}, err
}

// unplaced returns the pieces that are not on the board, in each rotation that they may have.
func (p positions) unplaced(at kind.Position) (ways []jigsaw.Piece) {
	for i, piece := range p.Pieces() {
		if !slices.ContainsFunc(at, func(c kind.Assignment) bool { return c.Piece == i+1 }) {
			for _, face := range p.facesOf(piece) {
				ways = append(ways, jigsaw.Piece{Number: piece.Number, Face: face})
			}
		}
	}
	return ways
}

func (p positions) cellWith(cell grid.Cell, demands []demand) string {
	var needs []string
	for _, d := range demands {
		needs = append(needs, d.words)
	}
	return strings.TrimSuffix(p.grid().CellName(cell)+", which needs "+text.List(needs, "and"), ", which needs ")
}

func (p positions) edgeAt(side grid.Side, edge jigsaw.Edge) demand {
	return demand{fmt.Sprint(p.EdgeName(edge), " at the ", side), func(piece jigsaw.Piece) bool { return piece.Face[side] == edge }}
}

func (p positions) ofNeighbours(at kind.Position, cell grid.Cell) (demands []demand) {
	for _, side := range grid.Sides {
		other, isLaid := at.At(kind.Place(p.grid().Neighbour(cell, side)))
		if !p.grid().Rims(cell)[side] && isLaid && other.Rotation != kind.AnyRotation {
			demands = append(demands, p.edgeAt(side, p.Mate(p.pieceOf(other).Face[side.Opposite()])))
		}
	}
	return demands
}

func (p positions) ofFrame(cell grid.Cell) (demands []demand) {
	if p.Options().NoFrame {
		return nil
	}
	for side, isRim := range p.grid().Rims(cell) {
		words := fmt.Sprint("no frame at the ", grid.Side(side))
		if isRim {
			words = fmt.Sprint("the frame at the ", grid.Side(side))
		}
		demands = append(demands, demand{words, func(piece jigsaw.Piece) bool { return (piece.Face[side] == jigsaw.Border) == isRim }})
	}
	return demands
}

func (p positions) ofPins(at kind.Position, cell grid.Cell) (demands []demand) {
	board := p.grid()
	for _, pin := range p.Pins() {
		given := p.assignmentOfPin(pin)
		there := grid.Cell(given.Place)
		isKept := func(piece jigsaw.Piece) bool {
			return piece.Number == pin.Number && (given.Rotation == kind.AnyRotation || piece.Face == p.pieceOf(given).Face)
		}
		if there == cell {
			demands = append(demands, demand{fmt.Sprint("the pinned ", pin), isKept})
			continue
		}
		demands = append(demands, demand{fmt.Sprintf("a tile other than %d (pinned in %s)", pin.Number, board.CellName(there)),
			func(piece jigsaw.Piece) bool { return piece.Number != pin.Number }})
		if _, isLaid := at.At(given.Place); isLaid {
			continue
		}
		ways := slices.DeleteFunc(p.unplaced(nil), func(piece jigsaw.Piece) bool {
			return !isKept(piece) || !meetsAll(piece, p.ofFrame(there))
		})
		for _, side := range grid.Sides {
			if len(ways) == 1 && !board.Rims(cell)[side] && board.Neighbour(cell, side) == there {
				d := p.edgeAt(side, p.Mate(ways[0].Face[side.Opposite()]))
				d.words += fmt.Sprintf(" (for the pin in %s)", board.CellName(there))
				demands = append(demands, d)
			}
		}
	}
	return demands
}

// ofRotating returns the demand that keeps the anchor for a top corner, if rotations of the board
// count as one.
func (p positions) ofRotating(cell grid.Cell) []demand {
	class, isAnchored := p.Anchor()
	if !isAnchored || !p.UpToRotation() || placement.New(p.Puzzle).IsAnchorCell(cell) {
		return nil
	}
	number := p.Classes()[class].Numbers[0]
	return []demand{{
		fmt.Sprintf("a tile other than %d (kept for a top corner, so that turns of the board count as one)", number),
		func(piece jigsaw.Piece) bool { return piece.Number != number },
	}}
}
