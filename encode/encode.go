// Package encode turns puzzles into formulas.
//
// A formula has exactly one model for each solution of its puzzle, and a name for
// every variable. The same puzzle and options always give the same formula,
// but variable numbers, clause order, what "auto" picks and the wording of
// errors may change between releases.
package encode

import (
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/encoder"
	"github.com/satpuzzle/satpuzzle/internal/encoder/arithmetic"
	"github.com/satpuzzle/satpuzzle/internal/encoder/gadget"
	"github.com/satpuzzle/satpuzzle/internal/encoder/squares"
	"github.com/satpuzzle/satpuzzle/internal/encoder/tiling"
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Encoding is one way to state a kind of puzzle in clauses. Modifiers may
// follow its name, as in Placement + "+unpruned+ladder":
//
//   - unpruned: nothing is ruled out by counting, propagation or probing
//   - minimal: no redundant clauses
//   - pairwise, ladder or product: how to say "at most one"
type Encoding string

// The encodings of every kind.
const (
	Auto     Encoding = "auto"          // picks one that suits the puzzle
	Textbook Encoding = recipe.Textbook // the plain model: unpruned, minimal and pairwise
)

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
	return encoder.Jigsaw(ctx, p, string(options.Encoding), recipe.ForExport)
}

// Primes encodes a prime square. The slots of its facts are the cells, and
// their values are digits.
func Primes(ctx context.Context, p primes.Puzzle, options Options) (*cnf.Formula, error) {
	return encoder.Primes(ctx, p, string(options.Encoding), recipe.ForExport)
}

// Alphametic encodes an alphametic. The slots of its facts are the letters,
// and their values are digits.
func Alphametic(ctx context.Context, p *alphametic.Puzzle, options Options) (*cnf.Formula, error) {
	return encoder.Alphametic(ctx, system.Of(p), string(options.Encoding), recipe.ForExport)
}
