package decode

import (
	"context"
	"errors"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A Decoder reads solutions of type S to a puzzle of type P.
type Decoder[P, S any] struct {
	// Puzzle is the puzzle that the formula stands for.
	Puzzle P

	// formula holds only the facts, so that a Decoder does not keep the clauses in memory.
	formula *cnf.Formula
	// slots is the puzzle's number of slots.
	slots int
	// solution makes a checked solution of a value for each slot.
	solution func(P, []cnf.Value) (S, error)
}

// Solution returns the solution that a model stands for, checked against the
// puzzle's rules. To check a model from a file against the clauses as well,
// call the formula's Check.
func (d *Decoder[P, S]) Solution(model cnf.Model) (S, error) {
	var none S
	values, err := Values(d.formula, d.slots, model)
	if err != nil {
		return none, err
	}
	solution, err := d.solution(d.Puzzle, values)
	if err != nil {
		return none, fmt.Errorf("the model breaks the puzzle's rules: %w", err)
	}
	return solution, nil
}

// Jigsaw returns a decoder for a jigsaw's formula.
func Jigsaw(f *cnf.Formula) (*Decoder[*jigsaw.Puzzle, jigsaw.Assembly], error) {
	seams := func(p *jigsaw.Puzzle) int { return int(placement.GridOf(p).Seams()) }
	return newDecoder(f, source.Jigsaw, source.ReadJigsaw, seams, Assembly)
}

// Primes returns a decoder for a prime square's formula.
func Primes(f *cnf.Formula) (*Decoder[primes.Puzzle, primes.Square], error) {
	cells := func(p primes.Puzzle) int { return int(p.Cells()) }
	return newDecoder(f, source.Primes, source.ReadPrimes, cells, Square)
}

// Alphametic returns a decoder for an alphametic's formula.
func Alphametic(f *cnf.Formula) (*Decoder[*alphametic.Puzzle, alphametic.Solution], error) {
	letters := func(p *alphametic.Puzzle) int { return len(p.Letters()) }
	digits := func(p *alphametic.Puzzle, values []cnf.Value) (alphametic.Solution, error) {
		return Digits(context.Background(), p, values)
	}
	return newDecoder(f, source.Alphametic, source.ReadAlphametic, letters, digits)
}

// newDecoder reads the puzzle that a formula carries, and checks the facts against it.
func newDecoder[P, S any](
	f *cnf.Formula, kind string, read func(text string, options []string) (P, error),
	slots func(P) int, solution func(P, []cnf.Value) (S, error),
) (*Decoder[P, S], error) {
	if f.Source.Kind == "" {
		return nil, errors.New("the formula names no puzzle: it was not made by satpuzzle, or was written without comments")
	}
	if f.Source.Kind != kind {
		return nil, fmt.Errorf("the formula's puzzle is of kind %.40q, not %s", f.Source.Kind, kind)
	}
	p, err := read(f.Source.Text, f.Source.Options)
	if err != nil {
		return nil, fmt.Errorf("the puzzle stored in the formula: %w", err)
	}
	if err := CheckFacts(f, slots(p)); err != nil {
		return nil, err
	}
	return &Decoder[P, S]{Puzzle: p, formula: &cnf.Formula{Facts: f.Facts}, slots: slots(p), solution: solution}, nil
}
