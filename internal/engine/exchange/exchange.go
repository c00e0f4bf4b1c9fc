// Package exchange writes formulas for other SAT solvers, and reads their answers.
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

// SolversWord qualifies a verdict that came from outside.
var SolversWord = note.New(`"no solution" is the solver's word, and has not been verified`)

// Decoded is what a solver's output says of an exported puzzle.
type Decoded struct {
	search.Outcome
	Solutions []kind.Solution // each once
	Remarks   []*note.Note

	// Undecided, if set, says why the output gives no answer.
	Undecided error
}

// Decode verifies each model in a solver's output as it is read, and stops at
// the first fault.
func Decode(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, output io.Reader) (d Decoded, err error) {
	seen := map[string]bool{}
	result, err := cnf.ScanResult(output, f, func(model cnf.Model, projected bool) error {
		if !projected {
			if err := f.Check(model); err != nil {
				return fmt.Errorf("%w: %w", sat.ErrFailed, err)
			}
		}
		solution, err := search.VerifyModel(ctx, p, f, model)
		if err != nil {
			return err
		}
		if key := solution.Text(); !seen[key] {
			seen[key], d.Solutions = true, append(d.Solutions, solution)
		}
		return nil
	})
	if errors.Is(err, cnf.ErrBadModel) {
		return d, fmt.Errorf("%w: %w", sat.ErrFailed, err)
	} else if err != nil {
		return d, err
	}
	d.conclude(result, f.Source.Shard, p.Obstacle())
	return d, nil
}

func (d *Decoded) conclude(result cnf.Result, shard, obstacle string) {
	d.Count = int64(len(d.Solutions))
	switch refuted := result.Verdict == cnf.Unsatisfiable; {
	case refuted && shard != "":
		d.Undecided = fmt.Errorf("%w: shard %s has no solution, but other shards may", sat.ErrUndecided, shard)
	case refuted && obstacle != "":
		d.Complete, d.Remarks = true, []*note.Note{note.New("no solution: %s", obstacle), SolversWord}
	case refuted:
		d.Complete, d.Remarks = true, []*note.Note{SolversWord}
	case result.Verdict != cnf.Satisfiable:
		d.Undecided = fmt.Errorf("%w: the solver reached no verdict", sat.ErrUndecided)
	case shard != "":
		d.Remarks = []*note.Note{note.New("the list may be incomplete: the formula covers only shard %s", shard)}
	case !result.Complete:
		d.Remarks = []*note.Note{note.New("the list may be incomplete: the solver did not say that it found every model")}
	default:
		d.Complete = true
	}
}
