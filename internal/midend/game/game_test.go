package game_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func start(t testing.TB, text string) (*game.Game, *kind.Puzzle) {
	p := testkit.Must(catalog.ForWorksheets.Parser(&settings.Settings{Values: map[string][]string{"long": {}}})(text))(t).Puzzle
	return testkit.Must(game.New(p))(t), p
}

func play(t testing.TB, g *game.Game, moves ...string) (game.State, []string) {
	t.Helper()
	s, stored, err := g.Play(context.Background(), moves)
	if err != nil {
		t.Fatal(err)
	}
	return s, stored
}

// hintToTheEnd also returns how many hints it took.
func hintToTheEnd(t testing.TB, g *game.Game, moves ...string) (game.State, int) {
	s, moves := play(t, g, moves...)
	for !s.IsSolved && len(s.Hints) < 300 &&
		(len(s.Hints) == 0 || !s.Hints[len(s.Hints)-1].Trial || strings.Contains(s.Hints[len(s.Hints)-1].Text, "chooses")) {
		s, moves = play(t, g, append(moves, "h")...)
	}
	return s, len(s.Hints)
}

func TestHintsAloneFinishWhatIsNotFiendish(t *testing.T) {
	for _, text := range []string{
		"SEND+MORE=MONEY", "DONALD+GERALD=ROBERT", "CROSS+ROADS=DANGER", "DONALD+GERALD=ROBERT;D=5", "ABCD*E=DCBA", "COUNT-COIN=SNUB",
		"CDE/AB=BC-FG=HCE-HCI=H", "??7*3??=?0?3+?1?+?5?=?7??3", "AB+BA=CC;A<B;C=3",
	} {
		g, p := start(t, text)
		if s, hints := hintToTheEnd(t, g); !s.IsSolved || hints > 60 {
			t.Errorf("%s: %d hints end at %v", text, hints, s.Position)
		}
		for seed := range uint64(4) {
			source, moves := random.New(seed), []string(nil)
			for range 3 {
				moves = append(moves, fmt.Sprint(source.Below(p.Slots), ":", source.Below(10)))
			}
			if s, hints := hintToTheEnd(t, g, moves...); !s.IsSolved {
				t.Errorf("%s after %v: %d hints end at %v", text, moves, hints, s.Position)
			}
		}
	}
}

func TestAHintSaysWhyAnEntryIsWrong(t *testing.T) {
	for moves, want := range map[string]string{
		"0:0": "S starts a number", "4:2": "Suppose M = 2", "4:1 1:1": "E cannot be 1, because M = 1", "h 4:3": "it can only be 1",
	} {
		g, _ := start(t, "SEND+MORE=MONEY")
		s, _ := play(t, g, append(strings.Fields(moves), "h")...)
		testkit.WantRemark(t, moves, s.Hints[len(s.Hints)-1].Text, want)
	}
}

func TestAnyOfSeveralSolutionsIsRight(t *testing.T) {
	g, _ := start(t, "TWO+TWO=FOUR")
	for _, moves := range [][]string{{"0:7", "1:3"}, {"0:7", "1:3", "h", "h", "h", "0:9", "1:2", "2:8"}} {
		if s, _ := hintToTheEnd(t, g, moves...); !s.IsSolved {
			t.Errorf("%v end at %v", moves, s.Position)
		}
	}
}

func TestClashes(t *testing.T) {
	for moves, want := range map[string]string{
		"0:9 1:5": "", "0:0": "S starts a number", "0:5 1:5": "S and E cannot share the digit 5",
		"3:7 1:5 7:3":         "Column 1 does not work out",
		"3:7 1:5 7:2 2:6 6:9": "Column 2 does not work out",
	} {
		g, _ := start(t, "SEND+MORE=MONEY")
		if s, _ := play(t, g, strings.Fields(moves)...); (want == "") != (s.Clashes == nil) ||
			!strings.Contains(fmt.Sprint(s.Clashes), want) {
			t.Errorf("%s: %v, want %q", moves, s.Clashes, want)
		}
	}
}

