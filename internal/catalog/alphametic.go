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
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var alphameticKind = Kind{
	Name: source.Alphametic, Alias: "cryptarithm",
	Encodings: []encode.Encoding{encode.Columns, encode.Residues, encode.Binary},
	Flags:     []string{"base", "leading-zeros"},
	OneLine:   true, Yes: "Yes", No: "No",
	parse: func(kind *Kind, input string, o Options) (Puzzle, error) {
		p, err := alphametic.Parse(input, alphametic.Options{Base: o.Base, LeadingZeros: o.LeadingZeros})
		return alphameticPuzzle{common{kind}, p}, err
	},
}

type alphameticPuzzle struct {
	common
	*alphametic.Puzzle
}

func lettersOf(s Solution) alphametic.Solution    { return convert[alphametic.Digit](s) }
func letterValues(s alphametic.Solution) Solution { return convert[split.Value](s) }

func (p alphameticPuzzle) Split() split.Rule      { return split.Alphametic(p.Puzzle) }
func (p alphameticPuzzle) Text(s Solution) string { return p.Format(lettersOf(s)) }

func (p alphameticPuzzle) Pretty(s Solution, _ bool) string {
	return draw.SumText(p.Puzzle, lettersOf(s))
}

func (p alphameticPuzzle) Picture(s Solution) *picture.Picture {
	return draw.Sum(p.Puzzle, lettersOf(s))
}

func (p alphameticPuzzle) Record() Record {
	options := source.Options{Base: p.Options().Base, LeadingZeros: p.Options().LeadingZeros}
	return Record{p.kind.Name, p.String(), options.Words()}
}

func (p alphameticPuzzle) Remarks() Remarks {
	remarks := Remarks{Always: p.Warnings()}
	if p.SpansLines() {
		remarks.IfUnsolvable = []string{"the lines were read as one system; if each is a puzzle of its own, use --batch"}
	}
	return remarks
}

func (p alphameticPuzzle) Digits(s Solution) map[string]int {
	digits := make(map[string]int, len(s))
	for l, letter := range p.Letters() {
		digits[string(letter)] = int(s[l])
	}
	return digits
}

func (p alphameticPuzzle) Encode(ctx context.Context, encoding encode.Encoding) (*cnf.Formula, error) {
	return encode.Alphametic(ctx, p.Puzzle, encode.Options{Encoding: encoding})
}

func (alphameticPuzzle) Decoder(f *cnf.Formula) (func(cnf.Model) (Solution, error), error) {
	return decoderOf(f, decode.Alphametic, letterValues)
}

func (p alphameticPuzzle) Backtrack(ctx context.Context, options backtrack.Options, yield func(Solution) bool) (int64, error) {
	g := &gate{puzzle: p, yield: yield}
	return g.close(backtrack.Alphametic(ctx, p.Puzzle, options, func(s alphametic.Solution) bool { return g.offer(letterValues(s)) }))
}

func (p alphameticPuzzle) Verify(values []split.Value) error {
	digits, err := digitsOf[alphametic.Digit](values, len(p.Letters()))
	if err != nil {
		return err
	}
	return p.Check(digits)
}

func (p alphameticPuzzle) ReadAnswer(answer string) (Claim, error) {
	solvable, solutions, err := p.Puzzle.ReadAnswer(answer)
	claim := Claim{Solvable: solvable}
	for _, solution := range solutions {
		claim.Solutions = append(claim.Solutions, letterValues(solution))
	}
	return claim, err
}
