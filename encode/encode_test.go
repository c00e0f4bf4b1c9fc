package encode_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func board(t testing.TB, side, letters int) *jigsaw.Puzzle {
	t.Helper()
	return testkit.MustFirst(jigsawkind.Board{Rules: jigsaw.Options{Rows: side, Cols: side}, Letters: letters, Seed: 1}.Plant())(t)
}

func sum(t testing.TB, text string) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{}))(t)
}

func TestRefusals(t *testing.T) {
	_, err := encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{Encoding: encode.Binary})
	testkit.WantError(t, err, "nogoods, supports, selectors")
	for name, want := range map[encode.Encoding]string{
		"auto+nope": "unknown modifier", "auto+ladder+product": "contradicts", "auto+": "+unpruned",
	} {
		_, err := encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{Encoding: name})
		testkit.WantError(t, err, want)
	}
	textbook := encode.Options{Encoding: encode.Textbook}
	square := primes.Puzzle{Size: 7, Sum: primes.AnySum, Corner: 1}
	if _, err := encode.Primes(t.Context(), square, textbook); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("a large square in the textbook encoding: %v", err)
	}
	if _, err := encode.Jigsaw(t.Context(), board(t, 16, 17), textbook); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("a large board in the textbook encoding: %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := encode.Jigsaw(ended, board(t, 4, 4), encode.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context must not read as a refutation: %v", err)
	}
}

func TestAnObstacleMakesTheFormulaTrivial(t *testing.T) {
	f := testkit.Must(encode.Primes(t.Context(), primes.Puzzle{Sum: 12, Corner: 1}, encode.Options{}))(t)
	if err := testkit.CheckProof(f, "0\n"); err != nil || f.NumClauses() != 2 {
		t.Errorf("%d clauses: %v", f.NumClauses(), err)
	}
}

func benchmarkEncoder[P any](
	b *testing.B, name string, p P, encoder func(context.Context, P, encode.Options) (*cnf.Formula, error), encodings ...encode.Encoding,
) {
	b.Helper()
	for _, encoding := range encodings {
		b.Run(fmt.Sprintf("%s/%s", name, encoding), func(b *testing.B) {
			b.ReportAllocs()
			var f *cnf.Formula
			for b.Loop() {
				f = testkit.Must(encoder(b.Context(), p, encode.Options{Encoding: encoding}))(b)
			}
			b.ReportMetric(float64(f.NumClauses()), "clauses")
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	benchmarkEncoder(b, "jigsaw 10x10", board(b, 10, 15), encode.Jigsaw, encode.Placement, encode.PieceCell)
	benchmarkEncoder(b, "jigsaw 16x16", board(b, 16, 17), encode.Jigsaw, encode.Placement, encode.PieceCell)
	benchmarkEncoder(b, "jigsaw 32x32", board(b, 32, 300), encode.Jigsaw, encode.Auto)
	benchmarkEncoder(b, "primes", primes.Puzzle{Sum: 23, Corner: 3}, encode.Primes, encode.Nogoods, encode.Supports, encode.Selectors)
	for _, addends := range []int{2, 199, 2000} {
		p := sum(b, testkit.PlantedSum(1, addends, 9))
		benchmarkEncoder(b, fmt.Sprint(addends, " addends"), p, encode.Alphametic, encode.Columns, encode.Residues, encode.Binary)
	}
}

func BenchmarkDIMACS(b *testing.B) {
	for _, side := range []int{10, 16} {
		f := testkit.Must(encode.Jigsaw(b.Context(), board(b, side, 15), encode.Options{}))(b)
		var file strings.Builder
		write := func(b *testing.B, w io.Writer) {
			b.Helper()
			if err := f.WriteDIMACS(w, cnf.WriteOptions{}); err != nil {
				b.Fatal(err)
			}
		}
		write(b, &file)
		b.Run(fmt.Sprintf("write %dx%[1]d", side), func(b *testing.B) {
			b.SetBytes(int64(file.Len()))
			for b.Loop() {
				write(b, io.Discard)
			}
		})
		b.Run(fmt.Sprintf("read %dx%[1]d", side), func(b *testing.B) {
			b.SetBytes(int64(file.Len()))
			for b.Loop() {
				testkit.Must(cnf.ReadDIMACS(strings.NewReader(file.String())))(b)
			}
		})
	}
}
