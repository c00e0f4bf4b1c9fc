package search

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// modelsBeforeCut is the number of models after which a formula is taken to have many. Each model
// costs time for every variable and every earlier blocking clause, so fresh cubes then pay.
const modelsBeforeCut = 100

// errCut unwinds the enumeration of a formula that is about to be cut into cubes.
var errCut = errors.New("the rest is left to the cubes")

// listModels passes on the solutions of an attempt, other than those that are known. The depth is
// the number of cuts that led to the attempt.
func (r *run) listModels(ctx context.Context, a attempt, depth int, known []kind.Values) error {
	var cubes []*kind.Puzzle
	due := len(known) + modelsBeforeCut
	err := r.solveFormula(ctx, a, known, func(values kind.Values) error {
		if err := r.offer(ctx, a.Reduction, values); err != nil || !r.cubesAfterModels || len(known) == due {
			return err
		}
		known = append(known, values)
		if len(known) == due {
			cubes = a.Puzzle.Cut(depth)
			if cubes != nil {
				return errCut
			}
		}
		return nil
	})
	if !errors.Is(err, errCut) {
		return err
	}
	for _, cube := range cubes {
		part := a
		part.subproblem = &subproblem{Reduction: kind.Reduction{Puzzle: cube, MapBack: a.MapBack}}
		if err := r.listModels(ctx, part, depth+1, slices.Clip(known)); err != nil {
			return err
		}
	}
	return nil
}

// without adds a blocking clause for each solution that the formula could have.
func without(whole *cnf.Formula, solutions []kind.Values) *cnf.Formula {
	lits, rest := facts.Index(whole), whole.Clone()
	rest.Begin("no solution twice")
	var clause []cnf.Lit
	for _, values := range solutions {
		clause = clause[:0]
		for slot, value := range values {
			if lit, possible := lits[facts.Key{Slot: cnf.Slot(slot), Value: value}]; possible {
				clause = append(clause, -lit)
			}
		}
		if len(clause) == len(values) {
			rest.Add(clause...)
		}
	}
	return rest
}
