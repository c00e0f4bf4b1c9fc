package search_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// Brute force relies on the checkers; these counts do not.
func TestKnownCounts(t *testing.T) {
	const allAlike, halfTurn = "2 2\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n", "2 2\n0 0 1 2\n0 0 1 2\n0 0 2 1\n0 0 2 1\n"
	long := func(letter string) string { return strings.Repeat(letter, 300) }
	for _, c := range []struct {
		kind, text, option string
		want               int64
	}{
		{"primes", "11 1", "", 3}, {"primes", "11 5", "", 1}, {"primes", "37 9", "", 3}, {"primes", "35 5", "", 1},
		{"primes", "13 4", "", 1}, {"primes", "23 3", "", 152},
		{"primes", "any any", "size=2", 43}, {"primes", "any 1", "size=3", 1144}, {"primes", "any any", "size=3 reversible", 63},
		{"primes", "any any", "size=4 reversible distinct", 8}, {"primes", "22 any", "size=4", 5}, {"primes", "44 9", "size=6", 147},
		{"jigsaw", allAlike, "", 1}, {"jigsaw", allAlike, "up-to-rotation", 1},
		{"jigsaw", halfTurn, "", 2}, {"jigsaw", halfTurn, "up-to-rotation", 1},
		{"alphametic", "DONALD+GERALD=ROBERT", "", 1}, {"alphametic", "SEND+MORE=MONEY", "leading-zeros", 25},
		{"alphametic", "SEND+MORE=MONEY", "base=16", 28}, {"alphametic", "ABC+DEF=GHIJ", "", 96},
		{"alphametic", "A^2+B^2=C^2", "", 2}, {"alphametic", "ABCD*4=DCBA", "", 1}, {"alphametic", "X/X=X", "", 1},
		{"alphametic", "A+B=C", "base=36", 578}, {"alphametic", "A<B<C<D<E", "base=16", 4368},
		{"alphametic", long("A") + "+" + long("A") + "=" + long("B"), "", 4},
		{"alphametic", long("A") + "B+C=" + long("A") + "D", "", 32 * 6},
	} {
		p := testkit.Must(catalog.Restore(kind.Record{Kind: c.kind, Text: c.text, Options: strings.Fields(c.option)}))(t)
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack, search.Race} {
			outcome, err := search.Run(t.Context(), p, search.Request{Solver: solver}, nil)
			if err != nil || outcome.Count != c.want || !outcome.Complete {
				t.Errorf("%.40q with %s: got %+v, %v; want %d", c.text, solver, outcome, err, c.want)
			}
		}
	}
}

func planted(t testing.TB, side, letters int, seed uint64) *kind.Puzzle {
	t.Helper()
	board := testkit.MustFirst(jigsawkind.Board{Rules: jigsaw.Options{Rows: side, Cols: side}, Letters: letters, Seed: seed}.Plant())(t)
	return testkit.Must(catalog.Restore(kind.Record{Kind: "jigsaw", Text: board.String()}))(t)
}

// Under-constrained boards go through restarts, which small puzzles never reach.
func TestRestartsAreRightAndRepeatable(t *testing.T) {
	variants := 0
	for seed := range uint64(4) {
		board := planted(t, 7, 4, seed)
		p, nth := solvedPuzzle{Puzzle: board}, board.Variants.Nth
		board.Variants.Nth = func(n int) kind.Reduction {
			variants = max(variants, n+1)
			return nth(n)
		}
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack} {
			request := search.Request{Solver: solver, Limit: 1}
			if first, second := p.solve(t, request), p.solve(t, request); len(first) != 1 || fmt.Sprint(first) != fmt.Sprint(second) {
				t.Errorf("%s, seed %d: got %q, then %q", solver, seed, first, second)
			}
		}
	}
	if variants < 2 {
		t.Error("gophersat never started over")
	}
}

func TestARaceFallsBackOnBacktrackingWhenTheFormulaIsTooLarge(t *testing.T) {
	refused := make(chan error, 1)
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: "ABCDEF^999=ABCDEF^998*ABCDEF"}))(t)
	late := *p // whose backtracker starts only once the encoder has refused the puzzle
	late.Reduce = nil
	late.Encode = func(ctx context.Context, options encode.Options) (*cnf.Formula, error) {
		f, err := p.Encode(ctx, options)
		refused <- err
		return f, err
	}
	late.Backtrack = func(ctx context.Context, scope kind.Scope, yield func(kind.Values) bool) (int64, error) {
		if err := <-refused; !errors.Is(err, encode.ErrTooLarge) {
			return 0, errors.New("the formula was not too large")
		}
		return p.Backtrack(ctx, scope, yield)
	}
	outcome, err := search.Run(t.Context(), &late, search.Request{Solver: search.Race, Limit: 1}, nil)
	if err != nil || outcome.Count != 1 || outcome.Stats.Winner != search.Backtrack {
		t.Errorf("got %+v, %v", outcome, err)
	}
}

// An ended context must be noticed in the midst of work that would take minutes.
func TestHugeNumbersDoNotOutlastTheContext(t *testing.T) {
	for _, sum := range []string{
		strings.Repeat("(9^1000)^19*A+", 4999) + "A>B",
		strings.Repeat("(ABCDEFGHIJKLMNOPQRSTUVWXYZ^750)+", 9998) + "A>B",
	} {
		p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: sum, Options: []string{"base=36"}}))(t)
		for _, solver := range []search.Solver{search.Gophersat, search.Backtrack} {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			if _, err := search.Run(ctx, p, search.Request{Solver: solver}, nil); !search.IsUndecided(err) {
				t.Errorf("%s: got %v", solver, err)
			}
			if _, err := p.Solution(ctx, kind.Values{1, 2}); p.Slots == 2 && !errors.Is(err, ctx.Err()) {
				t.Errorf("the checker: got %v", err)
			}
			cancel()
		}
	}
}

func TestTheBeamFillsUnderConstrainedBoardsUnderEveryRule(t *testing.T) {
	for i, rules := range []jigsaw.Options{{}, {Opposite: true}, {NoFrame: true}, {NoTurn: true}, {NoFrame: true, Opposite: true}} {
		rules.Rows, rules.Cols = 9+i%2, 10
		board := testkit.MustFirst(jigsawkind.Board{Rules: rules, Letters: []int{5, 2, 5, 3, 3}[i], Seed: 1}.Plant())(t)
		found := 0
		scope := kind.Scope{Restarts: true, MaxNodes: 20_000_000}
		_, err := jigsawkind.Of(board).Backtrack(t.Context(), scope, func(values kind.Values) bool {
			testkit.Must(search.Verify(t.Context(), jigsawkind.Of(board), values))(t)
			found++
			return false
		})
		if found != 1 || err != nil {
			t.Errorf("%+v: %v", rules, err)
		}
	}
}

func BenchmarkSquaresOfSideSix(b *testing.B) {
	p := testkit.Must(catalog.Restore(kind.Record{Kind: "primes", Text: "16 1", Options: []string{"size=6"}}))(b)
	for b.Loop() {
		outcome := testkit.Must(search.Run(b.Context(), p, search.Request{Solver: search.Backtrack}, nil))(b)
		b.ReportMetric(float64(outcome.Stats.Nodes), "nodes")
	}
}
