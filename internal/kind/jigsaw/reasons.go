package jigsaw

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/internal/view/tiles"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func (adapter) HowToGive() *note.Note { return note.New("give each with %v", note.Set("pin")) }

func (p adapter) Givens() (pins []string) {
	for _, pin := range p.Pins() {
		pins = append(pins, pin.String())
	}
	return pins
}

// With counts every turn of the board, as a puzzle with pins must.
func (p adapter) With(givens []string) (kind.Puzzle, error) {
	options := p.Options()
	options.UpToRotation = false
	pinned, err := jigsaw.New(p.Pieces(), options)
	for _, given := range givens {
		if err == nil {
			pinned, err = addPin(pinned, given)
		}
	}
	return Of(pinned), err
}

// Features has a pin for each cell.
func (s Solution) Features() []kind.Feature {
	board, values := tiles.GridOf(s.puzzle), s.Values()
	features := make([]kind.Feature, board.Cells())
	for cell := range board.Cells() {
		row, col := board.Position(cell)
		piece := s.Assembly[cell]
		pin := jigsaw.Pin{Number: piece.Number, Row: row + 1, Col: col + 1, FixesTurn: !s.puzzle.Options().NoTurn, Turns: turnOf(s.puzzle, piece)}
		features[cell].Text = pin.String()
		for _, side := range grid.Sides {
			if seam := board.Seam(cell, side); seam != grid.Rim {
				features[cell].Assignments = append(features[cell].Assignments, facts.Assignment{Slot: cnf.Slot(seam), Value: values[seam]})
			}
		}
	}
	return features
}

func (p adapter) UpToTurns() kind.Puzzle {
	options := p.Options()
	if options.UpToRotation || options.NoTurn || len(p.Pins()) > 0 {
		return nil
	}
	options.UpToRotation = true
	turned, err := jigsaw.New(p.Pieces(), options)
	if err != nil {
		return nil
	}
	return Of(turned)
}

func (p adapter) EveryTurn() (_ kind.StandIn, changes bool) {
	if !p.UpToRotation() {
		return kind.StandIn{}, false
	}
	every, err := p.With(nil)
	return kind.StandIn{Puzzle: every, Images: every.(adapter).turnsOf(p.grid().Rotations())}, err == nil
}
