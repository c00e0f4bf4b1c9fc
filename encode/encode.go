// Package encode turns puzzles into formulas.
//
// A formula's models, projected on its facts, correspond one to one to the
// puzzle's solutions. The same puzzle and options always give the same formula,
// but variable numbers, clause order, what "auto" picks and the wording of
// errors may change between releases.
package encode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/arithmetic"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/encode/internal/squares"
	"github.com/satpuzzle/satpuzzle/encode/internal/tiling"
	"github.com/satpuzzle/satpuzzle/internal/form/source"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Encoding is one way to state a kind of puzzle in clauses.
type Encoding string

// Auto picks an encoding that suits the puzzle.
const Auto Encoding = "auto"

// The encodings of a jigsaw.
const (
	Placement Encoding = tiling.Placement // a variable for each piece, cell and turn
	PieceCell Encoding = tiling.PieceCell // one for each piece and cell; seams imply the turn
)

// The encodings of a prime square.
const (
	Nogoods   Encoding = squares.Nogoods   // forbid each smallest partial line that no prime extends
	Supports  Encoding = squares.Supports  // a partial line implies the digits left for another cell
	Selectors Encoding = squares.Selectors // a variable for each line and prime
)

// The encodings of an alphametic.
const (
	Columns  Encoding = arithmetic.Columns  // one-hot running sums and carries, as on paper
	Residues Encoding = arithmetic.Residues // one-hot running sums modulo small numbers
	Binary   Encoding = arithmetic.Binary   // full adders over the bits of each letter's weight
)

// ErrTooLarge refuses a puzzle whose formula would pass 20 million clauses.
var ErrTooLarge = gadget.ErrTooLarge

// Options adjusts an encoder. The zero value picks Auto.
type Options struct {
	Encoding Encoding
}

// Jigsaw encodes a board. The slots of its facts are the seams, in the order
// of jigsaw.Puzzle.Assemble, and their values are edges.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle, options Options) (*cnf.Formula, error) {
	return run(ctx, p, source.OfJigsaw(p), options, tiling.Encode, Placement, PieceCell)
}

// Primes encodes a prime square. The slots of its facts are the cells, and
// their values are digits.
func Primes(ctx context.Context, p primes.Puzzle, options Options) (*cnf.Formula, error) {
	return run(ctx, p, source.OfPrimes(p), options, squares.Encode, Nogoods, Supports, Selectors)
}

// Alphametic encodes an alphametic. The slots of its facts are the letters,
// and their values are digits.
func Alphametic(ctx context.Context, p *alphametic.Puzzle, options Options) (*cnf.Formula, error) {
	return run(ctx, p, source.OfAlphametic(p), options, arithmetic.Encode, Columns, Residues, Binary)
}

// An encoder takes "" for Auto, and records its choice in the builder's Source.
type encoder[P any] func(b *gadget.Builder, p P, encoding string)

func run[P interface{ Obstacle() string }](
	ctx context.Context, p P, from cnf.Source, options Options, encode encoder[P], known ...Encoding,
) (*cnf.Formula, error) {
	if options.Encoding != "" && options.Encoding != Auto {
		from.Encoding = string(options.Encoding)
		if !slices.Contains(known, options.Encoding) {
			return nil, fmt.Errorf("%s has no encoding %q; it has %s", from.Kind, options.Encoding, strings.Trim(fmt.Sprint(known), "[]"))
		}
	}
	formula, err := gadget.Build(ctx, from, func(b *gadget.Builder) {
		if p.Obstacle() != "" {
			b.Stop(gadget.ErrRefuted)
		}
		encode(b, p, from.Encoding)
	})
	if errors.Is(err, gadget.ErrRefuted) {
		from.Encoding = cmp.Or(formula.Source.Encoding, string(known[0]))
		formula, err = gadget.Build(ctx, from, func(b *gadget.Builder) {
			b.Begin("no solution")
			b.Clause()
		})
	}
	if err != nil {
		return nil, err
	}
	return formula, nil
}
