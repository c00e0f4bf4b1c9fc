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

// reduce pins a corner piece that has no twin. Every assembly is then a turn of
// just one that is searched, since no turn leaves that piece where it is.
func (p adapter) reduce() (reductions []kind.Reduction) {
	board, options := p.grid(), p.Options()
	anchor, anchored := p.Anchor()
	if !anchored || options.NoTurn || len(p.Pins()) > 0 || board.Cells() == 1 {
		return nil
	}
	free, err := p.countingRotations(true)
	if err != nil {
		return nil // a reduction is only a way to go faster
	}
	for _, part := range pinnedToFirstCorners(free, p.Classes()[anchor].Numbers[0]) {
		reductions = append(reductions, kind.Reduction{Puzzle: Of(part), MapBack: p.rotationsOf(board.Rotations())})
	}
	return reductions
}

// pinnedToFirstCorners uses the top left corner and, on an oblong board, also its
// neighbour along the short side, where searches get early.
func pinnedToFirstCorners(p *jigsaw.Puzzle, number int) (parts []*jigsaw.Puzzle) {
	rows, cols := p.Size()
	pins := []jigsaw.Pin{{Number: number, Row: 1, Col: 1}}
	if rows > 1 && rows < cols {
		pins = append(pins, jigsaw.Pin{Number: number, Row: rows, Col: 1})
	} else if cols > 1 && cols < rows {
		pins = append(pins, jigsaw.Pin{Number: number, Row: 1, Col: cols})
	}
	for _, pin := range pins {
		part, _ := p.WithPins(pin) // it names a piece and a cell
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
