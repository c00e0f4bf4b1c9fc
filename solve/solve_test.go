package solve_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"log"
	"sync"
	"testing"

	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/sat"
	"github.com/satpuzzle/satpuzzle/solve"
)

func ExampleAlphametic() {
	puzzle, err := alphametic.Parse("SEND+MORE=MONEY", alphametic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for solution, err := range solve.Alphametic(context.Background(), puzzle, solve.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(puzzle.Format(solution))
	}
	// Output: 9567+1085=10652
}

func count[S any](solutions iter.Seq2[S, error]) (n int, err error) {
	for _, err := range solutions {
		if err != nil {
			return n, err
		}
		n++
	}
	return n, nil
}

func sum(t *testing.T, text string) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{}))(t)
}

func TestEverySolverServesEveryKind(t *testing.T) {
	board := testkit.Must(jigsaw.Parse("1 3\n1 a 0 0 0\n2 0 0 b 0\n3 b 0 a 0", jigsaw.Options{}))(t)
	for options, want := range map[solve.Options][3]int{
		{}: {2, 3, 7}, {Solver: solve.Backtrack}: {2, 3, 7}, {Solver: solve.Race}: {2, 3, 7},
		{Limit: 1}: {1, 1, 1}, {Solver: solve.Race, Limit: 2}: {2, 2, 2},
	} {
		if got := [3]int{
			testkit.Must(count(solve.Jigsaw(t.Context(), board, options)))(t),
			testkit.Must(count(solve.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}, options)))(t),
			testkit.Must(count(solve.Alphametic(t.Context(), sum(t, "TWO+TWO=FOUR"), options)))(t),
		}; got != want {
			t.Errorf("%+v: got %v, want %v", options, got, want)
		}
	}
}

func TestBadOptionsAreErrors(t *testing.T) {
	for want, options := range map[string]solve.Options{
		"limit": {Limit: -1}, "columns": {Encoding: encode.Placement}, "install": {Solver: "absent"},
	} {
		_, err := count(solve.Alphametic(t.Context(), sum(t, "A=B"), options))
		testkit.WantError(t, err, want)
	}
}

func TestARaceAnswersWhileGophersatIsBusy(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	var slow sync.WaitGroup
	lemmas, proof := io.Pipe()
	slow.Go(func() {
		if _, err := count(sat.Models(ctx, testkit.Pigeons(30), sat.Options{Proof: proof})); !errors.Is(err, context.Canceled) {
			t.Errorf("the slow search ended with %v", err)
		}
	})
	testkit.Must(lemmas.Read(make([]byte, 1)))(t) // it has the lock now
	if n, err := count(solve.Alphametic(t.Context(), sum(t, "TWO+TWO=FOUR"), solve.Options{Solver: solve.Race})); n != 7 || err != nil {
		t.Errorf("got %d, %v", n, err)
	}
	stop()
	_ = lemmas.Close()
	slow.Wait()
}
