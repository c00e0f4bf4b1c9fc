package backtrack

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A Finder runs a series of searches on one puzzle, each with some further pins. For a large
// square, listing the primes and building their tries takes far longer than finding a solution, so
// the searches share that work. A Finder is not safe for concurrent use.
type Finder struct {
	puzzle primes.Puzzle
	tries  *trieBuilder
}

// NewFinder lists the primes of a puzzle.
func NewFinder(p primes.Puzzle) Finder { return Finder{p, newTrieBuilder(p)} }

// Find yields the puzzle's squares that agree with every pin in with and with no pin in without,
// until yield returns false. The square is yield's only until it returns.
func (f Finder) Find(ctx context.Context, with, without []primes.Pin, yield func(primes.Square) bool) error {
	p, err := f.puzzle.WithPins(append(f.puzzle.Pins(), with...)...)
	if err != nil {
		return err
	}
	masks := digitsByCell(p)
	for _, pin := range without {
		masks[p.CellOf(pin)] &^= 1 << pin.Digit
	}
	f.tries.forgetUnused()
	return newSquareSearch(ctx, p, kind.Scope{}, yield).run(f.tries, masks)
}
