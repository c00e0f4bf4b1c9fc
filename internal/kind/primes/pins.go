package primes

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func (p adapter) pins() (pins []string) {
	for _, pin := range p.Pins() {
		pins = append(pins, pin.String())
	}
	return pins
}

func (p adapter) with(typed []string) (*kind.Puzzle, error) {
	pins, err := options.ReadPins(typed, primes.ParsePin)
	if err != nil {
		return nil, err
	}
	return wrap(p.WithPins(pins...))
}

func (p adapter) pinAt(cell primes.Cell, digit primes.Digit) primes.Pin {
	return primes.Pin{Row: int(cell)/p.Side() + 1, Col: int(cell)%p.Side() + 1, Digit: digit}
}

// features has a pin for each cell.
func (p adapter) features(s kind.Solution) (features []kind.Feature) {
	for cell, digit := range s.(Solution).Square {
		features = append(features, kind.Feature{
			Text: p.pinAt(primes.Cell(cell), digit).String(), Facts: []facts.Key{{Slot: cnf.Slot(cell), Value: cnf.Value(digit)}},
		})
	}
	return features
}

// cut pins the tightest open cell to each digit. A 5×5 square with its sum and corner has too few solutions for that to pay.
func (p adapter) cut(int) (cubes []*kind.Puzzle) {
	order := cellorder.MostConstrained(p.Puzzle, p.Lines()[p.Side()-1])
	open := slices.IndexFunc(order, func(cell primes.Cell) bool {
		return !slices.ContainsFunc(p.Givens(), func(given primes.Pin) bool { return p.CellOf(given) == cell })
	})
	if open < 0 || p.Side() <= primes.DefaultSize && p.Sum != primes.AnySum && p.Corner != primes.AnyCorner {
		return nil
	}
	for digit := range primes.Digit(10) {
		if cube, err := p.WithPins(append(p.Pins(), p.pinAt(order[open], digit))...); err == nil && cube.Obstacle() == "" {
			cubes = append(cubes, Of(cube))
		}
	}
	return cubes
}
