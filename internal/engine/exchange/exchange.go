// Package exchange writes formulas for other SAT solvers, and reads their answers.
//
// Export turns a puzzle into a formula that can be saved as DIMACS. Decode takes such a formula and
// a solver's output for it, and returns the puzzle's solutions. It trusts neither input: it checks
// each model against the clauses, and each solution against the puzzle's rules. DecodeForeign does
// the same for a formula that someone else wrote.
//
// An "unsatisfiable" cannot be checked. For an export it is passed on as the solver's word. For
// any other formula it says nothing about the puzzle, since the formula itself may be wrong.
package exchange

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/cube"
	"github.com/satpuzzle/satpuzzle/internal/engine/audit"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// Export returns the formula of a puzzle, or of one of its shards, for other tools.
func Export(ctx context.Context, p *kind.Puzzle, encoding encode.Encoding, shard cube.Shard) (*cnf.Formula, error) {
	formula, err := p.Encode(ctx, encode.Options{Encoding: encoding})
	if err != nil || !shard.IsValid() {
		return formula, err
	}
	region, err := search.RegionOf(ctx, p, shard)
	if err != nil {
		return nil, err
	}
	formula = search.Confine(formula, region)
	formula.Source.Shard = shard.String()
	return formula, nil
}

// SolversWord qualifies a "no solution" that came from an external solver.
var SolversWord = note.New(`"no solution" is what the solver reported, and has not been verified`)

// Inconclusive returns the error for a foreign formula in which a solver found no solution. The
// finding says what is known about the formula.
func Inconclusive(finding string) error {
	return note.New("%w: %s, which says nothing about the puzzle", sat.ErrUndecided, finding).
		Advise("%v shows whether the formula excludes a solution", note.Task("audit"))
}

// Decoded is what a solver's output says about a puzzle.
type Decoded struct {
	search.Outcome
	// Solutions has each verified solution once, in the order of the output.
	Solutions []kind.Solution
	// Remarks qualify the answer, such as by saying that the list may be incomplete.
	Remarks []*note.Note
	// Undecided, if set, says why the output gives no answer.
	Undecided error
}

var errNoVerdict = fmt.Errorf("%w: the solver reached no verdict", sat.ErrUndecided)

// Decode reads a solver's output for an export of a puzzle. It stops at the first wrong model.
func Decode(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, output io.Reader) (d Decoded, _ error) {
	result, err := d.collect(f, output, func(model cnf.Model) (kind.Solution, error) { return search.VerifyModel(ctx, p, f, model) })
	if err != nil {
		return d, err
	}
	shard, obstacle := f.Source.Shard, p.Obstacle()
	switch refuted := result.Verdict == cnf.Unsatisfiable; {
	case refuted && shard != "":
		d.Undecided = fmt.Errorf("%w: shard %s has no solution, but other shards may", sat.ErrUndecided, shard)
	case refuted && obstacle != "":
		d.Complete, d.Remarks = true, []*note.Note{note.New("no solution: %s", obstacle), SolversWord}
	case refuted:
		d.Complete, d.Remarks = true, []*note.Note{SolversWord}
	case result.Verdict != cnf.Satisfiable:
		d.Undecided = errNoVerdict
	case shard != "":
		d.Remarks = []*note.Note{note.New("the list may be incomplete: the formula covers only shard %s", shard)}
	case !result.Complete:
		d.Remarks = []*note.Note{note.New("the list may be incomplete: the solver did not say that it found every model")}
	default:
		d.Complete = true
	}
	return d, nil
}

// DecodeForeign is Decode for someone else's formula. Its outcome is never complete, because that
// formula may exclude solutions.
func DecodeForeign(ctx context.Context, f *audit.Foreign, output io.Reader) (d Decoded, _ error) {
	result, err := d.collect(f.Formula, output, func(model cnf.Model) (kind.Solution, error) { return f.Solution(ctx, model) })
	switch {
	case err != nil:
		return d, err
	case result.Verdict == cnf.Unsatisfiable:
		d.Undecided = Inconclusive("the solver says that the formula is unsatisfiable")
	case result.Verdict != cnf.Satisfiable:
		d.Undecided = errNoVerdict
	default:
		d.Remarks = []*note.Note{note.New("the list may be incomplete: it has only the models that the solver found in this formula")}
	}
	return d, nil
}

// collect verifies each model as it is read, so that only the distinct solutions stay in memory.
func (d *Decoded) collect(f *cnf.Formula, output io.Reader, solutionOf func(cnf.Model) (kind.Solution, error)) (cnf.Result, error) {
	seen := map[string]bool{}
	result, err := cnf.ScanResult(output, f, func(model cnf.Model, projected bool) error {
		if !projected {
			if err := f.Check(model); err != nil {
				return fmt.Errorf("%w: %w", sat.ErrFailed, err)
			}
		}
		solution, err := solutionOf(model)
		if err != nil {
			return err
		}
		if key := solution.Text(); !seen[key] {
			seen[key], d.Solutions = true, append(d.Solutions, solution)
			d.Count++
		}
		return nil
	})
	if errors.Is(err, cnf.ErrBadModel) {
		err = fmt.Errorf("%w: %w", sat.ErrFailed, err)
	}
	return result, err
}
