// Package audit tests a SAT encoding of a puzzle. It decides whether a formula is faithful, which
// means that its models are exactly the puzzle's solutions.
//
// It takes a puzzle, a formula in DIMACS, and a map from variables to assignments such as S=9. If
// the formula is not faithful, the verdict has a counterexample: a model that is not a solution, or
// a solution that has no model. Backtracking lists the solutions and the SAT solver gophersat
// searches the formula. Only one gophersat search runs at a time in a process, so concurrent calls
// may wait for each other.
//
// Which model, solution and clauses are shown, and all wording, may change between releases.
package audit

import (
	"context"
	"io"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	jigsawkind "github.com/satpuzzle/satpuzzle/internal/kind/jigsaw"
	primeskind "github.com/satpuzzle/satpuzzle/internal/kind/primes"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A Verdict is the result of an audit. A formula that is not faithful has a wrong model, a lost
// solution, or both.
type Verdict struct {
	Faithful bool   // Faithful is true if the audit finished and found no counterexample.
	Wrong    *Wrong // Wrong is nil unless a wrong model was found.
	Lost     *Lost  // Lost is nil unless a lost solution was found.
}

// Wrong is a model that is not a solution of the puzzle.
type Wrong struct {
	Text string // Text lists the assignments that hold in the model.
	Rule string // Rule is the rule of the puzzle that they break.
}

// Lost is a solution that the formula excludes.
type Lost struct {
	Text string // Text is the solution in the puzzle's output format.

	// Clauses is a minimal set of clauses that together exclude the solution. They are numbered
	// from 1, in the order of the file. It is empty if the map lacks an assignment that the
	// solution needs.
	Clauses []int
}

// Formula decides whether the models of a DIMACS formula are exactly the puzzle's solutions. The
// argument assignments is the map, which says what the variables mean. Each line of the map has a
// variable and an assignment, as in "7 S=9" for a letter, "7 r2c3=5" for the digit in row 2 and
// column 3, or "7 4@r1c2+90" for piece 4 in row 1 and column 2, rotated 90° clockwise. If
// assignments is nil, the map is in the formula's comments, either as such lines or as package cnf
// writes it.
//
// If the context ends, Formula returns an error and a verdict with the counterexamples that it has
// found so far.
func Formula[P *alphametic.Puzzle | *jigsaw.Puzzle | primes.Puzzle](
	ctx context.Context, puzzle P, dimacs, assignments io.Reader,
) (Verdict, error) {
	var p *kind.Puzzle
	switch puzzle := any(puzzle).(type) {
	case *alphametic.Puzzle:
		p = alphametickind.Of(puzzle)
	case *jigsaw.Puzzle:
		p = jigsawkind.Of(puzzle)
	case primes.Puzzle:
		if err := puzzle.Validate(); err != nil {
			return Verdict{}, err
		}
		p = primeskind.Of(puzzle)
	}
	found, err := midend.Audit(ctx, p, midend.Submission{Formula: dimacs, Map: assignments})
	v := Verdict{Faithful: err == nil && !found.HasFinding()}
	if found.Wrong != nil {
		v.Wrong = &Wrong{found.Wrong.Text, found.Wrong.Rule}
	}
	if found.Lost != nil {
		v.Lost = &Lost{found.Lost.Text, found.Lost.Clauses}
	}
	return v, err
}
