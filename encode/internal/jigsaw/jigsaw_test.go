package jigsaw_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/encode/internal/encodetest"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

var encodings = []encode.Encoding{encode.Placement, encode.PieceCell}

// planted returns a square board, and the seams of one of its assemblies.
func planted(t *testing.T, side, letters int) (*jigsaw.Puzzle, []cnf.Value) {
	t.Helper()
	p, assembly, err := jigsawkind.Board{Rules: jigsaw.Options{Rows: side, Cols: side}, Letters: letters, Seed: 1}.Plant()
	return testkit.Must(p, err)(t), kind.Convert[cnf.Value](p.Seams(assembly))
}

func formula(t *testing.T, p *jigsaw.Puzzle, encoding encode.Encoding) *cnf.Formula {
	t.Helper()
	return testkit.Must(encode.Jigsaw(t.Context(), p, encode.Options{Encoding: encoding}))(t)
}

// These boards are too large to compare whole sets of solutions.
func TestAPlantedAssemblySatisfiesTheFormula(t *testing.T) {
	for _, letters := range []int{2, 3, 15, 20, 90} {
		p, seams := planted(t, 10, letters)
		for _, encoding := range encodings {
			if !encodetest.Admits(t, formula(t, p, encoding), seams) {
				t.Errorf("%s rules out an assembly with %d letters", encoding, letters)
			}
		}
	}
}

func TestPruningLeavesOnlyTheRotationsOfAnEasyBoard(t *testing.T) {
	p, seams := planted(t, 4, 90)
	pruned, unpruned := len(formula(t, p, encode.Placement).Facts), len(formula(t, p, encode.Placement+"+unpruned").Facts)
	if pruned > 4*len(seams) || unpruned <= 4*len(seams) {
		t.Errorf("%d seams have %d colours when pruned, and otherwise %d", len(seams), pruned, unpruned)
	}
}

func TestTheBranchingOrderFillsTheBoardInLayers(t *testing.T) {
	p, _ := planted(t, 5, 8)
	// The top row and the left column come first, then the next such layer, and so on.
	want := []string{
		"r1c1 r1c2 r1c3 r1c4", "r1c5 r2c1 r3c1 r4c1", "r5c1 r2c2 r2c3 r2c4", "r2c5 r3c2 r4c2 r5c2",
		"r3c3 r3c4 r3c5 r4c3", "r5c3 r4c4 r4c5 r5c4", "r5c5",
	}
	for _, encoding := range encodings {
		f := formula(t, p, encoding)
		encodetest.BranchingNames(t, f) // This fails on an unknown or repeated literal.
		var groups []string
		for _, group := range f.BranchingOrder {
			var cells []string
			for _, lit := range group {
				cell, _, _ := strings.Cut(f.Name(lit.Var()), " holds piece")
				cells = append(cells, cell)
			}
			groups = append(groups, strings.Join(slices.Compact(cells), " "))
		}
		if !slices.Equal(groups, want) {
			t.Errorf("%s branches on %q, want %q", encoding, groups, want)
		}
	}
	if order := formula(t, p, encode.Textbook).BranchingOrder; order != nil {
		t.Errorf("the textbook formula has the branching order %v", order)
	}
}

func TestTheErrorNamesALimitOfTheCaller(t *testing.T) {
	p, _ := planted(t, 5, 8)
	_, err := encode.Jigsaw(t.Context(), p, encode.Options{MaxClauses: 200})
	if !errors.Is(err, encode.ErrTooLarge) || !strings.HasSuffix(err.Error(), " of 200 clauses") {
		t.Errorf("got %v", err)
	}
}

func TestAHugeBoardIsRefused(t *testing.T) {
	p, _ := planted(t, 32, 20)
	if _, err := encode.Jigsaw(t.Context(), p, encode.Options{}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
