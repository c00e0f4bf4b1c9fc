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
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/sat"
)

func board(t testing.TB, side, letters int) *jigsaw.Puzzle {
	t.Helper()
	return testkit.MustFirst(jigsawkind.Board{Rules: jigsaw.Options{Rows: side, Cols: side}, Letters: letters, Seed: 1}.Plant())(t)
}

func sum(t testing.TB, text string) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{}))(t)
}

// admits reports whether the formula has a model with the given values.
func admits(t *testing.T, f *cnf.Formula, values kind.Values) bool {
	t.Helper()
	for _, fact := range f.Facts {
		if values[fact.Slot] != fact.Value {
			f.Add(-fact.Var.Lit())
		}
	}
	for model, err := range sat.Models(t.Context(), f, sat.Options{}) {
		return testkit.Must(model, err)(t) != nil
	}
	return false
}

// These puzzles are too large to compare whole solution sets.
func TestKnownSolutionsSatisfyTheirFormulas(t *testing.T) {
	for _, letters := range []int{2, 3, 15, 20, 90} {
		p := board(t, 10, letters)
		var seams kind.Values
		testkit.Must(jigsawkind.Of(p).Backtrack(t.Context(), kind.Scope{Restarts: true}, func(s kind.Values) bool { seams = s; return false }))(t)
		for _, encoding := range []encode.Encoding{encode.Placement, encode.PieceCell} {
			if !admits(t, testkit.Must(encode.Jigsaw(t.Context(), p, encode.Options{Encoding: encoding}))(t), seams) {
				t.Errorf("%s rules out an assembly with %d letters", encoding, letters)
			}
		}
	}
	for _, size := range [][2]int{{199, 9}, {2000, 6}, {3, 40}} {
		p := sum(t, testkit.PlantedSum(1, size[0], size[1]))
		var digits kind.Values
		testkit.Must(alphametickind.Of(p).Backtrack(t.Context(), kind.Scope{}, func(s kind.Values) bool { digits = s; return false }))(t)
		for _, encoding := range []encode.Encoding{encode.Columns, encode.Residues, encode.Binary} {
			if !admits(t, testkit.Must(encode.Alphametic(t.Context(), p, encode.Options{Encoding: encoding}))(t), digits) {
				t.Errorf("%s rules out a solution with %d addends", encoding, size[0])
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := encode.Jigsaw(t.Context(), board(t, 32, 20), encode.Options{}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("a huge board: %v", err)
	}
	if _, err := encode.Alphametic(t.Context(), sum(t, "ABC^999=DEF^998"), encode.Options{}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("a huge power: %v", err)
	}
	loose := primes.Puzzle{Size: 7, Sum: primes.AnySum, Corner: primes.AnyCorner}
	if _, err := encode.Primes(t.Context(), loose, encode.Options{MaxClauses: 4_000_000}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("a large square with any sum: %v", err)
	}
	_, err := encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{Encoding: encode.Binary})
	testkit.WantError(t, err, "nogoods, supports, selectors")
	for name, want := range map[encode.Encoding]string{"auto+nope": "unknown modifier", "auto+ladder+product": "contradicts", "auto+": "+unpruned"} {
		_, err := encode.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, encode.Options{Encoding: name})
		testkit.WantError(t, err, want)
	}
	if _, err := encode.Jigsaw(t.Context(), board(t, 16, 17), encode.Options{Encoding: encode.Textbook}); !errors.Is(err, encode.ErrTooLarge) {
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

func TestHelpersAreNamedByTheirArithmetic(t *testing.T) {
	for _, c := range []struct {
		puzzle   string
		encoding encode.Encoding
		want     string
	}{
		{"TWO*TWO=SQUARE", encode.Columns, "an early carry from column 4 + … + the last digit of T×T − Q is 14"},
		{"ONE+TWO+TWO+THREE+THREE=ELEVEN", encode.Columns, "what stays in column 3 (no. 2) is 2"},
		{"AB*CD*EF=GHIJA", encode.Columns, "the last digit of [what stays in column 2]×E is 2"},
		{"ONE+TWO+TWO+THREE+THREE=ELEVEN", encode.Residues, "the sum modulo 17 up to W is 14"},
	} {
		f := testkit.Must(encode.Alphametic(t.Context(), sum(t, c.puzzle), encode.Options{Encoding: c.encoding}))(t)
		isTaken := map[string]bool{}
		for v := range cnf.Var(f.NumVars()) {
			name := f.Name(v + 1)
			if isTaken[name] && !strings.Contains(name, " at least ") { // equal factors have equal bounds
				t.Errorf("%s by %s: two variables say %q", c.puzzle, c.encoding, name)
			}
			isTaken[name] = true
		}
		if !isTaken[c.want] {
			t.Errorf("%s by %s: no variable says %q", c.puzzle, c.encoding, c.want)
		}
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
