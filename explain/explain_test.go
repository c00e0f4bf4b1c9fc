package explain_test

import (
	"context"
	"fmt"
	"iter"
	"log"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/explain"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
	"github.com/satpuzzle/satpuzzle/solve"
)

func ExampleAlphametic() {
	puzzle, err := alphametic.Parse("TO+GO=OUT", alphametic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	why, err := explain.Alphametic(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(why.Level, why.Steps[0].Columns, why.Steps[0].Digits)
	// Output: easy [3] map[O:[1]]
}

func parse(t testing.TB, text string, base int) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{Base: base}))(t)
}

func explained(t testing.TB, text string, base int) explain.Explanation[alphametic.Solution] {
	t.Helper()
	return testkit.Must(explain.Alphametic(t.Context(), parse(t, text, base)))(t)
}

func count[S any](t *testing.T, solutions iter.Seq2[S, error]) (n int) {
	t.Helper()
	for s, err := range solutions {
		testkit.Must(s, err)(t)
		n++
	}
	return n
}

var upToTwo = solve.Options{Solver: solve.Backtrack, Limit: 2}

// wantMinimal demands that the list gives so many solutions, and no shorter one does.
func wantMinimal(t *testing.T, list []string, want int, solutions func([]string) int) {
	t.Helper()
	if len(list) == 0 || solutions(list) != want {
		t.Errorf("%q does not leave %d solutions", list, want)
	}
	for i := range list {
		if solutions(slices.Delete(slices.Clone(list), i, i+1)) == want {
			t.Errorf("%s is spare in %q", list[i], list)
		}
	}
}

func TestConflictsAndCluesOfAlphameticsAreMinimal(t *testing.T) {
	seen := map[int]int{}
	for seed := range uint64(60) {
		source, base := random.New(seed), []int{10, 10, 16}[seed%3]
		conditions := []string{"AB+BA=CC"}
		for range 1 + source.Below(5) {
			left, relation := string("ABC"[source.Below(3)]), []string{"<", ">", "!=", "="}[source.Below(4)]
			conditions = append(conditions, left+relation+string("ABC357"[source.Below(6)]))
		}
		solutions := func(some []string) int {
			return count(t, solve.Alphametic(t.Context(), parse(t, strings.Join(append([]string{"0=0"}, some...), ";"), base), upToTwo))
		}
		e := explained(t, strings.Join(conditions, ";"), base)
		switch seen[len(e.Solutions)]++; len(e.Solutions) {
		case 0:
			wantMinimal(t, e.Conflict, 0, solutions)
		case 1:
			for i, condition := range conditions[1:] {
				spare := solutions(slices.Delete(slices.Clone(conditions), i+1, i+2)) == 1
				if spare != slices.Contains(e.Unneeded, condition) {
					t.Errorf("%q: %s is spare: %v; got %q", conditions, condition, spare, e.Unneeded)
				}
			}
		default:
			wantMinimal(t, e.Clues, 1, func(some []string) int { return solutions(slices.Concat(conditions, some)) })
		}
	}
	if len(seen) < 3 {
		t.Errorf("the puzzles must be of all three kinds: %v", seen)
	}
}

func TestConflictsAndCluesOfBoardsAreMinimal(t *testing.T) {
	for seed := range uint64(12) {
		rules := jigsaw.Options{Rows: 3, Cols: 3, NoFrame: seed%3 == 1, NoTurn: seed%3 == 1, Opposite: seed%2 == 1}
		p := testkit.MustFirst(jigsawkind.Board{Rules: rules, Letters: 2 - int(seed%2), Seed: seed}.Plant())(t)
		with := func(spelled []string) *jigsaw.Puzzle {
			var pins []jigsaw.Pin
			for _, s := range spelled {
				pins = append(pins, testkit.Must(jigsaw.ParsePin(s))(t))
			}
			return testkit.Must(p.WithPins(pins...))(t)
		}
		solutions := func(pins []string) int { return count(t, solve.Jigsaw(t.Context(), with(pins), upToTwo)) }
		if e := testkit.Must(explain.Jigsaw(t.Context(), p))(t); len(e.Solutions) > 1 {
			wantMinimal(t, e.Clues, 1, solutions)
		}
		clashing := with([]string{"1@r1c1", "2@r2c2", "3@r1c2", "2@r3c3"})
		wantMinimal(t, testkit.Must(explain.Jigsaw(t.Context(), clashing))(t).Conflict, 0, solutions)
	}
}

