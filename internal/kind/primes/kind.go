// Package primes is the home of the prime squares as a kind of puzzle.
package primes

import (
	"context"
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/primes/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/internal/view/source"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// Kind describes the prime squares.
func Kind() *kind.Kind {
	return &kind.Kind{
		Name: source.Primes, Encodings: []encode.Encoding{encode.Nogoods, encode.Supports, encode.Selectors},
		OneLine: true, ListsAll: true, No: "NONE", Between: "\n",
		Parser: func(*kind.Settings) kind.Parser {
			return func(input string) (kind.Reading, error) {
				p, err := primes.Parse(input)
				return kind.Reading{Puzzle: Of(p)}, err
			}
		},
		Restore: func(r kind.Record) (*kind.Puzzle, error) { return wrap(source.ReadPrimes(r.Text, r.Options)) },
		Suite:   suite,
		Guide:   guide,
	}
}

// Of says what can be done with a prime square.
func Of(puzzle primes.Puzzle) *kind.Puzzle {
	p := adapter{puzzle}
	return &kind.Puzzle{
		Kind:   Kind(),
		Slots:  len(primes.Square{}),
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
		Split: func() split.Rule { return splitRule(puzzle) },

		ReadAnswer: p.readAnswer,
		Positions:  p.positions,
		Givens:     &kind.Givens{Features: featuresOf},

		Words: &kind.Words{Summary: p.summary, Plain: puzzle.String, SlotName: p.slotName},
		Looks: kind.Looks{
			Pretty:  func(s kind.Solution, _ bool) string { return drawText(s.(Solution).Square) },
			Picture: func(s kind.Solution) *picture.Picture { return drawPicture(kind.DigitPositions{}.Of(s), nil) },
		},
	}
}

func wrap(p primes.Puzzle, err error) (*kind.Puzzle, error) { return Of(p), err }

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

func (s Solution) Values() kind.Values { return kind.Convert[cnf.Value](s.Square[:]) }
func (s Solution) Text() string        { return s.Square.String() }

func featuresOf(s kind.Solution) (features []kind.Feature) {
	for cell, value := range s.Values() {
		features = append(features, kind.Feature{
			Text: fmt.Sprint(cellName(cell), "=", value), Assignments: []facts.Assignment{{Slot: cnf.Slot(cell), Value: value}},
		})
	}
	return features
}

func cellName(cell int) string { return fmt.Sprintf("r%dc%d", cell/5+1, cell%5+1) }
