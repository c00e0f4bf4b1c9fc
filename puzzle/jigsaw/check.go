package jigsaw

import (
	"errors"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
)

// Assemble returns the checked assembly whose seams have the given colours. A seam is the line
// between two neighbouring cells.
//
// The seams between columns come first, then those between rows, each row by row. Without a frame,
// the top, right, bottom and left of the rim follow, each from the top left. A seam's colour is the
// edge to the left of it or above it; at the top and left of the rim, it is the [Puzzle.Mate] of
// the edge there. Identical pieces go into their cells in the order given, except for pinned ones.
func (p *Puzzle) Assemble(seams []Edge) (Assembly, error) {
	if len(seams) != int(p.grid.Seams()) {
		return nil, fmt.Errorf("got colours for %d seams, but the board has %d", len(seams), p.grid.Seams())
	}
	assembly := make(Assembly, p.grid.Cells())
	used, pinnedAt, isPinned := make([]int, len(p.classes)), map[grid.Cell]int{}, map[int]bool{}
	for _, pin := range p.pins {
		pinnedAt[p.cellOf(pin)], isPinned[pin.Number] = pin.Number, true
	}
	for cell := range p.grid.Cells() {
		var face Face
		for _, side := range grid.Sides {
			if seam := p.grid.Seam(cell, side); seam != grid.Rim {
				face[side] = p.across(side, seams[seam])
			}
		}
		if number, ok := pinnedAt[cell]; ok {
			assembly[cell] = Piece{number, face}
			continue
		}
		class, known := p.classOf[p.look(face)]
		for known && used[class] < len(p.classes[class].Numbers) && isPinned[p.classes[class].Numbers[used[class]]] {
			used[class]++
		}
		if !known || used[class] == len(p.classes[class].Numbers) {
			return nil, p.errorAt(cell, "no unused piece has the edges %s", p.faceName(face))
		}
		assembly[cell] = Piece{p.classes[class].Numbers[used[class]], face}
		used[class]++
	}
	if err := p.Check(assembly); err != nil {
		return nil, err
	}
	return assembly, nil
}

// across converts the edge on a side of a cell to the colour of the seam there, or back.
func (p *Puzzle) across(side grid.Side, e Edge) Edge {
	if side.IsAhead() {
		return e
	}
	return p.Mate(e)
}

// Check returns an error that names the first rule that a breaks. With Options.UpToRotation, it
// accepts only the rotation of the board that [Puzzle.Anchor] describes.
func (p *Puzzle) Check(a Assembly) error {
	if err := p.checkRules(a, false); err != nil {
		return err
	}
	if p.options.UpToRotation && !p.isChosenRotation(a) {
		return errors.New("rotations of the board count as one solution, and another rotation represents this one")
	}
	return nil
}

func (p *Puzzle) checkRules(a Assembly, mirrored bool) error {
	if len(a) != len(p.pieces) {
		return fmt.Errorf("the solution has %d pieces, but the board has %d cells", len(a), len(p.pieces))
	}
	used := make(map[int]bool, len(a))
	for cell := range p.grid.Cells() {
		piece := a[cell]
		given, known := p.byNumber[piece.Number]
		if mirrored {
			given = given.flipped()
		}
		switch shown := p.look(piece.Face); {
		case !known:
			return p.errorAt(cell, "the puzzle has no piece %d", piece.Number)
		case used[piece.Number]:
			return p.errorAt(cell, "piece %d is used twice", piece.Number)
		case shown == p.look(given):
		case p.options.NoTurn:
			return p.errorAt(cell, "piece %d differs from the puzzle's, and pieces may not be rotated", piece.Number)
		case shown == given.flipped().canonical():
			return p.errorAt(cell, "piece %d is flipped", piece.Number)
		default:
			return p.errorAt(cell, "piece %d cannot be rotated to show %s", piece.Number, p.faceName(piece.Face))
		}
		used[piece.Number] = true
		if err := p.checkEdges(a, cell); err != nil {
			return err
		}
	}
	return p.checkPins(a)
}

func (p *Puzzle) checkEdges(a Assembly, cell grid.Cell) error {
	for side, onRim := range p.grid.Rims(cell) {
		side, edge := grid.Side(side), a[cell].Face[side]
		switch {
		case onRim && edge != Border && !p.options.NoFrame:
			return p.errorAt(cell, "the %v edge is on the rim, so it must be a border, not %s", side, p.EdgeName(edge))
		case !onRim && edge == Border && !p.options.NoFrame:
			return p.errorAt(cell, "the %v edge is a border, but lies inside the board", side)
		case !onRim && (side == grid.Top || side == grid.Left):
			if other := a[p.grid.Neighbour(cell, side)].Face[side.Opposite()]; other != p.Mate(edge) {
				return p.errorAt(cell, "the %v edge %s does not match its neighbour %s", side, p.EdgeName(edge), p.EdgeName(other))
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
	return !slices.ContainsFunc(p.rotations, func(r grid.Rotation) bool { return slices.Compare(grid.Rotate(r, seams, p.Mate), seams) < 0 })
}

// Seams returns the seam colours of a checked assembly, as Assemble takes them.
func (p *Puzzle) Seams(a Assembly) []Edge {
	seams := make([]Edge, p.grid.Seams())
	for cell := range p.grid.Cells() {
		for _, side := range grid.Sides {
			if seam := p.grid.Seam(cell, side); seam != grid.Rim {
				seams[seam] = p.across(side, a[cell].Face[side])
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

func (p *Puzzle) errorAt(cell grid.Cell, format string, args ...any) error {
	row, col := p.grid.Position(cell)
	return &cellError{cell, row, col, fmt.Sprintf(format, args...)}
}
