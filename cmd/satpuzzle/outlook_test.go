package main

import (
	"strings"
	"testing"

	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

func TestOnlyManySolutionsBringAWarningOfMillions(t *testing.T) {
	puzzle := primeskind.Of(primes.Puzzle{Sum: 17, Corner: 1})
	p := &plan{kind: puzzle.Kind}
	for found, want := range map[int64]bool{0: false, 51: false, manySolutions: true} {
		if got := p.outlook(puzzle, found); strings.Contains(got, "millions") != want {
			t.Errorf("after %d solutions: got %q", found, got)
		}
	}
	p.Limit = 1_000_000
	if got := p.outlook(puzzle, manySolutions); got != "" {
		t.Errorf("with a limit: got %q", got)
	}
}
