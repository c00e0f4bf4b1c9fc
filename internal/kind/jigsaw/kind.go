// Package jigsaw implements the tables of package kind for edge-matching boards.
//
// The rules and the parser are in the public package puzzle/jigsaw. This package connects them to
// the encoders and the backtracker (kind.go). It adds what only the command and the page need:
// cubes, symmetry breaking, shuffled variants, repairs, drawings and the generator. A slot is a
// seam, and a place is a cell.
package jigsaw

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/jigsaw/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/options"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// Kind describes the jigsaws. Its puzzles refer to it, so it is filled in by init.
var Kind = new(kind.Kind)

func init() {
	*Kind = kind.Kind{
		Name: source.Jigsaw, Encodings: []encode.Encoding{encode.Placement, encode.PieceCell},
		No: "NONE", Between: "\n",
		Options: options.JigsawOptions, Parser: newParser,
		Restore: func(r kind.Record) (*kind.Puzzle, error) {
			p, err := source.ReadJigsaw(r.Text, r.Options)
			if err != nil {
				return nil, err
			}
			return Of(p), nil
		},
		Generator: kind.Generator{Options: generatorOptions, Draws: true, Plants: true, Plan: planBoard},
		Suite:     suite,
		Guide:     guide,
	}
}

// Of returns the table of what can be done with a board.
func Of(board *jigsaw.Puzzle) *kind.Puzzle {
	p := adapter{board}
	return &kind.Puzzle{
		Kind:   Kind,
		Slots:  int(p.grid().Seams()),
		Record: p.record,
		Encode: func(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
			return encode.Jigsaw(ctx, board, options)
		},
		Solution: func(_ context.Context, values kind.Values) (kind.Solution, error) {
			assembly, err := decode.Assembly(board, values)
			return Solution{board, assembly}, err
		},

		Counting: board.Obstacle,
		Backtrack: func(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
			return backtrack.Search(ctx, board, scope, func(seams []jigsaw.Edge) bool { return yield(kind.Convert[cnf.Value](seams)) })
		},
		Split:    func() cube.Rule { return splitRule(board) },
		Reduce:   p.reduce,
		Variants: &kind.Variants{Nth: p.variant, IsUnderConstrained: p.isUnderConstrained, Outlook: p.outlook},

		ReadAnswer: p.readAnswer,
		Positions:  func() kind.Positions { return positions{p} },
		Givens: &kind.Givens{
			List: p.givens, Features: featuresOf, With: p.with, HowToGive: note.New("give each with %v", note.Set("pin")),
		},
		Rotations: &kind.Rotations{AsOne: p.rotationsAsOne, Apart: p.rotationsApart},
		Suspects:  p.suspects,

		Words: &kind.Words{
			Summary: p.summary, Plain: p.plain, SlotName: p.slotName, Traits: positions{p}.traitsOf, IfUnsolvable: p.ifUnsolvable,
		},
		Looks: kind.Looks{
			Sketch: positions{p}.sketch, Key: p.key,
			Pretty:  func(s kind.Solution, coloured bool) string { return drawText(board, s.(Solution).Assembly, coloured) },
			Picture: func(s kind.Solution) *picture.Picture { return drawPicture(board, s.(Solution).Assembly) },
		},
		Tiles: &kind.Tiles{
			Tray: p.tray, Pieces: p.pieces, Rules: p.rules, Apart: p.drawApart, Unplaced: p.drawUnplaced, ToCut: p.drawToCut,
			Between: positions{p}.between, Prompt: positions{p}.prompt, Describe: positions{p}.describe,
		},
	}
}

// An adapter gives a board the methods that its table needs.
type adapter struct{ *jigsaw.Puzzle }

func (p adapter) record() kind.Record { return kind.RecordOf(source.OfJigsaw(p.Puzzle)) }
func (p adapter) grid() grid.Grid     { return placement.GridOf(p.Puzzle) }

// readAnswer returns no solution for an answer that is right by the contest's rules but is not
// counted: a mirror image, or a rotation that another one stands for.
func (p adapter) readAnswer(_ context.Context, answer io.Reader) (kind.Answer, error) {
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

func (s Solution) Values() kind.Values { return kind.Convert[cnf.Value](s.puzzle.Seams(s.Assembly)) }
func (s Solution) Text() string        { return s.puzzle.Format(s.Assembly) }
