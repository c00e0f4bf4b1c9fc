package search_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// A shard of one is searched as it stands, which makes it a witness for the short cuts
// on puzzles that are too large for brute force.
func TestShortCutsKeepEverySolutionOnce(t *testing.T) {
	var puzzles []*kind.Puzzle
	for _, c := range [][2]string{
		{"AB+CD+E=FG", "base=8"},     // two groups of letters to swap
		{"AB+CD=EF; A<C", "base=11"}, // a condition that ends one symmetry, and digits above 9
		{"A+B=C+D", "leading-zeros"}, // a symmetry on each side
		{"A?+B=C?; B>C", "base=10"},  // cuts that run out of letters
		{"AB*CD=EF*GH", "base=8"},    // cubes from the start
		{"AB*CD=EF*GHI", "base=9"},   // two levels of them
	} {
		puzzles = append(puzzles, testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: c[0], Options: []string{c[1]}}))(t))
	}
	for _, c := range [][2]string{
		{"11 1", "size=5"}, // a square and its transpose, and a square whose transpose is no solution
		{"22 7", "size=4"},
	} {
		puzzles = append(puzzles, testkit.Must(catalog.Restore(kind.Record{Kind: "primes", Text: c[0], Options: []string{c[1]}}))(t))
	}
	for seed, shape := range [][3]int{{4, 4, 3}, {3, 6, 4}, {6, 3, 4}, {8, 8, 20}} {
		board := jigsawkind.Board{Rules: jigsaw.Options{Rows: shape[0], Cols: shape[1]}, Letters: shape[2], Seed: uint64(seed)}
		puzzles = append(puzzles, jigsawkind.Of(testkit.MustFirst(board.Plant())(t)))
	}
	for i, puzzle := range puzzles {
		if testing.Short() && i%4 != 0 {
			continue
		}
		p := solvedPuzzle{Puzzle: puzzle}
		p.want = p.solve(t, search.Request{Solver: search.Backtrack, Shard: cube.Shard{Index: 1, Count: 1}})
		if slices.Sort(p.want); len(p.want) == 0 {
			t.Fatalf("%v has no solution to lose", p.Record())
		}
		solvers := []search.Solver{search.Gophersat, search.Backtrack}
		var mixed []string // as when each side of a race wins a part
		for part, solver := range solvers {
			p.expectAll(t, fmt.Sprint(p.Record(), solver), p.solve(t, search.Request{Solver: solver}))
			job := search.Job{Part: part, Parts: len(solvers)}
			testkit.Must(search.RunRacer(t.Context(), puzzle, solver, job, func(s kind.Solution) error {
				mixed = append(mixed, s.Text())
				return nil
			}))(t)
		}
		p.expectAll(t, fmt.Sprint(p.Record(), "in parts"), mixed)
	}
}
