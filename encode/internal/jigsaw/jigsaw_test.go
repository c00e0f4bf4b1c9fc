package jigsaw_test

import (
	"errors"
	"fmt"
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

func TestTheBranchingOrderFillsTheCellsLineByLine(t *testing.T) {
	p, _ := planted(t, 5, 8)
	for _, encoding := range encodings {
		names := encodetest.BranchingNames(t, formula(t, p, encoding))
		if len(names) != 25 {
			t.Fatalf("%s branches on %q, want a group for each cell", encoding, names)
		}
		for cell, name := range names {
			if want := fmt.Sprintf("r%dc%d holds piece", cell/5+1, cell%5+1); !strings.HasPrefix(name, want) {
				t.Errorf("%s: group %d starts with %q, want %q", encoding, cell, name, want)
			}
		}
	}
	if order := formula(t, p, encode.Textbook).BranchingOrder; order != nil {
		t.Errorf("the textbook formula has the branching order %v", order)
	}
}

func TestAHugeBoardIsRefused(t *testing.T) {
	p, _ := planted(t, 32, 20)
	if _, err := encode.Jigsaw(t.Context(), p, encode.Options{}); !errors.Is(err, encode.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
