// Package primes implements the tables of package kind for prime squares.
//
// The rules and the parser are in the public package puzzle/primes. This package connects them to
// the encoders and the backtracker (kind.go). It adds what only the command and the page need:
// cubes, explanations of dead ends, drawings and the generator. Each cell is both a slot and a
// place.
package primes

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/primes/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Kind describes the prime squares. Its puzzles refer to it, so it is filled in by init.
var Kind = new(kind.Kind)

func init() {
	*Kind = kind.Kind{
		Name: source.Primes, Encodings: []encode.Encoding{encode.Nogoods, encode.Supports, encode.Selectors},
		OneLine: true, ListsAll: true, No: "NONE", Between: "\n",
		Options: options.PrimesOptions, Parser: newParser,
		Restore:   func(r kind.Record) (*kind.Puzzle, error) { return wrap(source.ReadPrimes(r.Text, r.Options)) },
		Generator: kind.Generator{Options: generatorOptions, Plan: planSquares},
		Suite:     kind.Suite{Texts: suiteTexts},
		Guide:     guide,
	}
}

// Of returns the table of what can be done with a prime square, which must be valid.
func Of(puzzle primes.Puzzle) *kind.Puzzle {
	p := adapter{puzzle}
	return &kind.Puzzle{
		Kind:   Kind,
		Slots:  int(puzzle.Cells()),
		Record: func() kind.Record { return kind.RecordOf(source.OfPrimes(puzzle)) },
		Encode: func(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
			return encode.Primes(ctx, puzzle, options)
		},
		Solution: func(_ context.Context, values kind.Values) (kind.Solution, error) {
			square, err := decode.Square(puzzle, values)
			return Solution{square}, err
		},

		Counting: puzzle.Obstacle,
		Backtrack: func(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
			return backtrack.Search(ctx, puzzle, scope, func(s primes.Square) bool { return yield(Solution{s}.Values()) })
		},
		ReadOrder: func(typed string) ([]kind.Place, error) {
			order, err := cellorder.Read(puzzle, typed)
			return kind.Convert[kind.Place](order), err
		},
		Split:  func() cube.Rule { return splitRule(puzzle) },
		Reduce: p.withoutTransposes,
		Cut:    p.cut,

		ReadAnswer: p.readAnswer,
		Positions:  p.positions,
		Givens:     p.givens(),

		Words: &kind.Words{
			Summary: p.summary, Plain: puzzle.String, Traits: traitsOf,
			SlotName: func(slot cnf.Slot) string { return p.CellName(primes.Cell(slot)) },
		},
		Looks: kind.Looks{
			Sketch: p.sketch, Key: p.key,
			Pretty:  func(s kind.Solution, _ bool) string { return drawText(s.Text(), p.Side()) },
			Picture: func(s kind.Solution) *picture.Picture { return drawPicture(puzzle, kind.DigitPositions{}.Of(s), nil) },
		},
	}
}

func wrap(p primes.Puzzle, err error) (*kind.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return Of(p), nil
}

// An adapter gives a prime square the methods that its table needs.
type adapter struct{ primes.Puzzle }

func (p adapter) readAnswer(_ context.Context, answer io.Reader) (kind.Answer, error) {
	squares, err := p.ScanAnswer(answer)
	given := kind.Answer{Solvable: len(squares) > 0}
	for _, square := range squares {
		given.Solutions = append(given.Solutions, Solution{square})
	}
	return given, err
}

// A Solution is a checked square.
type Solution struct{ Square primes.Square }

func (s Solution) Values() kind.Values { return kind.Convert[cnf.Value](s.Square) }
func (s Solution) Text() string        { return s.Square.String() }
