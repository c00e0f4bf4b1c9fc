package alphametic_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/encode/internal/encodetest"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

var encodings = []encode.Encoding{encode.Columns, encode.Residues, encode.Binary}

func parse(t *testing.T, text string) *alphametic.Puzzle {
	t.Helper()
	return testkit.Must(alphametic.Parse(text, alphametic.Options{}))(t)
}

func formula(t *testing.T, p *alphametic.Puzzle, encoding encode.Encoding) *cnf.Formula {
	t.Helper()
	return testkit.Must(encode.Alphametic(t.Context(), p, encode.Options{Encoding: encoding}))(t)
}

// These sums are too large to compare whole sets of solutions.
func TestAKnownSolutionSatisfiesTheFormula(t *testing.T) {
	for _, size := range [][2]int{{199, 9}, {2000, 6}, {3, 40}} {
		p := parse(t, testkit.PlantedSum(1, size[0], size[1]))
		var digits kind.Values
		testkit.Must(alphametickind.Of(p).Backtrack(t.Context(), kind.Scope{}, func(s kind.Values) bool { digits = s; return false }))(t)
		for _, encoding := range encodings {
			if !encodetest.Admits(t, formula(t, p, encoding), digits) {
				t.Errorf("%s rules out a solution with %d addends", encoding, size[0])
			}
		}
	}
}

func TestTheBranchingOrderStartsWithTheLettersThatPruneMost(t *testing.T) {
	// A sum starts with its heaviest letters, and a product with the last letters of its factors.
	for text, want := range map[string]string{"SEND+MORE=MONEY": "MS", "AB*CD=EFGH": "BD"} {
		for _, encoding := range encodings {
			letters := ""
			for _, name := range encodetest.BranchingNames(t, formula(t, parse(t, text), encoding+"+unpruned")) {
				letters += name[:1]
			}
			if !strings.HasPrefix(letters, want) {
				t.Errorf("%s by %s branches on %q, want %q first", text, encoding, letters, want)
			}
		}
		if order := formula(t, parse(t, text), encode.Textbook).BranchingOrder; order != nil {
			t.Errorf("the textbook formula of %s has the branching order %v", text, order)
		}
	}
}

func TestTheLighterLettersOfASumShareOneGroup(t *testing.T) {
	f := formula(t, parse(t, "SEND+MORE=MONEY"), encode.Columns+"+unpruned")
	if order := f.BranchingOrder; len(order) != 6 || len(order[5]) != 3*10 {
		t.Errorf("got %v, want five letters, and then the other three together", order)
	}
}

func TestAuxiliaryVariablesAreNamedByTheirArithmetic(t *testing.T) {
	for _, c := range []struct {
		puzzle   string
		encoding encode.Encoding
		want     string
	}{
		{"TWO*TWO=SQUARE", encode.Columns, "an early carry from column 4 + … + the last digit of T×T − Q is 14"},
		{"ONE+TWO+TWO+THREE+THREE=ELEVEN", encode.Columns, "what stays in column 3 (no. 2) is 2"},
		{"AB*CD*EF=GHIJA", encode.Columns, "the last digit of [what stays in column 2]×E is 2"},
		{"ONE+TWO+TWO+THREE+THREE=ELEVEN", encode.Residues, "the sum modulo 17 up to W is 14"},
	} {
		f := formula(t, parse(t, c.puzzle), c.encoding)
		isTaken := map[string]bool{}
		for v := range cnf.Var(f.NumVars()) {
			name := f.Name(v + 1)
			if isTaken[name] && !strings.Contains(name, " at least ") { // Equal factors have equal bounds.
				t.Errorf("%s by %s: two variables say %q", c.puzzle, c.encoding, name)
			}
			isTaken[name] = true
		}
		if !isTaken[c.want] {
			t.Errorf("%s by %s: no variable says %q", c.puzzle, c.encoding, c.want)
		}
	}
}

func TestAHugePowerIsRefused(t *testing.T) {
	if _, err := encode.Alphametic(t.Context(), parse(t, "ABC^999=DEF^998"), encode.Options{}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
