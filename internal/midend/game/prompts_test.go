package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func board(t testing.TB, seed uint64, pins ...string) (*game.Game, *kind.Puzzle) {
	rules := jigsaw.Options{Rows: 4, Cols: 4, NoFrame: seed%3 == 1, Opposite: seed%2 == 1, NoTurn: seed%5 == 4}
	p := jigsawkind.Of(testkit.MustFirst(jigsawkind.Board{Rules: rules, Letters: 3 + int(seed%4), Seed: seed}.Plant())(t))
	if seed%5 == 3 {
		p = p.UpToRotation()
	}
	if pins != nil {
		p = testkit.Must(p.Givens.With(pins))(t)
	}
	return testkit.Must(game.New(p))(t), p
}

func randomTiles(seed uint64) (moves []string) {
	source := random.New(seed)
	for range 5 {
		moves = append(moves, fmt.Sprintf("%d@r%dc%d+%d",
			1+source.Below(16), 1+source.Below(4), 1+source.Below(4), 90*source.Below(4)*min(1, int(4-seed%5))))
	}
	return moves
}

func TestHintsAloneFinishABoard(t *testing.T) {
	for seed := range uint64(12) {
		g, _ := board(t, seed)
		solved, hints := hintToTheEnd(t, g)
		if !solved.IsSolved || hints != 16 {
			t.Fatalf("seed %d: %d hints end at %v", seed, hints, solved.Position)
		}
		withAnyRotation, _, _ := strings.Cut(g.Spell(solved.Position[9]), "+")
		g, _ = board(t, seed, withAnyRotation)
		if s, hints := hintToTheEnd(t, g, randomTiles(seed)...); !s.IsSolved {
			t.Errorf("seed %d, with a pin and wrong tiles: %d hints end at %v", seed, hints, s.Position)
		}
	}
}

func TestAHintBlamesNoTileThatCouldStay(t *testing.T) {
	pairs := 0
	for seed := range uint64(15) {
		g, p := board(t, seed)
		before, moves := play(t, g, randomTiles(seed)...)
		s, _ := play(t, g, append(moves, "h")...)
		var blamed []string
		for _, c := range before.Position {
			if strings.Contains(s.Hints[0].Text, p.Tiles.Describe(c)) {
				blamed = append(blamed, g.Spell(c))
			}
		}
		isSolvable := func(pins []string) bool {
			pinned := testkit.Must(p.Givens.With(pins))(t)
			return testkit.Must(search.Collect(t.Context(), pinned, search.Request{Solver: search.Gophersat, Limit: 1}))(t) != nil
		}
		for i := range blamed {
			if !isSolvable(slices.Delete(slices.Clone(blamed), i, i+1)) {
				t.Errorf("seed %d: %s is spare in %v", seed, blamed[i], blamed)
			}
		}
		if pairs += min(1, len(blamed)/2); isSolvable(blamed) || len(s.Position) != len(before.Position)-1 {
			t.Errorf("seed %d: %s", seed, s.Hints[0].Text)
		}
	}
	if pairs == 0 {
		t.Error("no hint blamed several tiles")
	}
}

func BenchmarkTileHint(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		g, _ := board(b, seed%20)
		play(b, g, append(randomTiles(seed%20), "h")...)
	}
}
