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
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

var primesKind = Kind{
	Name: source.Primes, Encodings: []encode.Encoding{encode.Nogoods, encode.Supports, encode.Selectors},
	OneLine: true, ListsAll: true, No: "NONE", Between: "\n",
	parse: func(kind *Kind, input string, _ Options) (Puzzle, error) {
		p, err := primes.Parse(input)
		return primesPuzzle{common{kind}, p}, err
	},
}

type primesPuzzle struct {
	common
	primes.Puzzle
}

func squareOf(s Solution) primes.Square     { return primes.Square(convert[primes.Digit](s)) }
func squareValues(s primes.Square) Solution { return convert[split.Value](s[:]) }
func (p primesPuzzle) Record() Record       { return Record{p.kind.Name, p.String(), []string{}} }
func (p primesPuzzle) Split() split.Rule    { return split.Primes(p.Puzzle) }
func (primesPuzzle) Text(s Solution) string { return squareOf(s).String() }

func (primesPuzzle) Pretty(s Solution, _ bool) string    { return draw.SquareText(squareOf(s)) }
func (primesPuzzle) Picture(s Solution) *picture.Picture { return draw.Square(squareOf(s)) }

func (p primesPuzzle) Encode(ctx context.Context, encoding encode.Encoding) (*cnf.Formula, error) {
	return encode.Primes(ctx, p.Puzzle, encode.Options{Encoding: encoding})
}

func (primesPuzzle) Decoder(f *cnf.Formula) (func(cnf.Model) (Solution, error), error) {
	return decoderOf(f, decode.Primes, squareValues)
}

func (p primesPuzzle) Backtrack(ctx context.Context, options backtrack.Options, yield func(Solution) bool) (int64, error) {
	g := &gate{puzzle: p, yield: yield}
	return g.close(backtrack.Primes(ctx, p.Puzzle, options, func(s primes.Square) bool { return g.offer(squareValues(s)) }))
}

func (p primesPuzzle) Verify(values []split.Value) error {
	digits, err := digitsOf[primes.Digit](values, len(primes.Square{}))
	if err != nil {
		return err
	}
	return p.Check(primes.Square(digits))
}

func (p primesPuzzle) ReadAnswer(answer string) (Claim, error) {
	squares, err := p.Puzzle.ReadAnswer(answer)
	claim := Claim{Solvable: len(squares) > 0}
	for _, square := range squares {
		claim.Solutions = append(claim.Solutions, squareValues(square))
	}
	return claim, err
}
