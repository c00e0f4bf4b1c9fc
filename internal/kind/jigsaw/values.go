package jigsaw

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// SlotValues returns the seams of a full position.
func (p positions) SlotValues(ctx context.Context, full kind.Position) (kind.Values, error) {
	if !hasOpenRotation(full) {
		return Solution{p.Puzzle, p.assemblyOf(full)}.Values(), nil
	}
	seams, _, err := p.fitRotations(ctx, full)
	return seams, err
}

func hasOpenRotation(at kind.Position) bool {
	return slices.ContainsFunc(at, func(a kind.Assignment) bool { return a.Rotation == kind.AnyRotation })
}

func (p positions) assemblyOf(full kind.Position) jigsaw.Assembly {
	assembly := make(jigsaw.Assembly, len(full))
	for _, a := range full {
		assembly[a.Place] = p.pieceOf(a)
	}
	return assembly
}

// fitRotations pins each piece to its cell, and searches for rotations that fit. It returns the
// seams of such an assembly, or else says that there is none.
func (p positions) fitRotations(ctx context.Context, full kind.Position) (seams kind.Values, broken string, err error) {
	pins := slices.Clone(p.Pins())
	for _, a := range full {
		pins = append(pins, p.pinOf(a))
	}
	pinned, err := p.WithPins(pins...)
	if err != nil {
		return nil, "", err
	}
	broken = "the pieces do not fit in those cells in any rotation"
	if obstacle := pinned.Obstacle(); obstacle != "" {
		return nil, broken + ": " + obstacle, nil
	}
	_, err = backtrack.Search(ctx, pinned, kind.Scope{}, func(edges []jigsaw.Edge) bool {
		seams, broken = kind.Convert[cnf.Value](edges), ""
		return false
	})
	return seams, broken, err
}
