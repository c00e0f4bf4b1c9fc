package primes

import (
	"context"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Transposing a square swaps its rows with its columns, keeps the falling diagonal, and reverses
// the rising one. So if the rising diagonal is prime both ways, as about a third are, the
// transpose is a solution too. Only the square with the smaller diagonal needs to be searched.

// withoutTransposes breaks that symmetry. Pins and Distinct can tell a square from its transpose,
// so they leave no symmetry. Neither does a puzzle with many solutions, because cut adds pins to it.
func (p adapter) withoutTransposes() []kind.Reduction {
	if p.Distinct || len(p.Pins()) > 0 || p.mayHaveManySolutions() {
		return nil
	}
	all := p.Primes()
	// direction is 1 for the greater of two primes that are each other's reverse, and -1 for the smaller.
	direction := func(prime primes.Prime) int {
		reverse := slices.Clone(prime)
		slices.Reverse(reverse)
		if _, isPrime := slices.BinarySearchFunc(all, reverse, slices.Compare); !isPrime {
			return 0
		}
		return slices.Compare(prime, reverse)
	}

	whole, half := Of(p.Puzzle), Of(p.Puzzle)
	half.Encode = func(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
		f, err := whole.Encode(ctx, options)
		if err == nil {
			p.forbidDiagonals(f, slices.DeleteFunc(slices.Clone(all), func(prime primes.Prime) bool { return direction(prime) <= 0 }))
		}
		return f, err
	}
	// The backtracker gains nothing, but must list the same half, since either side of a race may win.
	half.Backtrack = func(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
		return whole.Backtrack(ctx, scope, func(square kind.Values) bool { return direction(p.diagonalOf(square)) > 0 || yield(square) })
	}
	return []kind.Reduction{{Puzzle: half, MapBack: func(square kind.Values) iter.Seq[kind.Values] {
		if direction(p.diagonalOf(square)) < 0 {
			return slices.Values([]kind.Values{square, p.transpose(square)})
		}
		return slices.Values([]kind.Values{square})
	}}}
}

func (p adapter) risingDiagonal() primes.Line { return p.Lines()[len(p.Lines())-1] }

func (p adapter) diagonalOf(square kind.Values) (digits primes.Prime) {
	for _, cell := range p.risingDiagonal() {
		digits = append(digits, primes.Digit(square[cell]))
	}
	return digits
}

// forbidDiagonals adds a clause against each of the primes that pruning has left on the rising diagonal.
func (p adapter) forbidDiagonals(f *cnf.Formula, unwanted []primes.Prime) {
	f.Begin("the transpose is not smaller")
	lits := facts.Index(f)
	for _, prime := range unwanted {
		var clause []cnf.Lit
		for place, cell := range p.risingDiagonal() {
			clause = append(clause, -lits[facts.Key{Slot: cnf.Slot(cell), Value: cnf.Value(prime[place])}])
		}
		if !slices.Contains(clause, 0) {
			f.Add(clause...)
		}
	}
}

func (p adapter) transpose(square kind.Values) kind.Values {
	transposed, side := make(kind.Values, len(square)), p.Side()
	for cell, digit := range square {
		transposed[cell%side*side+cell/side] = digit
	}
	return transposed
}
