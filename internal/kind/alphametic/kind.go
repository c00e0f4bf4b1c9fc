// Package alphametic is the home of the alphametics as a kind of puzzle.
package alphametic

import (
	"context"
	"io"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/view/source"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Kind describes the alphametics.
func Kind() *kind.Kind {
	return &kind.Kind{
		Name: source.Alphametic, Alias: "cryptarithm", Encodings: []encode.Encoding{encode.Columns, encode.Residues, encode.Binary},
		PreferFacts: true, OneLine: true, Yes: "Yes", No: "No",
		Options:   append([]kind.Option{longOption}, digitOptions...),
		Parser:    newParser,
		Restore:   func(r kind.Record) (kind.Puzzle, error) { return wrap(source.ReadAlphametic(r.Text, r.Options)) },
		Generator: kind.Generator{Options: slices.Concat(generatorOptions, digitOptions), Plan: planSums},
		Suite:     suite,
		Guide:     guide,
	}
}

// Of gives a puzzle the shape that all kinds have.
func Of(p *alphametic.Puzzle) kind.Puzzle { return adapter{System: system.Of(p)} }

func wrap(p *alphametic.Puzzle, err error) (kind.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return Of(p), nil
}

type adapter struct {
	system.System
	bound *kind.Bound // that its last condition stands for, if any

}

func (adapter) Kind() *kind.Kind      { return Kind() }
func (p adapter) Slots() int          { return len(p.Letters()) }
func (p adapter) Record() kind.Record { return kind.RecordOf(source.OfAlphametic(p.Puzzle)) }
func (p adapter) Split() split.Rule   { return splitRule(p.System) }

func (p adapter) IfUnsolvable() []*note.Note {
	if !isOfSingleSymbols(p.Puzzle) {
		return nil
	}
	return []*note.Note{note.New("each symbol is one digit, and different symbols are different digits; none stands for a larger number")}
}

func (p adapter) Encode(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
	return encode.AlphameticWhere(ctx, p.Puzzle, p.Further(), options)
}

func (p adapter) Backtrack(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
	return backtrack.Search(ctx, p.System, scope, func(s alphametic.Solution) bool { return yield(kind.Convert[cnf.Value](s)) })
}

func (p adapter) Solution(ctx context.Context, values kind.Values) (kind.Solution, error) {
	digits, err := decode.Digits(ctx, p.Puzzle, values)
	return Solution{p.Puzzle, digits}, err
}

func (p adapter) ReadAnswer(ctx context.Context, answer io.Reader) (kind.Answer, error) {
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
func (s Solution) Pretty(bool) string  { return drawText(s.puzzle, kind.DigitPositions{}.Of(s)) }
func (s Solution) Picture() *picture.Picture {
	return drawPicture(s.puzzle, kind.DigitPositions{}.Of(s))
}

func (s Solution) Digits() map[string]int {
	digits := make(map[string]int, len(s.ByLetter))
	for l, letter := range s.puzzle.Letters() {
		if letter != alphametic.Wildcard {
			digits[s.puzzle.Name(alphametic.Letter(l))] = int(s.ByLetter[l])
		}
	}
	return digits
}

var (
	_ kind.Reducer     = adapter{}
	_ kind.Cutter      = adapter{}
	_ kind.Optimiser   = adapter{}
	_ kind.Conditional = adapter{}
	_ kind.Teacher     = adapter{}
)

// isOfSingleSymbols holds for riddles such as A+A+A=30, whose unknowns may be meant as any numbers.
func isOfSingleSymbols(p *alphametic.Puzzle) bool {
	for _, s := range p.Statements() {
		for _, word := range s.Words {
			if len(word) > 1 && slices.ContainsFunc(word, func(s alphametic.Symbol) bool { return !s.IsDigit }) {
				return false
			}
		}
	}
	return slices.ContainsFunc(p.Letters(), func(r rune) bool { return r != alphametic.Wildcard })
}
