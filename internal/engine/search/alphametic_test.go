package search_test

import (
	"math/big"
	"regexp"
	"strings"
	"testing"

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
		var want int64
		for x := xs[0]; x < xs[1]; x++ {
			for y := ys[0] / 2; y < ys[1]; y++ {
				if fits.MatchString(write(x, y)) {
					want++
				}
			}
		}
		p := alphametickind.Of(testkit.Must(alphametic.Parse(skeleton, alphametic.Options{}))(t))
		for solver, p := range map[search.Solver]*kind.Puzzle{search.Backtrack: p, search.Gophersat: testkit.Must(catalog.Restore(p.Record()))(t)} {
			if outcome, err := search.Run(t.Context(), p, search.Request{Solver: solver}, nil); err != nil || outcome.Count != want {
				t.Errorf("%s: got %d, %v; want %d for\n%s", solver, outcome.Count, err, want, skeleton)
			}
		}
	}
}

func TestMaximiseFindsTheBestOfAllSolutions(t *testing.T) {
	for _, c := range [][3]string{
		{"SEND+MOST=MONEY", "MONEY"}, {"A+B=C", "AB*C"}, {"A<B<C", "B/A-C/B"}, {"ABC>0", "CBA%17*A", "base=16"}, {"A+B=C", "CAB", "base=16"},
	} {
		p := testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: c[0], Options: strings.Fields(c[2])}))(t)
		for _, least := range []bool{false, true} {
			objective := testkit.Must(p.Objective(kind.Goal{Expression: c[1], Least: least}))(t)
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
			testkit.Must(search.Maximise(t.Context(), p, objective, search.Run, search.Request{Solver: search.Gophersat}, keepBest(&got)))(t)
			if got.Cmp(want) != 0 {
				t.Errorf("%v, least %v: got %v, want %v", c, least, got, want)
			}
		}
	}
}
