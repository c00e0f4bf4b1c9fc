// Package audit says whether the models of anyone's formula are exactly a puzzle's solutions.
//
// It takes a puzzle, a formula in DIMACS, and a map from variables to assignments such as S=9. If
// the formula is not faithful, the verdict has a counterexample: a model that is no solution, or a
// solution that has no model. Backtracking lists the solutions and gophersat searches the formula,
// so calls wait for each other as in package solve.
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

// A Verdict is faithful, or has one finding or both.
type Verdict struct {
	Faithful bool   // Faithful is true if the audit finished without a finding.
	Wrong    *Wrong // Wrong is nil unless a wrong model was found.
	Lost     *Lost  // Lost is nil unless a lost solution was found.
}

// Wrong is a model that is no solution.
type Wrong struct {
	Text string // Text lists the assignments that hold in the model.
	Rule string // Rule is the rule of the puzzle that they break.
}

// Lost is a solution that the formula excludes.
type Lost struct {
	Text string // Text is the solution in the puzzle's output format.

	// Clauses holds the numbers, from 1, of clauses that exclude it and of which none
	// can be dropped. It is empty if the map lacks an assignment that the solution needs.
	Clauses []int
}

// Formula decides whether the models of a DIMACS formula, seen through a map, are
// exactly the puzzle's solutions. A line of the map is a variable and an assignment, as in
// "7 S=9", "7 r2c3=5" or "7 4@r1c2+90". If assignments is nil, the map is in the formula's
// comments, either as such lines or as package cnf writes it.
//
// If the context ends, the verdict beside the error holds what was found until then.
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