func TestAStoredHintKeepsItsEntries(t *testing.T) {
	g, _ := start(t, "SEND+MORE=MONEY")
	if s, stored := play(t, g, "h", "h/0:9", "E=5", "1:"); fmt.Sprint(len(s.Position), stored) != "2 [h/M=1 h/S=9 E=5 -E]" {
		t.Errorf("got %v, %v", s.Position, stored)
	}
	if _, _, err := g.Play(t.Context(), []string{"8:1"}); err == nil {
		t.Error("there is no slot 8")
	}
}

func BenchmarkFirstHint(b *testing.B) {
	for _, text := range []string{"SEND+MORE=MONEY", "CROSS+ROADS=DANGER"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				g, _ := start(b, text)
				play(b, g, "h")
			}
		})
	}
}

func TestWhatRestsOnAnEntryGoesWithIt(t *testing.T) {
	g, _ := start(t, "TWO+TWO=FOUR")
	fresh, _ := play(t, g)
	for _, change := range []string{"-O", "O=8"} {
		guessed, moves := play(t, g, "O=4", "h", "h", "h")
		s, _ := play(t, g, append(moves, change)...)
		if len(guessed.Position) < 3 || len(s.Hints) > 0 || len(s.Position) > 1 ||
			change == "-O" && fmt.Sprint(s.Left) != fmt.Sprint(fresh.Left) {
			t.Errorf("%s after %v leaves %v, and %v", change, moves, s.Position, s.Left)
		}
		testkit.WantRemark(t, change, s.Notice, "Hint 1 relied on O = 4, so it and the 2 later hints are taken back")
		if next, _ := play(t, g, append(moves, change, "T=7")...); next.Notice != "" {
			t.Errorf("the notice outlasts its move: %s", next.Notice)
		}
	}
	if s, _ := play(t, g, "h", "O=4", "h", "-O"); len(s.Hints) != 1 {
		t.Errorf("%d hints are left, of which one came before the guess", len(s.Hints))
	}
}

func TestAHintSaysWhatItTakesOut(t *testing.T) {
	g, _ := start(t, "SEND+MORE=MONEY")
	s, _ := play(t, g, "E=4", "h")
	testkit.WantRemark(t, "E=4", s.Hints[0].Outcome, "Your E = 4 is taken out.")
}

func TestAHintChoosesAmongSeveralSolutions(t *testing.T) {
	g, _ := start(t, "A+B=C")
	s, _ := hintToTheEnd(t, g)
	if !s.IsSolved || !slices.ContainsFunc(s.Hints, func(h kind.Hint) bool { return strings.Contains(h.Text, "this hint chooses") }) {
		t.Errorf("%+v", s)
	}
}

func TestHintsTakeOffAsFewTilesAsWillDo(t *testing.T) {
	for seed := range uint64(12) {
		g, p := board(t, seed)
		// Fewer solutions only make the bound weaker.
		solutions := testkit.Must(search.Collect(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: 200}))(t)
		moves := randomTiles(seed)[:1]
		for _, c := range g.Of(solutions[0])[1:7] {
			moves = append(moves, g.Spell(c))
		}
		s, _ := play(t, g, moves...)
		fewest := len(s.Position)
		for _, solution := range solutions {
			right := g.Of(solution)
			isRight := func(c kind.Assignment) bool { return right[c.Place].Content == c.Content }
			fewest = min(fewest, len(slices.DeleteFunc(slices.Clone(s.Position), isRight)))
		}
		s, stored := play(t, g, append(moves, slices.Repeat([]string{"h"}, fewest+1)...)...)
		if s.Hints[fewest].Moves[0].IsWithdrawal {
			t.Errorf("seed %d: %d hints should do: %v", seed, fewest, stored)
		}
	}
}

func TestAStoredHintSpeaksOfTheTileThatItLaid(t *testing.T) {
	g, p := board(t, 1)
	for _, solution := range testkit.Must(search.Collect(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: 4}))(t) {
		assignment := g.Spell(g.Of(solution)[0])
		number, _, _ := strings.Cut(assignment, "@")
		s, _ := play(t, g, "h/"+assignment)
		testkit.WantRemark(t, assignment, strings.ReplaceAll(s.Hints[0].Text, ".", " "), "tile "+number+" ")
	}
}
