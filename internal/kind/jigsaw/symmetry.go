package jigsaw

import (
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// reduce breaks the board's symmetry by pinning a corner piece that is unlike all others. Every
// assembly is then a rotation of exactly one that is searched, since no rotation leaves that piece
// where it is.
func (p adapter) reduce() (reductions []kind.Reduction) {
	board, options := p.grid(), p.Options()
	anchor, anchored := p.Anchor()
	if !anchored || options.NoTurn || len(p.Pins()) > 0 || board.Cells() == 1 {
		return nil
	}
	free, err := p.countingRotations(true)
	if err != nil {
		return nil // A reduction only saves time, so the search can do without.
	}
	for _, part := range pinnedToFirstCorners(free, p.Classes()[anchor].Numbers[0]) {
		reductions = append(reductions, kind.Reduction{Puzzle: Of(part), MapBack: p.rotationsOf(board.Rotations())})
	}
	return reductions
}

// pinnedToFirstCorners pins a piece to the top left corner. On an oblong board, a second puzzle
// pins it to the next corner along the short side, which searches reach early.
func pinnedToFirstCorners(p *jigsaw.Puzzle, number int) (parts []*jigsaw.Puzzle) {
	rows, cols := p.Size()
	pins := []jigsaw.Pin{{Number: number, Row: 1, Col: 1}}
	if rows > 1 && rows < cols {
		pins = append(pins, jigsaw.Pin{Number: number, Row: rows, Col: 1})
	} else if cols > 1 && cols < rows {
		pins = append(pins, jigsaw.Pin{Number: number, Row: 1, Col: cols})
	}
	for _, pin := range pins {
		part, _ := p.WithPins(pin) // The piece and the cell exist, so this cannot fail.
		parts = append(parts, part)
	}
	return parts
}

func (p adapter) rotationsOf(rotations []grid.Rotation) func(kind.Values) iter.Seq[kind.Values] {
	return func(values kind.Values) iter.Seq[kind.Values] {
		seams := kind.Convert[jigsaw.Edge](values)
		originals := []kind.Values{kind.Convert[cnf.Value](p.countedRotation(seams))}
		for i := 0; i < len(rotations) && !p.UpToRotation(); i++ {
			originals = append(originals, kind.Convert[cnf.Value](placement.Rotated(p.Puzzle, seams, rotations[i])))
		}
		return slices.Values(originals)
	}
}
