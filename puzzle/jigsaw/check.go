package jigsaw

import (
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/grid"
)

// Assemble returns the checked assembly whose seams have the given colours:
// first the seams between columns, then those between rows, each row by row.
// Identical pieces go into their cells in the order given.
func (p *Puzzle) Assemble(seams []Edge) (Assembly, error) {
	if len(seams) != int(p.grid.Seams()) {
		return nil, fmt.Errorf("%d seams for a board that has %d", len(seams), p.grid.Seams())
	}
	assembly := make(Assembly, p.grid.Cells())
	used := make([]int, len(p.classes))
	for cell := range p.grid.Cells() {
		var face Face
		for _, side := range grid.Sides {
			if seam := p.grid.Seam(cell, side); seam != grid.Rim {
				face[side] = seams[seam]
			}
		}
		class, known := p.classOf[face.least()]
		if !known || used[class] == len(p.classes[class].Numbers) {
			return nil, p.faultAt(cell, "no piece is left that shows %s", p.faceName(face))
		}
		assembly[cell] = Piece{p.classes[class].Numbers[used[class]], face}
		used[class]++
	}
	if err := p.Check(assembly); err != nil {
		return nil, err
	}
	return assembly, nil
}

// Check returns an error that names the first rule that a breaks. Up to
// rotation, it accepts only the turn of the board that Anchor describes.
func (p *Puzzle) Check(a Assembly) error {
	if err := p.checkRules(a, false); err != nil {
		return err
	}
	if p.upToRotation && !p.isChosenRotation(a) {
		return errors.New("another turn of the board stands for this assembly")
	}
	return nil
}

func (p *Puzzle) checkRules(a Assembly, mirrored bool) error {
	if len(a) != len(p.pieces) {
		return fmt.Errorf("%d pieces on a board of %d cells", len(a), len(p.pieces))
	}
	used := make(map[int]bool, len(a))
	for cell := range p.grid.Cells() {
		piece := a[cell]
		given, known := p.byNumber[piece.Number]
		if mirrored {
			given = given.flipped()
		}
		switch shown := piece.Face.least(); {
		case !known:
			return p.faultAt(cell, "the puzzle has no piece %d", piece.Number)
		case used[piece.Number]:
			return p.faultAt(cell, "piece %d is used twice", piece.Number)
		case shown == given.least():
		case shown == given.flipped().least():
			return p.faultAt(cell, "piece %d is flipped, and not the whole board with it", piece.Number)
		default:
			return p.faultAt(cell, "piece %d cannot be turned to show %s", piece.Number, p.faceName(piece.Face))
		}
		used[piece.Number] = true
		if err := p.checkEdges(a, cell); err != nil {
			return err
		}
	}
	return nil
}

func (p *Puzzle) checkEdges(a Assembly, cell grid.Cell) error {
	for side, onRim := range p.grid.Rims(cell) {
		side, edge := grid.Side(side), a[cell].Face[side]
		switch {
		case onRim && edge != Border:
			return p.faultAt(cell, "the %v edge is on the rim but shows %s", side, p.EdgeName(edge))
		case !onRim && edge == Border:
			return p.faultAt(cell, "the %v edge is a border inside the board", side)
		case !onRim && (side == grid.Top || side == grid.Left):
			if other := a[p.grid.Neighbour(cell, side)].Face[side.Opposite()]; other != edge {
				return p.faultAt(cell, "the %v edge %s touches %s", side, p.EdgeName(edge), p.EdgeName(other))
			}
		}
	}
	return nil
}

func (p *Puzzle) isChosenRotation(a Assembly) bool {
	if class, ok := p.Anchor(); ok {
		cell := slices.IndexFunc(a, func(piece Piece) bool { return piece.Number == p.classes[class].Numbers[0] })
		return p.grid.IsAnchorCell(grid.Cell(cell))
	}
	seams := p.Seams(a)
	turned := make([]Edge, len(seams))
	for _, moved := range p.rotations {
		for seam, edge := range seams {
			turned[moved[seam]] = edge
		}
		if slices.Compare(turned, seams) < 0 {
			return false
		}
	}
	return true
}

// Seams returns the seam colours of a checked assembly, as Assemble takes them.
func (p *Puzzle) Seams(a Assembly) []Edge {
	seams := make([]Edge, p.grid.Seams())
	for cell := range p.grid.Cells() {
		for _, side := range grid.Sides {
			if seam := p.grid.Seam(cell, side); seam != grid.Rim {
				seams[seam] = a[cell].Face[side]
			}
		}
	}
	return seams
}

// A cellError is a broken rule at one cell.
type cellError struct {
	cell     grid.Cell
	row, col int
	cause    string
}

func (e *cellError) Error() string {
	return fmt.Sprintf("row %d, column %d: %s", e.row+1, e.col+1, e.cause)
}

func (p *Puzzle) faultAt(cell grid.Cell, format string, args ...any) error {
	row, col := p.grid.Position(cell)
	return &cellError{cell, row, col, fmt.Sprintf(format, args...)}
}
