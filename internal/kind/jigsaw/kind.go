// Package jigsaw is the home of the edge-matching boards as a kind of puzzle.
package jigsaw

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/view/source"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
	"github.com/satpuzzle/satpuzzle/internal/view/tiles"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// Kind describes the jigsaws.
func Kind() *kind.Kind {
	return &kind.Kind{
		Name: source.Jigsaw, Encodings: []encode.Encoding{encode.Placement, encode.PieceCell},
		No: "NONE", Between: "\n",
		Options: puzzleOptions, Parser: newParser,
		Restore: func(r kind.Record) (kind.Puzzle, error) {
			p, err := source.ReadJigsaw(r.Text, r.Options)
			return Of(p), err
		},
		Generator: kind.Generator{Options: generatorOptions, Draws: true, Plants: true, Plan: planBoard},
		Suite:     suite,
		Guide:     guide,
	}
}

// Of gives a puzzle the shape that all kinds have.
func Of(p *jigsaw.Puzzle) kind.Puzzle { return adapter{Puzzle: p} }

type adapter struct{ *jigsaw.Puzzle }

func (adapter) Kind() *kind.Kind      { return Kind() }
func (p adapter) Slots() int          { return int(p.grid().Seams()) }
func (p adapter) Record() kind.Record { return kind.RecordOf(source.OfJigsaw(p.Puzzle)) }
func (p adapter) Split() split.Rule   { return splitRule(p.Puzzle) }

func (p adapter) grid() grid.Grid { return tiles.GridOf(p.Puzzle) }

func (p adapter) Encode(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
	return encode.Jigsaw(ctx, p.Puzzle, options)
}

func (p adapter) Backtrack(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
	return backtrack.Search(ctx, p.Puzzle, scope, func(seams []jigsaw.Edge) bool { return yield(kind.Convert[cnf.Value](seams)) })
}

func (p adapter) Solution(_ context.Context, values kind.Values) (kind.Solution, error) {
	assembly, err := decode.Assembly(p.Puzzle, values)
	return Solution{p.Puzzle, assembly}, err
}

// ReadAnswer gives no solution for an answer that is right by the contest's
// rules but is not counted: a mirror image, or a turn that another stands for.
func (p adapter) ReadAnswer(_ context.Context, answer io.Reader) (kind.Answer, error) {
	assembly, err := p.ScanAnswer(answer)
	given := kind.Answer{Solvable: assembly != nil}
	if assembly != nil && p.Check(assembly) == nil {
		given.Solutions = []kind.Solution{Solution{p.Puzzle, assembly}}
	}
	return given, err
}

// A Solution is a checked assembly.
type Solution struct {
	puzzle   *jigsaw.Puzzle
	Assembly jigsaw.Assembly
}

func (s Solution) Values() kind.Values         { return kind.Convert[cnf.Value](s.puzzle.Seams(s.Assembly)) }
func (s Solution) Text() string                { return s.puzzle.Format(s.Assembly) }
func (Solution) Digits() map[string]int        { return nil }
func (s Solution) Pretty(coloured bool) string { return drawText(s.puzzle, s.Assembly, coloured) }
func (s Solution) Picture() *picture.Picture   { return drawPicture(s.puzzle, s.Assembly) }

var (
	_ kind.Reducer     = adapter{}
	_ kind.Shuffler    = adapter{}
	_ kind.Conditional = adapter{}
	_ kind.Turnable    = adapter{}
	_ kind.Repairable  = adapter{}
	_ kind.Cutout      = adapter{}
)
