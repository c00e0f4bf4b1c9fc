// Package decode turns a formula's models into puzzle solutions.
//
// Given a formula and one of its models, it returns a solution that the puzzle's checker has
// accepted, or an error. Most programs only need to pass the formula to [Jigsaw], [Primes] or
// [Alphametic], and then each model to [Decoder.Solution].
//
// Decoding takes two steps. First, [Values] finds the value of each slot, which is one unknown of
// the puzzle, such as a letter. It needs no knowledge of the encoding, because the formula's Facts
// say what the variables mean, as in "variable 3 is true exactly when letter 0 is 2". [Assembly],
// [Square] and [Digits] then make a solution of those values, and run the checker.
//
// No encoder is involved, so this package also reads the formulas of earlier releases. The wording
// of errors may change between releases.
package decode

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Values returns the value that a model gives to each of a puzzle's slots. It is an error if a slot
// has no value or several. The formula must pass CheckFacts.
func Values(f *cnf.Formula, slots int, model cnf.Model) ([]cnf.Value, error) {
	values, filled := make([]cnf.Value, slots), make([]bool, slots)
	for _, fact := range f.Facts {
		if !model.Holds(fact.Var.Lit()) {
			continue
		}
		if filled[fact.Slot] {
			return nil, fmt.Errorf("the model gives slot %d two values", fact.Slot)
		}
		values[fact.Slot], filled[fact.Slot] = fact.Value, true
	}
	if slot := slices.Index(filled, false); slot >= 0 {
		return nil, fmt.Errorf("the model gives slot %d no value", slot)
	}
	return values, nil
}

// CheckFacts returns an error if a fact of f names a slot that a puzzle with this many slots does
// not have. That can happen if f was read from a damaged file.
func CheckFacts(f *cnf.Formula, slots int) error {
	for _, fact := range f.Facts {
		if fact.Slot < 0 || int(fact.Slot) >= slots || fact.Var < 1 {
			return fmt.Errorf("variable %d is mapped to slot %d, which the puzzle does not have", fact.Var, fact.Slot)
		}
	}
	return nil
}

// Assembly places a jigsaw's pieces so that the seams between cells have the given colours, and
// checks the result. The values are in the order that [jigsaw.Puzzle.Assemble] describes.
func Assembly(p *jigsaw.Puzzle, values []cnf.Value) (jigsaw.Assembly, error) {
	seams := make([]jigsaw.Edge, len(values))
	for seam, value := range values {
		seams[seam] = jigsaw.Edge(value)
	}
	return p.Assemble(seams)
}

// Square puts a digit into each cell, row by row, and checks the result.
func Square(p primes.Puzzle, values []cnf.Value) (primes.Square, error) {
	square := primes.Square(asDigits[primes.Digit](values))
	return square, p.Check(square)
}

// Digits gives each letter its digit, and checks the result. Checking huge numbers can take
// seconds, so it stops early if the context ends.
func Digits(ctx context.Context, p *alphametic.Puzzle, values []cnf.Value) (alphametic.Solution, error) {
	solution := alphametic.Solution(asDigits[alphametic.Digit](values))
	return solution, p.CheckContext(ctx, solution)
}

// asDigits converts values to digits. A value that is too large does not wrap around, so the
// checker still rejects it.
func asDigits[D ~uint8](values []cnf.Value) []D {
	digits := make([]D, len(values))
	for i, value := range values {
		digits[i] = D(min(uint(value), math.MaxUint8))
	}
	return digits
}
