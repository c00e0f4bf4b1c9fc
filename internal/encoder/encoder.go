// Package encoder is what package encode offers, and also the leaner formulas
// that only the search may have.
package encoder

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/encoder/arithmetic"
	"github.com/satpuzzle/satpuzzle/internal/encoder/gadget"
	"github.com/satpuzzle/satpuzzle/internal/encoder/squares"
	"github.com/satpuzzle/satpuzzle/internal/encoder/tiling"
	"github.com/satpuzzle/satpuzzle/internal/view/source"
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Jigsaw encodes a board.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle, name string, purpose recipe.Purpose) (*cnf.Formula, error) {
	return run(ctx, p, source.OfJigsaw(p), name, purpose, tiling.Encode, tiling.Placement, tiling.PieceCell)
}

// Primes encodes a prime square.
func Primes(ctx context.Context, p primes.Puzzle, name string, purpose recipe.Purpose) (*cnf.Formula, error) {
	return run(ctx, p, source.OfPrimes(p), name, purpose, squares.Encode, squares.Nogoods, squares.Supports, squares.Selectors)
}

// Alphametic encodes an alphametic.
func Alphametic(ctx context.Context, s system.System, name string, purpose recipe.Purpose) (*cnf.Formula, error) {
	return run(ctx, s, source.OfAlphametic(s.Puzzle), name, purpose, arithmetic.Encode, arithmetic.Columns, arithmetic.Residues, arithmetic.Binary)
}

func run[P interface{ Obstacle() string }](
	ctx context.Context, p P, from cnf.Source, name string, purpose recipe.Purpose, encode func(*gadget.Builder, P), known ...string,
) (*cnf.Formula, error) {
	r, err := recipe.Parse(name, from.Kind, known)
	if err != nil {
		return nil, err
	}
	formula, err := gadget.Build(ctx, from, r, purpose, func(b *gadget.Builder) {
		if !r.Unpruned && p.Obstacle() != "" {
			b.Choose("", func() string { return known[0] })
			b.Stop(gadget.ErrRefuted)
		}
		encode(b, p)
	})
	if errors.Is(err, gadget.ErrRefuted) {
		formula, err = gadget.Build(ctx, formula.Source, r, purpose, func(b *gadget.Builder) {
			b.Begin("no solution")
			b.Contradict()
		})
	}
	if err != nil {
		return nil, err
	}
	return formula, nil
}
