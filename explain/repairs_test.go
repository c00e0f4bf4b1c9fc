package explain_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/solve"

	"github.com/satpuzzle/satpuzzle/explain"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func withEdge(t testing.TB, p *jigsaw.Puzzle, piece, side int, edge jigsaw.Edge) *jigsaw.Puzzle {
	pieces := slices.Clone(p.Pieces())
	pieces[piece].Face[side] = edge
	return testkit.Must(testkit.Must(jigsaw.New(pieces, p.Options()))(t).WithPins(p.Pins()...))(t)
}

func firstAssembly(t testing.TB, p *jigsaw.Puzzle, solver string) jigsaw.Assembly {
	for assembly, err := range solve.Jigsaw(t.Context(), p, solve.Options{Solver: solver}) {
		return testkit.Must(assembly, err)(t)
	}
	return nil
}

func edgesOf(p *jigsaw.Puzzle) (edges []jigsaw.Edge) {
	for _, piece := range p.Pieces() {
		for _, edge := range piece.Face {
			edges = append(edges, edge, p.Mate(edge))
		}
	}
	if !p.Options().NoFrame {
		edges = append(edges, jigsaw.Border)
	}
	return slices.Compact(slices.Sorted(slices.Values(edges)))
}

// mistyped returns nil if a few slips all leave an assembly.
func mistyped(t testing.TB, board jigsawkind.Board, hasPin bool) *jigsaw.Puzzle {
	p, source := testkit.MustFirst(board.Plant())(t), random.New(board.Seed)
	if hasPin {
		pin := jigsaw.Pin{Number: firstAssembly(t, p, solve.Backtrack)[0].Number, Row: 1, Col: 1, FixesTurn: board.Seed%2 == 0}
		p = testkit.Must(p.WithPins(pin))(t)
	}
	for range 10 {
		edges := edgesOf(p)
		slip := withEdge(t, p, source.Below(len(p.Pieces())), source.Below(4), edges[source.Below(len(edges))])
		if firstAssembly(t, slip, solve.Backtrack) == nil {
			return slip
		}
	}
	return nil
}

func TestRepairsAreThoseOfTryingEveryChange(t *testing.T) {
	repairs := 0
	for seed := range uint64(64) {
		rules := jigsaw.Options{Rows: 1 + int(seed%3), Cols: 3, NoFrame: seed&2 > 0, Opposite: seed&4 > 0, NoTurn: seed&24 == 8}
		p := mistyped(t, jigsawkind.Board{Rules: rules, Letters: 3 + int(seed%5), Seed: seed}, seed%5 == 0)
		if p == nil {
			continue
		}
		var want, got []string
		for i, piece := range p.Pieces() {
			for side, name := range []string{"top", "right", "bottom", "left"} {
				for _, edge := range edgesOf(p) {
					if firstAssembly(t, withEdge(t, p, i, side, edge), solve.Naive) != nil {
						want = append(want, fmt.Sprint(piece.Number, name, p.EdgeName(piece.Face[side]), p.EdgeName(edge)))
					}
				}
			}
		}
		e := testkit.Must(explain.Jigsaw(t.Context(), p))(t)
		for _, r := range e.Repairs {
			got = append(got, fmt.Sprint(r.Piece, r.Edge, r.From, r.To))
		}
		slices.Sort(want)
		if slices.Sort(got); !slices.Equal(got, want) || !*e.RepairsComplete {
			t.Errorf("seed %d: got %v, want %v", seed, got, want)
		}
		isOfCase := func(r puzzle.Repair) bool { return strings.EqualFold(r.From, r.To) }
		restarts := 0 // the pieces ascend among the likely slips, and then again
		for i := 1; i < len(e.Repairs); i++ {
			if e.Repairs[i].Piece < e.Repairs[i-1].Piece {
				restarts++
			}
			if restarts > 0 && isOfCase(e.Repairs[i]) {
				restarts++
			}
		}
		if restarts > 1 {
			t.Errorf("seed %d: %v", seed, e.Repairs)
		}
		repairs += len(want)
	}
	if repairs < 200 {
		t.Errorf("only %d repairs were tried", repairs)
	}
}

func TestRunningOutOfTimeForRepairsIsNoError(t *testing.T) {
	p := testkit.MustFirst(jigsawkind.Board{Rules: jigsaw.Options{Rows: 12, Cols: 12}, Letters: 12, Seed: 1}.Plant())(t)
	inner := slices.IndexFunc(p.Pieces(), func(piece jigsaw.Piece) bool { return !slices.Contains(piece.Face[:], jigsaw.Border) })
	ctx, cancel := context.WithTimeout(t.Context(), time.Second/2)
	defer cancel()
	e := testkit.Must(explain.Jigsaw(ctx, withEdge(t, p, inner, 0, 1+p.Pieces()[inner].Face[0]%12)))(t)
	if e.Reason == "" || *e.RepairsComplete {
		t.Errorf("got %+v", e.Reasons)
	}
}

func BenchmarkRepairs(b *testing.B) {
	for name, board := range map[string]jigsawkind.Board{
		"nine tiles":     {Rules: jigsaw.Options{Rows: 3, Cols: 3, NoFrame: true, Opposite: true}, Letters: 4},
		"6x6, 4 letters": {Rules: jigsaw.Options{Rows: 6, Cols: 6}, Letters: 4},
		"6x6, 5 letters": {Rules: jigsaw.Options{Rows: 6, Cols: 6}, Letters: 5},
		"6x6, 6 letters": {Rules: jigsaw.Options{Rows: 6, Cols: 6}, Letters: 6},
		"6x6, 9 letters": {Rules: jigsaw.Options{Rows: 6, Cols: 6}, Letters: 9},
	} {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				board.Seed++
				if p, start := mistyped(b, board, false), time.Now(); p != nil {
					testkit.Must(explain.Jigsaw(b.Context(), p))(b)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(slowest.Seconds(), "s/slowest")
		})
	}
}
