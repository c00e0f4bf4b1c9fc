package jigsaw_test

import (
	"errors"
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
	// These are every fourth cell of the top row and left column, then of the next layer, and so on.
	firstCells := []string{"r1c1", "r1c5", "r5c1", "r2c5", "r3c3", "r5c3", "r5c5"}
	for _, encoding := range encodings {
		names := encodetest.BranchingNames(t, formula(t, p, encoding))
		if len(names) != len(firstCells) {
			t.Fatalf("%s branches on %q, want a group for every four cells", encoding, names)
		}
		for group, name := range names {
			if !strings.HasPrefix(name, firstCells[group]+" holds piece") {
				t.Errorf("%s: group %d starts with %q, want %s", encoding, group, name, firstCells[group])
			}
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
