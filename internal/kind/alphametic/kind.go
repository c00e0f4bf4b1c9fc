// Package alphametic implements the tables of package kind for alphametics.
//
// The rules and the parser are in the public package puzzle/alphametic. This package connects them
// to the encoders, the backtracker and the lessons (kind.go). It adds what only the command and the
// page need: alternative readings, cubes, symmetry breaking, drawings and the generator.
package alphametic

import (
	"context"
	"io"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Kind describes the alphametics. Its puzzles refer to it, so it is filled in by init.
var Kind = new(kind.Kind)

func init() {
	*Kind = kind.Kind{
		Name: source.Alphametic, Alias: "cryptarithm", Encodings: []encode.Encoding{encode.Columns, encode.Residues, encode.Binary},
		PreferFacts: true, OneLine: true, HasObjective: true, Yes: "Yes", No: "No",
		Options:   options.AlphameticOptions,
		Parser:    newParser,
		Defaults:  []string{"base=10"},
		Restore:   func(r kind.Record) (*kind.Puzzle, error) { return wrap(source.ReadAlphametic(r.Text, r.Options)) },
		Generator: kind.Generator{Options: slices.Concat(generatorOptions, randomSumOptions, options.DigitOptions), Plan: planSums},
		Suite:     suite,
		Guide:     guide,
	}
}

// Of returns the table of what can be done with an alphametic.
func Of(p *alphametic.Puzzle) *kind.Puzzle { return adapter{equations.Of(p)}.table() }

// An adapter gives an alphametic, and any conditions that a search has added, the methods that its table needs.
type adapter struct{ equations.System }

func (p adapter) table() *kind.Puzzle {
	return &kind.Puzzle{
		Kind:   Kind,
		Slots:  len(p.Letters()),
		Record: func() kind.Record { return kind.RecordOf(source.OfAlphametic(p.Puzzle)) },
		Encode: func(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
			return encode.AlphameticWhere(ctx, p.Puzzle, p.Further(), options)
		},
		Solution: func(ctx context.Context, values kind.Values) (kind.Solution, error) {
			digits, err := decode.Digits(ctx, p.Puzzle, values)
			return Solution{p.Puzzle, digits}, err
		},

		Counting: p.Obstacle,
		Backtrack: func(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
			return backtrack.Search(ctx, p.System, scope, func(s alphametic.Solution) bool { return yield(kind.Convert[cnf.Value](s)) })
		},
		Split:     func() cube.Rule { return splitRule(p.System) },
		Reduce:    p.reduce,
		Cubes:     p.productCubes,
		Cut:       func(depth int) []*kind.Puzzle { return tablesOf(p.cut(depth)) },
		Objective: p.objective,

		ReadAnswer: p.readAnswer,
		Positions:  p.positions,
		Givens:     &kind.Givens{List: p.givens, Features: featuresOf, With: p.with, HowToGive: note.New(`add each after a ";"`)},

		Words: &kind.Words{Summary: p.summary, Plain: p.plain, SlotName: p.slotName, IfUnsolvable: p.ifUnsolvable},
		Looks: kind.Looks{
			Pretty:  func(s kind.Solution, _ bool) string { return drawText(p.Puzzle, kind.DigitPositions{}.Of(s)) },
			Picture: func(s kind.Solution) *picture.Picture { return drawPicture(p.Puzzle, kind.DigitPositions{}.Of(s)) },
			Digits:  p.digitsOf,
		},
		Paper: &kind.Paper{
			Text: p.String, Base: p.Options().Base, Rows: p.rows, Carries: p.carries, Rules: p.rules, InOneCase: p.inOneCase,
			Lesson: p.lesson, Coach: p.coach,
		},
	}
}

func wrap(p *alphametic.Puzzle, err error) (*kind.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return Of(p), nil
}

func (p adapter) readAnswer(ctx context.Context, answer io.Reader) (kind.Answer, error) {
	solvable, solutions, err := p.ScanAnswer(ctx, answer)
	given := kind.Answer{Solvable: solvable}
	for _, digits := range solutions {
		given.Solutions = append(given.Solutions, Solution{p.Puzzle, digits})
	}
	return given, err
}

// A Solution is a checked digit for each letter.
type Solution struct {
	puzzle   *alphametic.Puzzle
	ByLetter alphametic.Solution
}

func (s Solution) Values() kind.Values { return kind.Convert[cnf.Value](s.ByLetter) }
func (s Solution) Text() string        { return s.puzzle.Format(s.ByLetter) }

func (p adapter) digitsOf(s kind.Solution) map[string]int {
	digits := make(map[string]int, len(p.Letters()))
	for l, digit := range s.(Solution).ByLetter {
		if p.Letters()[l] != alphametic.Wildcard {
			digits[p.Name(alphametic.Letter(l))] = int(digit)
		}
	}
	return digits
}