// Large squares are explained by backtracking alone, and never listed in full. This test lists them.
func TestLargeSquaresAgreeWithTheirLists(t *testing.T) {
	for _, c := range []struct {
		puzzle primes.Puzzle
		pins   string
	}{
		{primes.Puzzle{Sum: 26, Corner: 3, Size: 6}, "r1c2=3 r1c3=6 r1c4=6 r1c5=7 r2c2=6 r3c1=2"},
		{primes.Puzzle{Sum: 26, Corner: 3, Size: 6, Distinct: true}, "r6c1=1 r6c2=1 r6c3=9 r6c4=7 r6c5=7 r3c3=7 r2c2=6"},
		{primes.Puzzle{Sum: primes.AnySum, Corner: 7, Reversible: true}, "r1c2=1 r1c3=3 r1c4=9 r3c3=0"},
	} {
		with := func(more []string) primes.Puzzle {
			var pins []primes.Pin
			for _, typed := range append(strings.Fields(c.pins), more...) {
				pins = append(pins, testkit.Must(primes.ParsePin(typed))(t))
			}
			return testkit.Must(c.puzzle.WithPins(pins...))(t)
		}
		p := with(nil)
		e := testkit.Must(explain.Primes(t.Context(), p))(t)
		var all []primes.Square
		for square, err := range solve.Primes(t.Context(), p, solve.Options{Solver: solve.Backtrack}) {
			all = append(all, testkit.Must(square, err)(t))
		}
		if len(all) <= 33 || len(e.Solutions) != 2 || slices.Equal(e.Solutions[0], e.Solutions[1]) {
			t.Fatalf("%s: of %d squares, got %v", c.pins, len(all), e.Solutions)
		}
		var shared []string
		for cell, digit := range all[0] {
			if !slices.ContainsFunc(all, func(s primes.Square) bool { return s[cell] != digit }) {
				shared = append(shared, fmt.Sprintf("%s=%d", p.CellName(primes.Cell(cell)), digit))
			}
		}
		if !slices.Equal(e.Shared, shared) {
			t.Errorf("%s: got %q as shared, want %q", c.pins, e.Shared, shared)
		}
		wantMinimal(t, e.Clues, 1, func(some []string) int { return count(t, solve.Primes(t.Context(), with(some), upToTwo)) })
		if left := testkit.Must(explain.Primes(t.Context(), with(e.Clues)))(t); !reflect.DeepEqual(left.Solutions, e.Solutions[:1]) {
			t.Errorf("%s: the clues leave %v", c.pins, left.Solutions)
		}
		if again := testkit.Must(explain.Primes(t.Context(), p))(t); !reflect.DeepEqual(again, e) {
			t.Errorf("%s: got %v, and then %v", c.pins, e, again)
		}
	}
}

func TestWhatAllSolutionsShare(t *testing.T) {
	squares := testkit.Must(explain.Primes(t.Context(), primes.Puzzle{Sum: 11, Corner: 1}))(t)
	got := fmt.Sprint(explained(t, "TWO+TWO=FOUR", 10).Shared, squares.Shared)
	if got != "[F=1] [r1c1=1 r1c3=3 r2c5=3 r3c1=3 r3c3=3 r3c5=3 r5c2=3 r5c3=3]" {
		t.Errorf("got %s", got)
	}
}

func TestTurnsOfOneAssemblyAreToldFromSeveral(t *testing.T) {
	board := jigsawkind.Board{Rules: jigsaw.Options{Rows: 3, Cols: 3}, Letters: 2}
	underConstrained := testkit.MustFirst(board.Plant())(t)
	board.Letters = 20
	for p, want := range map[*jigsaw.Puzzle]bool{underConstrained: false, testkit.MustFirst(board.Plant())(t): true} {
		if e := testkit.Must(explain.Jigsaw(t.Context(), p))(t); len(e.Solutions) != 2 || e.UniqueUpToRotation != want {
			t.Errorf("%v: %d solutions, all turns of one: %v", p, len(e.Solutions), e.UniqueUpToRotation)
		}
	}
}

func TestWhatCannotBeExplainedSaysSo(t *testing.T) {
	for text, want := range map[string]string{
		"?+?=5": "a clue cannot name", "AB^3=AB": "only a search", "ABCDEF+GHIJK=ABCDEFG": "11 different letters",
		strings.Repeat("A+", 17) + "A=18": "too large",
	} {
		testkit.WantRemark(t, text, explained(t, text, 10).Reason, want)
	}
}

func BenchmarkExplain(b *testing.B) {
	for _, text := range []string{"SEND+MORE=MONEY", "FORTY+TEN+TEN=SIXTY", "DONALD+GERALD=ROBERT"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				explained(b, text, 10)
			}
		})
	}
}

func BenchmarkExplainLargeSquares(b *testing.B) {
	for _, p := range []primes.Puzzle{{Sum: 31, Corner: 1, Size: 7}, {Sum: primes.AnySum, Corner: primes.AnyCorner, Size: 6}} {
		b.Run(fmt.Sprint("side ", p.Size), func(b *testing.B) {
			for b.Loop() {
				testkit.Must(explain.Primes(b.Context(), p))(b)
			}
		})
	}
}
