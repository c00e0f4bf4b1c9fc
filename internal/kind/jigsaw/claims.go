package jigsaw

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func (p adapter) SlotName(slot cnf.Slot) string {
	cell, side := p.grid().Owner(grid.Seam(slot))
	return fmt.Sprintf("the %v edge of %s", side, p.grid().CellName(cell))
}

func (p adapter) PlaceNames() (names []string) {
	for cell := range p.grid().Cells() {
		names = append(names, p.grid().CellName(cell))
	}
	return names
}

var claimShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^\d+@r\d+c\d+(\+\d+)?$`) })

func (p adapter) ReadClaim(claim string) (kind.Placing, error) {
	if !claimShape().MatchString(claim) {
		return kind.Placing{}, kind.ErrNoClaim
	}
	pin, err := jigsaw.ParsePin(claim)
	rows, cols := p.Size()
	index := slices.IndexFunc(p.Pieces(), func(piece jigsaw.Piece) bool { return piece.Number == pin.Number })
	switch {
	case err != nil:
		return kind.Placing{}, errors.New("a turn is +0, +90, +180 or +270")
	case index < 0:
		return kind.Placing{}, fmt.Errorf("the puzzle has no piece %d", pin.Number)
	case pin.Row < 1 || pin.Row > rows || pin.Col < 1 || pin.Col > cols:
		return kind.Placing{}, fmt.Errorf("a %v board has no such cell; rows and columns count from 1", p.grid())
	}
	look := p.lookOf(jigsaw.Piece{Number: pin.Number, Face: p.Pieces()[index].Face.Turned(pin.Turns)})
	if !pin.FixesTurn && !p.Options().NoTurn {
		look.Turn = kind.AnyTurn
	}
	return kind.Placing{Place: int(p.grid().At(pin.Row-1, pin.Col-1)), Look: look, Piece: index + 1}, nil
}

// classOf returns a piece's place in Classes.
func (p adapter) classOf(number int) int {
	return slices.IndexFunc(p.Classes(), func(c jigsaw.Class) bool { return slices.Contains(c.Numbers, number) })
}

// lookOf tells a pinned piece from its twins.
func (p adapter) lookOf(piece jigsaw.Piece) kind.Look {
	class := p.classOf(piece.Number)
	look := kind.Look{Value: cnf.Value(class), Turn: slices.Index(p.Classes()[class].Face.Turns(), piece.Face)}
	if pin := slices.IndexFunc(p.Pins(), func(pin jigsaw.Pin) bool { return pin.Number == piece.Number }); pin >= 0 {
		look.Value = cnf.Value(len(p.Classes()) + pin)
	}
	return look
}

func (p adapter) Looks(s kind.Solution) (looks []kind.Look) {
	for _, piece := range s.(Solution).Assembly {
		looks = append(looks, p.lookOf(piece))
	}
	return looks
}

// Arrange looks for the turns that the placings leave open.
func (p adapter) Arrange(ctx context.Context, placings []kind.Placing) (string, error) {
	assembly, pins, isWhole := make(jigsaw.Assembly, len(placings)), slices.Clone(p.Pins()), true
	for cell, placing := range placings {
		given := p.Pieces()[placing.Piece-1]
		row, col := p.grid().Position(grid.Cell(cell))
		pin := jigsaw.Pin{Number: given.Number, Row: row + 1, Col: col + 1, FixesTurn: placing.Turn != kind.AnyTurn}
		if isWhole = isWhole && pin.FixesTurn; pin.FixesTurn {
			assembly[cell] = jigsaw.Piece{Number: given.Number, Face: p.Classes()[p.classOf(given.Number)].Face.Turned(placing.Turn)}
			pin.Turns = slices.Index(given.Face.Turns(), assembly[cell].Face)
		}
		pins = append(pins, pin)
	}
	if isWhole {
		if broken := p.Check(assembly); broken != nil {
			return broken.Error(), nil //nolint:nilerr // a broken rule is a result
		}
		return "", nil
	}
	pinned, err := p.WithPins(pins...)
	if err != nil {
		return "", err
	}
	broken := "the pieces do not fit there, however they are turned"
	if pinned.Obstacle() == "" {
		_, err = backtrack.Search(ctx, pinned, kind.Scope{}, func([]jigsaw.Edge) bool {
			broken = ""
			return false
		})
	}
	return broken, err
}

var (
	_ kind.Auditable = adapter{}
	_ kind.Arranger  = adapter{}
)
