package catalog

import (
	"context"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/backtrack"
	"github.com/satpuzzle/satpuzzle/internal/draw"
	"github.com/satpuzzle/satpuzzle/internal/form/source"
	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var jigsawKind = Kind{
	Name: source.Jigsaw, Encodings: []encode.Encoding{encode.Placement, encode.PieceCell},
	Flags: []string{"size", "up-to-rotation"},
	No:    "NONE", Between: "\n",
	parse: func(kind *Kind, input string, o Options) (Puzzle, error) {
		p, err := jigsaw.Parse(input, jigsaw.Options{Rows: o.Rows, Cols: o.Cols, UpToRotation: o.UpToRotation})
		return jigsawPuzzle{common{kind}, p}, err
	},
}

type jigsawPuzzle struct {
	common
	*jigsaw.Puzzle
}

func (p jigsawPuzzle) assemblyOf(s Solution) jigsaw.Assembly {
	assembly, _ := p.Assemble(convert[jigsaw.Edge](s)) // a Solution has passed this before
	return assembly
}

func (p jigsawPuzzle) seamValues(a jigsaw.Assembly) Solution { return convert[split.Value](p.Seams(a)) }

func (p jigsawPuzzle) Split() split.Rule      { return split.Jigsaw(p.Puzzle) }
func (p jigsawPuzzle) Text(s Solution) string { return p.Format(p.assemblyOf(s)) }

func (p jigsawPuzzle) Pretty(s Solution, coloured bool) string {
	return draw.BoardText(p.Puzzle, p.assemblyOf(s), coloured)
}

func (p jigsawPuzzle) Picture(s Solution) *picture.Picture {
	return draw.Board(p.Puzzle, p.assemblyOf(s))
}

func (p jigsawPuzzle) Record() Record {
	return Record{p.kind.Name, p.String(), source.Options{UpToRotation: p.UpToRotation()}.Words()}
}

func (p jigsawPuzzle) Encode(ctx context.Context, encoding encode.Encoding) (*cnf.Formula, error) {
	return encode.Jigsaw(ctx, p.Puzzle, encode.Options{Encoding: encoding})
}

func (p jigsawPuzzle) Decoder(f *cnf.Formula) (func(cnf.Model) (Solution, error), error) {
	return decoderOf(f, decode.Jigsaw, p.seamValues)
}

func (p jigsawPuzzle) Backtrack(ctx context.Context, options backtrack.Options, yield func(Solution) bool) (int64, error) {
	g := &gate{puzzle: p, yield: yield}
	return g.close(backtrack.Jigsaw(ctx, p.Puzzle, options, func(seams []jigsaw.Edge) bool {
		return g.offer(convert[split.Value](seams))
	}))
}

func (p jigsawPuzzle) Verify(values []split.Value) error {
	_, err := p.Assemble(convert[jigsaw.Edge](values))
	return err
}

// ReadAnswer gives no solution for an answer that is right by the contest's
// rules but is not counted: a mirror image, or a turn that another stands for.
func (p jigsawPuzzle) ReadAnswer(answer string) (Claim, error) {
	assembly, err := p.Puzzle.ReadAnswer(answer)
	claim := Claim{Solvable: assembly != nil}
	if assembly != nil && p.Check(assembly) == nil {
		claim.Solutions = []Solution{p.seamValues(assembly)}
	}
	return claim, err
}
