package primes

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/primes/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// givens describes the pins for explanations.
func (p adapter) givens() *kind.Givens {
	g := &kind.Givens{List: p.pins, Features: p.features, With: p.with, HowToGive: note.New("give each with %v", note.Set("pin"))}
	if p.isLarge() {
		g.NewFinder = p.newFinder
	}
	return g
}

func (p adapter) newFinder() kind.Finder {
	finder := backtrack.NewFinder(p.Puzzle)
	pinsOf := func(assignments []facts.Key) (pins []primes.Pin) {
		for _, a := range assignments {
			pins = append(pins, p.pinAt(primes.Cell(a.Slot), primes.Digit(a.Value)))
		}
		return pins
	}
	return func(ctx context.Context, with, without []facts.Key, yield func(kind.Values) bool) error {
		return finder.Find(ctx, pinsOf(with), pinsOf(without), func(s primes.Square) bool { return yield(Solution{s}.Values()) })
	}
}

// isLarge reports whether the lines can be any of thousands of primes, which makes a large formula.
func (p adapter) isLarge() bool {
	return p.Side() > primes.DefaultSize || p.Side() == primes.DefaultSize && p.Sum == primes.AnySum
}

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

// features describes a solution by a pin for each cell.
func (p adapter) features(s kind.Solution) (features []kind.Feature) {
	for cell, digit := range s.(Solution).Square {
		features = append(features, kind.Feature{
			Text: p.pinAt(primes.Cell(cell), digit).String(), Facts: []facts.Key{{Slot: cnf.Slot(cell), Value: cnf.Value(digit)}},
		})
	}
	return features
}

// mayHaveManySolutions is false for a square of up to 5×5 with a sum and a corner, which has a few
// hundred solutions at most.
func (p adapter) mayHaveManySolutions() bool {
	return p.Side() > primes.DefaultSize || p.Sum == primes.AnySum || p.Corner == primes.AnyCorner
}

// cut pins the most constrained open cell to each digit. That pays only with many solutions.
func (p adapter) cut(int) (cubes []*kind.Puzzle) {
	order := cellorder.MostConstrained(p.Puzzle, p.Lines()[p.Side()-1])
	open := slices.IndexFunc(order, func(cell primes.Cell) bool {
		return !slices.ContainsFunc(p.Givens(), func(given primes.Pin) bool { return p.CellOf(given) == cell })
	})
	if open < 0 || !p.mayHaveManySolutions() {
		return nil
	}
	for digit := range primes.Digit(10) {
		if cube, err := p.WithPins(append(p.Pins(), p.pinAt(order[open], digit))...); err == nil && cube.Obstacle() == "" {
			cubes = append(cubes, Of(cube))
		}
	}
	return cubes
}
