package jigsaw

import (
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func TestOnlyBoardsThatNoSearchSolvesAreOutOfReach(t *testing.T) {
	for sideAndLetters, want := range map[[2]int]bool{
		{10, 6}: false, {10, 8}: true, {10, 10}: true, {10, 15}: false, {16, 7}: false, {16, 10}: true, {24, 6}: false,
	} {
		side := sideAndLetters[0]
		p := testkit.MustFirst(Board{Rules: jigsaw.Options{Rows: side, Cols: side}, Letters: sideAndLetters[1], Seed: 1}.Plant())(t)
		if got := (adapter{p}).outlook(); (got != nil) != want {
			t.Errorf("%v: %v", sideAndLetters, got)
		}
	}
}
