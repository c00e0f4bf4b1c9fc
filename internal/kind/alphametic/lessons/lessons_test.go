package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A lesson holds up to two solutions of a puzzle, and its steps unless there are two.
type lesson struct {
	puzzle.Reasons
	Solutions []alphametic.Solution
}

func parse(t *testing.T, text string, base int) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{Base: base}))(t)
}

func tutorOf(p *alphametic.Puzzle) (*lessons.Tutor, string) {
	return lessons.New(p, alphametickind.Of(p).Paper.Rows())
}

func taught(t *testing.T, text string, base int) (l lesson) {
	t.Helper()
	p, request := parse(t, text, base), search.Request{Solver: search.Backtrack, Limit: 2}
	var only alphametic.Solution
	for _, s := range testkit.Must(search.Collect(t.Context(), alphametickind.Of(p), request))(t) {
		only = s.(alphametickind.Solution).ByLetter
		l.Solutions = append(l.Solutions, only)
	}
	if tutor, _ := tutorOf(p); tutor != nil && len(l.Solutions) < 2 {
		l.Reasons = testkit.Must(tutor.Teach(t.Context(), only))(t)
	}
	return l
}

func TestNewRefusesWhatItCannotTeach(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("A+", 20) + "A=BC": "too large", strings.Repeat("AB", 9) + "+C=" + strings.Repeat("AB", 9): "too large",
		"prime(AB)": "", "1+1=2": "",
	} {
		tutor, excuse := tutorOf(parse(t, text, 10))
		if testkit.WantRemark(t, text, excuse, want); tutor != nil {
			t.Errorf("%s has a tutor", text)
		}
	}
}

func TestHasLevelAgreesWithTeach(t *testing.T) {
	for _, text := range []string{"SEND+MORE=MONEY", "FORTY+TEN+TEN=SIXTY"} {
		l := taught(t, text, 10)
		tutor, _ := tutorOf(parse(t, text, 10))
		for _, level := range []string{kind.Easy, kind.Medium, kind.Hard} {
			if got := tutor.HasLevel(t.Context(), l.Solutions[0], level); got != (level == l.Level) {
				t.Errorf("%s is %s, but HasLevel(%s) is %v", text, l.Level, level, got)
			}
		}
	}
}

func TestTeachRefusesAWrongSolution(t *testing.T) {
	tutor, _ := tutorOf(parse(t, "TO+GO=OUT", 10))
	_, err := tutor.Teach(t.Context(), alphametic.Solution{2, 1, 9, 0})
	testkit.WantError(t, err, "rules out the solution")
}

func TestLeftTrustsAWrongEntry(t *testing.T) {
	tutor, _ := tutorOf(parse(t, "TO+GO=OUT", 10))
	left := tutor.Left(nil, kind.Position{kind.DigitAt(0, 5)})
	if wantO := []int{1, 2, 3, 4, 6, 7, 8, 9}; !slices.Equal(left[0], []int{5}) || !slices.Equal(left[1], wantO) {
		t.Errorf("T=5 leaves %v", left)
	}
}
