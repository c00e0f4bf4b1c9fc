package placement

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// CellHolds names the variable that says that a cell holds one of some tiles, all of one class.
func (b *Board) CellHolds(cell grid.Cell, ids ...ID) string {
	t := b.Tiles[ids[0]]
	name := fmt.Sprint(b.CellName(cell), " holds piece ", b.Puzzle.Classes()[t.Class].Numbers[0])
	if b.Copies(t.Class) > 1 {
		name += " or a twin"
	}
	if len(ids) == 1 && !b.Puzzle.Options().NoTurn {
		name += fmt.Sprint(" turned ", 90*t.QuarterTurns)
	}
	return name
}

// SeamShows names the variable that says that the seam on one side of a cell has a value.
func (b *Board) SeamShows(cell grid.Cell, side grid.Side, value jigsaw.Edge) string {
	if !side.IsAhead() {
		value = b.Puzzle.Mate(value)
	}
	return fmt.Sprintf("%s %v edge is %s", b.CellName(cell), side, b.Puzzle.EdgeName(value))
}
