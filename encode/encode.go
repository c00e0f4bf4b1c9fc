// Package encode turns puzzles into formulas.
//
// An encoder takes a puzzle and returns a [cnf.Formula] whose models are the puzzle's solutions.
// [Jigsaw], [Primes] and [Alphametic] each offer several encodings. Package sat solves the formula,
// and package decode turns its models into solutions. To add constraints of your own, use [Literal]
// and package cnf/constraint.
//
// To learn how an encoder works, read jigsaw.go, primes.go and alphametic.go. They implement the
// encoding [Textbook], which states each puzzle's rules one by one. The other encodings are tuned
// for speed, and their code is in encode/internal. They prune impossible values before making
// variables, add redundant clauses that help unit propagation, and give the solver a branching
// order. If pruning or a counting argument shows that there is no solution, their formula is a
// contradiction of two clauses.
//
// Unless Options.Lean is set, a formula has exactly one model for each solution of its puzzle, and
// a name for every variable. The same puzzle and options always give the same formula, but variable
// numbers, clause order, what "auto" picks and the wording of errors may change between releases.
package encode

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/cnf"
	tunedalphametic "github.com/satpuzzle/satpuzzle/encode/internal/alphametic"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	tunedjigsaw "github.com/satpuzzle/satpuzzle/encode/internal/jigsaw"
	tunedprimes "github.com/satpuzzle/satpuzzle/encode/internal/primes"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// An Encoding is one way to state a kind of puzzle in clauses. Modifiers may
// follow its name, as in Placement + "+unpruned+ladder":
//
//   - unpruned: Keep the impossible values that a tuned encoder would drop beforehand, and
//     use no counting argument.
//   - minimal: Add no redundant clauses.
//   - pairwise, ladder or product: Use this encoding of at-most-one.
type Encoding string

// Every kind of puzzle has these encodings.
const (
	Auto     Encoding = "auto"          // Auto picks a tuned encoding that suits the puzzle.
	Textbook Encoding = recipe.Textbook // Textbook states the rules and nothing else, with pairwise at-most-one.
)

// These are the tuned encodings of a jigsaw.
const (
	Placement Encoding = tunedjigsaw.Placement // Placement has a variable for each piece, cell and rotation.
	PieceCell Encoding = tunedjigsaw.PieceCell // PieceCell has a variable for each piece and cell, but not for rotations.
)

// These are the tuned encodings of a prime square. A line is a row, a column or a diagonal.
const (
	Nogoods   Encoding = tunedprimes.Nogoods   // Nogoods forbids the minimal sets of digits in a line that fit no prime.
	Supports  Encoding = tunedprimes.Supports  // Supports states which digits a partly filled line allows in another cell.
	Selectors Encoding = tunedprimes.Selectors // Selectors has a variable for each line and prime.
)

// These are the tuned encodings of an alphametic.
const (
	Columns  Encoding = tunedalphametic.Columns  // Columns adds column by column with carries, as on paper.
	Residues Encoding = tunedalphametic.Residues // Residues checks the equation modulo several small numbers.
	Binary   Encoding = tunedalphametic.Binary   // Binary adds the letters' values in binary, with full adders.
)

// ErrTooLarge is the error for a puzzle whose formula would have more than 20 million clauses, or
// more than Options.MaxClauses.
var ErrTooLarge = emit.ErrTooLarge

// Options adjusts an encoder. The zero value picks Auto.
type Options struct {
	// Encoding names the encoding, with any modifiers. If it is empty, it is Auto.
	Encoding Encoding
	// Lean asks for a smaller formula that is only meant to be solved. Its variables have no names,
	// and a solution may have several models, which differ only in auxiliary variables.
	Lean bool
	// MaxClauses, if positive, lowers the limit on the formula's size.
	MaxClauses int
}

// Jigsaw encodes a jigsaw. In the formula's Facts, the slots are the seams between cells, in the
// order that [jigsaw.Puzzle.Assemble] describes, and the values are edge colours.
func Jigsaw(ctx context.Context, p *jigsaw.Puzzle, options Options) (*cnf.Formula, error) {
	return build(ctx, p, source.OfJigsaw(p), options, textbookJigsaw, tunedjigsaw.Encode, Placement, PieceCell)
}

// Primes encodes a prime square. In the formula's Facts, the slots are the cells, row by row, and
// the values are digits.
func Primes(ctx context.Context, p primes.Puzzle, options Options) (*cnf.Formula, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	textbook := func(b *emit.Builder, p primes.Puzzle) {
		if p.Side() > primes.DefaultSize { // Such a square may take seconds to reach the limit, so estimate its size first.
			b.Afford(len(p.Lines()) * len(p.Primes()) * p.Side())
		}
		textbookPrimes(&b.Builder, p)
	}
	return build(ctx, p, source.OfPrimes(p), options, textbook, tunedprimes.Encode, Nogoods, Supports, Selectors)
}

// Alphametic encodes an alphametic. In the formula's Facts, the slots are the letters, in the order
// of [alphametic.Puzzle.Letters], and the values are digits.
func Alphametic(ctx context.Context, p *alphametic.Puzzle, options Options) (*cnf.Formula, error) {
	return AlphameticWhere(ctx, p, nil, options)
}

// AlphameticWhere encodes only the solutions that also meet some further conditions. Such
// conditions can break symmetries, or split a search into parts. The formula's Source is still the
// puzzle without them.
func AlphameticWhere(ctx context.Context, p *alphametic.Puzzle, further []alphametic.Condition, options Options) (*cnf.Formula, error) {
	system := equations.Of(p, further...)
	return build(ctx, system, source.OfAlphametic(p), options, textbookAlphametic, tunedalphametic.Encode, Columns, Residues, Binary)
}

// build runs the textbook or the tuned encoder. If a counting argument or pruning refutes the
// puzzle, the formula is a plain contradiction.
func build[P interface{ Obstacle() string }](
	ctx context.Context, p P, from cnf.Source, options Options, textbook, tuned func(*emit.Builder, P), encodings ...Encoding,
) (*cnf.Formula, error) {
	r, err := recipe.Parse(options.Encoding, from.Kind, encodings)
	if err != nil {
		return nil, err
	}
	spec := emit.Spec{Recipe: r, Lean: options.Lean, MaxClauses: options.MaxClauses}
	formula, err := emit.Build(ctx, from, spec, func(b *emit.Builder) {
		switch {
		case r.Base == recipe.Textbook:
			b.Source.Encoding = r.String()
			textbook(b, p)
		case !r.Unpruned && p.Obstacle() != "":
			b.Choose(func() string { return string(encodings[0]) })
			b.Stop(emit.ErrRefuted)
		default:
			tuned(b, p)
		}
	})
	if errors.Is(err, emit.ErrRefuted) {
		spec.Recipe.Unpruned = true // The empty clause is now wanted, and must not stop the encoder.
		formula, err = emit.Build(ctx, formula.Source, spec, func(b *emit.Builder) {
			b.Begin("no solution")
			b.Clause()
		})
	}
	if err != nil {
		return nil, err
	}
	return formula, nil
}
