package jigsaw

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func (p adapter) givens() (pins []string) {
	for _, pin := range p.Pins() {
		pins = append(pins, pin.String())
	}
	return pins
}

// with returns the board with other pins. It counts every rotation, as a puzzle with pins must.
func (p adapter) with(givens []string) (*kind.Puzzle, error) {
	pinned, err := p.countingRotations(true)
	for _, given := range givens {
		if err == nil {
			pinned, err = addPin(pinned, given)
		}
	}
	if err != nil {
		return nil, err
	}
	return Of(pinned), nil
}

// featuresOf returns a pin for each cell.
func featuresOf(solution kind.Solution) []kind.Feature {
	s := solution.(Solution)
	board, values := placement.GridOf(s.puzzle), s.Values()
	features := make([]kind.Feature, board.Cells())
	for cell := range board.Cells() {
		row, col := board.Position(cell)
		piece := s.Assembly[cell]
		pin := jigsaw.Pin{
			Number: piece.Number, Row: row + 1, Col: col + 1,
			FixesTurn: !s.puzzle.Options().NoTurn, Turns: rotationOf(s.puzzle, piece),
		}
		features[cell].Text = pin.String()
		for _, side := range grid.Sides {
			if seam := board.Seam(cell, side); seam != grid.Rim {
				features[cell].Facts = append(features[cell].Facts, facts.Key{Slot: cnf.Slot(seam), Value: values[seam]})
			}
		}
	}
	return features
}

func (p adapter) rotationsAsOne() *kind.Puzzle {
	options := p.Options()
	if options.UpToRotation || options.NoTurn || len(p.Pins()) > 0 {
		return nil
	}
	asOne, err := p.countingRotations(false)
	if err != nil {
		return nil
	}
	return Of(asOne)
}

func (p adapter) rotationsApart() (_ kind.Reduction, changes bool) {
	if !p.UpToRotation() {
		return kind.Reduction{}, false
	}
	every, err := p.countingRotations(true)
	if err != nil {
		return kind.Reduction{}, false
	}
	return kind.Reduction{Puzzle: Of(every), MapBack: adapter{every}.rotationsOf(p.grid().Rotations())}, true
}

// countingRotations returns the board without its pins. It counts the rotations of an assembly
// separately if apart is set, and otherwise as one.
func (p adapter) countingRotations(apart bool) (*jigsaw.Puzzle, error) {
	options := p.Options()
	options.UpToRotation = !apart
	return jigsaw.New(p.Pieces(), options)
}
