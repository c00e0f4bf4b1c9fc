package jigsaw

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// InWords describes an assignment as in "tile 2 in row 1, column 1 (turned 90° clockwise)".
func (p positions) InWords(a kind.Assignment) string {
	pin := p.pinOf(a)
	words := fmt.Sprintf("tile %d in row %d, column %d", pin.Number, pin.Row, pin.Col)
	switch {
	case !pin.FixesTurn || p.Options().NoTurn:
		return words
	case pin.Turns == 0:
		return words + " (not turned)"
	}
	return fmt.Sprintf("%s (turned %d° clockwise)", words, 90*pin.Turns)
}
