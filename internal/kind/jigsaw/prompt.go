package jigsaw

import (
	"fmt"
	"math"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// This file helps someone who lays the tiles by hand.

func (p positions) describe(c kind.Assignment) string {
	return fmt.Sprint("tile ", p.pieceOf(c).Number, " in ", p.grid().CellName(grid.Cell(c.Place)))
}

// prompt picks the empty cell that the fewest unplaced tiles fit.
func (p positions) prompt(at, solution kind.Position) (kind.Assignment, string) {
	best, fewest := kind.Assignment{}, math.MaxInt
	unplaced := p.unplaced(at)
	for _, c := range solution {
		if _, isLaid := at.At(c.Place); isLaid {
			continue
		}
		if tiles := p.tilesFitting(unplaced, at, grid.Cell(c.Place)); tiles < fewest {
			best, fewest = c, tiles
		}
	}
	cell, number := p.cellWith(grid.Cell(best.Place), p.ofNeighbours(at, grid.Cell(best.Place))), p.pieceOf(best).Number
	if fewest == 1 {
		return best, fmt.Sprintf("Only one tile fits %s: tile %d.", cell, number)
	}
	return best, fmt.Sprintf("%d tiles fit %s. With tile %d there, the board can be finished.", fewest, cell, number)
}

// tilesFitting counts the unplaced tiles that fit a cell. Identical pieces count once.
func (p positions) tilesFitting(unplaced []jigsaw.Piece, at kind.Position, cell grid.Cell) int {
	demands, classes := append(p.ofNeighbours(at, cell), p.ofFrame(cell)...), map[int]bool{}
	for _, piece := range unplaced {
		if meetsAll(piece, demands) {
			classes[p.classOf(piece.Number)] = true
		}
	}
	return len(classes)
}

// facesOf returns the faces that a piece may show, indexed by quarter turns.
func (p adapter) facesOf(piece jigsaw.Piece) []jigsaw.Face {
	if p.Options().NoTurn {
		return []jigsaw.Face{piece.Face}
	}
	return piece.Face.Turns()
}

func (p adapter) pieces() (pieces []kind.Piece) {
	for _, piece := range p.Pieces() {
		next := kind.Piece{Number: piece.Number}
		for _, face := range p.facesOf(piece) {
			rotated := []jigsaw.Piece{{Number: piece.Number, Face: face}}
			next.Rotations = append(next.Rotations, kind.Face{Picture: drawPieces(p.Puzzle, rotated, 1, 0).Bare(), Edges: p.edgesOf(face)})
		}
		pieces = append(pieces, next)
	}
	return pieces
}

func (p adapter) rules() []string {
	o := p.Options()
	rules := []string{
		fmt.Sprintf("Cut out the tiles, and lay them in %s of %d.", text.Count(o.Rows, "row"), o.Cols),
		"Edges that touch must be the same.", "A tile may be turned, but not flipped over.",
	}
	if o.Opposite && o.Numbered {
		rules[1] = "A number must touch its negative."
	} else if o.Opposite {
		rules[1] = "A small letter must touch its capital."
	}
	if o.NoTurn {
		rules[2] = "Each tile stays the right way up."
	}
	if o.NoFrame {
		rules = append(rules, "There is no frame: any edge may lie on the outside.")
	} else {
		rules = append(rules, "The grey edges go round the outside, as the frame.")
	}
	for _, pin := range p.Pins() {
		rule := fmt.Sprintf("Tile %d goes in row %d, column %d", pin.Number, pin.Row, pin.Col)
		if pin.FixesTurn {
			rule += fmt.Sprintf(", turned %d° clockwise", 90*pin.Turns)
		}
		rules = append(rules, rule+".")
	}
	return rules
}
