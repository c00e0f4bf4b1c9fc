// Package decode turns a formula's models into puzzle solutions.
//
// It uses only the puzzle and variable map that the formula carries, so it
// reads what any release's encoders wrote. The wording of errors may change
// between releases.
package decode

import (
	"errors"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/internal/view/source"
	"github.com/satpuzzle/satpuzzle/internal/view/tiles"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A Decoder reads solutions of type S to a puzzle of type P.
type Decoder[P, S any] struct {
	// Puzzle is the puzzle that the formula stands for.
	Puzzle P

	facts []cnf.Fact
	slots int
	build func([]cnf.Value) (S, error) // checks the rules
}

// Solution returns the solution that a model stands for, checked against the
// puzzle's rules. To check a model from a file against the clauses as well,
// call the formula's Check.
func (d *Decoder[P, S]) Solution(model cnf.Model) (S, error) {
	var none S
	values, err := facts.Values(d.facts, d.slots, model)
	if err != nil {
		return none, err
	}
	solution, err := d.build(values)
	if err != nil {
		return none, fmt.Errorf("the model breaks the puzzle's rules: %w", err)
	}
	return solution, nil
}

// Jigsaw returns a decoder for a jigsaw's formula.
func Jigsaw(f *cnf.Formula) (*Decoder[*jigsaw.Puzzle, jigsaw.Assembly], error) {
	p, err := readPuzzle(f, source.Jigsaw, source.ReadJigsaw)
	if err != nil {
		return nil, err
	}
	return newDecoder(f, p, int(tiles.GridOf(p).Seams()), func(values []cnf.Value) (jigsaw.Assembly, error) {
		seams := make([]jigsaw.Edge, len(values))
		for seam, value := range values {
			seams[seam] = jigsaw.Edge(value)
		}
		return p.Assemble(seams)
	})
}

// Primes returns a decoder for a prime square's formula.
func Primes(f *cnf.Formula) (*Decoder[primes.Puzzle, primes.Square], error) {
	p, err := readPuzzle(f, source.Primes, source.ReadPrimes)
	if err != nil {
		return nil, err
	}
	return newDecoder(f, p, len(primes.Square{}), func(values []cnf.Value) (primes.Square, error) {
		square := primes.Square(digits[primes.Digit](values))
		return square, p.Check(square)
	})
}

// Alphametic returns a decoder for an alphametic's formula.
func Alphametic(f *cnf.Formula) (*Decoder[*alphametic.Puzzle, alphametic.Solution], error) {
	p, err := readPuzzle(f, source.Alphametic, source.ReadAlphametic)
	if err != nil {
		return nil, err
	}
	return newDecoder(f, p, len(p.Letters()), func(values []cnf.Value) (alphametic.Solution, error) {
		solution := digits[alphametic.Digit](values)
		return solution, p.Check(solution)
	})
}

// digits keeps a value that is out of range out of range, for the checker.
func digits[D ~uint8](values []cnf.Value) []D {
	out := make([]D, len(values))
	for i, value := range values {
		out[i] = D(min(uint(value), 255))
	}
	return out
}

func readPuzzle[P any](f *cnf.Formula, kind string, parse func(text string, options []string) (P, error)) (p P, err error) {
	if f.Source.Kind == "" {
		return p, errors.New("the formula names no puzzle: it is foreign, or was written without comments")
	}
	if f.Source.Kind != kind {
		return p, fmt.Errorf("the formula's puzzle is of kind %.40q, not %s", f.Source.Kind, kind)
	}
	if p, err = parse(f.Source.Text, f.Source.Options); err != nil {
		return p, fmt.Errorf("the puzzle stored in the formula: %w", err)
	}
	return p, nil
}

func newDecoder[P, S any](f *cnf.Formula, p P, slots int, build func([]cnf.Value) (S, error)) (*Decoder[P, S], error) {
	if err := facts.Check(f.Facts, slots); err != nil {
		return nil, err
	}
	return &Decoder[P, S]{Puzzle: p, facts: f.Facts, slots: slots, build: build}, nil
}
