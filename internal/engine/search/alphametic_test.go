package search_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Brute force writes out the working for all operands, and lays the skeleton over it.
func TestSkeletonsAgreeWithTheSchoolMethod(t *testing.T) {
	for seed := range uint64(10 * *scale) {
		source := random.New(seed)
		write, xs, ys := testkit.LongMultiplication, [2]int{10, 100}, [2]int{100, 1000}
		if seed%2 == 1 {
			write, xs, ys = testkit.LongDivision, [2]int{1000, 10_000}, [2]int{2, 10}
		}
		skeleton := testkit.Hide(source, write(xs[0]+source.Below(xs[1]-xs[0]), ys[0]+source.Below(ys[1]-ys[0])), 4)
		fits := regexp.MustCompile("^" + strings.NewReplacer("?", `\d`, ")", `\)`).Replace(skeleton) + "$")
		want := 0
		for x := xs[0]; x < xs[1]; x++ {
			for y := ys[0] / 2; y < ys[1]; y++ {
				if fits.MatchString(write(x, y)) {
					want++
				}
			}
		}
		p := alphametickind.Of(testkit.Must(alphametic.Parse(skeleton, alphametic.Options{}))(t))
		restored := solvedPuzzle{Puzzle: testkit.Must(catalog.Restore(p.Record()))(t)}
		restored.want = slices.Sorted(slices.Values(solvedPuzzle{Puzzle: p}.solve(t, search.Request{Solver: search.Backtrack})))
		if want <= 100 { // The weaker encodings take minutes to list thousands of solutions.
			restored.expectAllUnderEveryEncoding(t)
		} else {
			restored.expectAll(t, "auto", restored.solve(t, search.Request{Solver: search.Gophersat}))
		}
		if t.Failed() || len(restored.want) != want {
			t.Fatalf("backtracking finds %d solutions of %d for\n%s", len(restored.want), want, skeleton)
		}
	}
}

// Encoders have special cases for equal and for constant operands, so this test tries every pairing.
func TestEveryPairOfSymbolsInOneColumn(t *testing.T) {
	symbols := strings.Fields("A B ? 0 2 3")
	for _, shape := range strings.Fields(`%s+%s=C A%s+B%s=C1 %s+A+%s=1? %s-%s=C %s*%s=AC %s/%s=C %s%%%s=C %s^2+%s=AC %s<%s<=C`) {
		for _, x := range symbols {
			for _, y := range symbols {
				text := fmt.Sprintf(shape, x, y)
				if alphameticSpecimen(text, 5, false).solved(t, alphametickind.Kind).expectAllUnderEveryEncoding(t); t.Failed() {
					t.Fatal(text)
				}
			}
		}
	}
}

// The conformance tests only find bugs in the constructs that their specimens contain.
func TestTheSpecimensHaveEveryConstruct(t *testing.T) {
	seen := map[any]bool{}
	var visit func(alphametic.Expr)
	visit = func(e alphametic.Expr) {
		seen[e.Op] = true
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	for seed := range uint64(specimens["alphametic"].count) {
		p := testkit.Must(alphametic.Parse(randomAlphametic(random.New(seed)).text, alphametic.Options{LetterX: true}))(t)
		for _, c := range p.Conditions() {
			visit(c.Left)
			visit(c.Right)
			seen[c.Relation] = true
		}
		columnSums, _ := equations.SumsAmong(p.Conditions())
		seen["several sums"] = seen["several sums"] || len(columnSums) > 1
		seen["a chain"] = seen["a chain"] || len(p.Conditions()) > len(p.Statements())
		for _, sum := range columnSums {
			if column := sum.Column(1); column[0] == column[1] {
				seen[sortOf(p, column[0])+" twice"] = true
			} else {
				seen[sortOf(p, column[0])+" over "+sortOf(p, column[1])] = true
			}
		}
	}
	wanted := []any{
		alphametic.Equal, alphametic.NotEqual, alphametic.Less, alphametic.LessEqual, alphametic.Greater, alphametic.GreaterEqual,
		"several sums", "a chain", "digit twice", "letter twice",
	}
	for op := range alphametic.Root + 1 {
		wanted = append(wanted, op)
	}
	for _, upper := range []string{"digit", "letter", "blank"} {
		wanted = append(wanted, upper+" over digit", upper+" over letter", upper+" over blank")
	}
	for _, construct := range wanted {
		if !seen[construct] {
			t.Errorf("no specimen has %#v", construct)
		}
	}
}

func sortOf(p *alphametic.Puzzle, s alphametic.Symbol) string {
	switch {
	case s.IsDigit:
		return "digit"
	case p.Letters()[s.Letter] == alphametic.Wildcard:
		return "blank"
	}
	return "letter"
}

func TestMaximiseFindsTheBestOfAllSolutions(t *testing.T) {
	for _, c := range [][3]string{
		{"SEND+MOST=MONEY", "MONEY"}, {"A+B=C", "AB*C"}, {"A<B<C", "B/A-C/B"},
		{"ABC>0", "CBA%17*A", "base=16"}, {"A+B=C", "CAB", "base=16"},
	} {
		p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: c[0], Options: strings.Fields(c[2])}))(t)
		for _, minimum := range []bool{false, true} {
			objective := testkit.Must(p.Objective(kind.Goal{Expression: c[1], Minimize: minimum}))(t)
			var want, got *big.Rat
			keepBest := func(best **big.Rat) search.Sink {
				return func(s kind.Solution) error {
					if value, _ := objective.Value(s); value != nil && (*best == nil || value.Cmp(*best) > 0) {
						*best = value
					}
					return nil
				}
			}
			testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack}, keepBest(&want)))(t)
			testkit.Must(search.Maximise(t.Context(), p, objective, search.Run,
				search.Request{Solver: search.Gophersat}, keepBest(&got)))(t)
			if got.Cmp(want) != 0 {
				t.Errorf("%v, least %v: got %v, want %v", c, minimum, got, want)
			}
		}
	}
}
