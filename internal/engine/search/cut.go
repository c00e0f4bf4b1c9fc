package search

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/internal/view/split"
)

// modelsBeforeCut is where a formula has shown that it has many. Each model costs
// time for every variable, so the smaller formulas of its cubes then pay.
const modelsBeforeCut = 100

var errCut = errors.New("the rest is left to the cubes")

// listModels passes on the solutions of a subproblem, other than those that are known.
func (r *run) listModels(ctx context.Context, l *subproblem, region *split.Region, e effort, depth int, known []kind.Values) error {
	canCut := l.Puzzle.Cut != nil && !r.isPlain()
	var cubes []*kind.Puzzle
	due := len(known) + modelsBeforeCut
	err := r.solveFormula(ctx, l, region, e, known, func(values kind.Values) error {
		if err := r.offer(ctx, l.StandIn, values); err != nil || !canCut || len(known) == due {
			return err
		}
		known = append(known, values)
		if len(known) == due {
			cubes = l.Puzzle.Cut(depth)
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
		part := &subproblem{StandIn: kind.StandIn{Puzzle: cube, Images: l.Images}}
		if err := r.listModels(ctx, part, region, e, depth+1, slices.Clip(known)); err != nil {
			return err
		}
	}
	return nil
}

// without adds a clause against each solution that the formula could have.
func without(whole *cnf.Formula, solutions []kind.Values) *cnf.Formula {
	lits, rest := facts.Index(whole), whole.Clone()
	rest.Begin("no solution twice")
	var clause []cnf.Lit
	for _, values := range solutions {
		clause = clause[:0]
		for slot, value := range values {
			if lit, possible := lits[facts.Assignment{Slot: cnf.Slot(slot), Value: value}]; possible {
				clause = append(clause, -lit)
			}
		}
		if len(clause) == len(values) {
			rest.Add(clause...)
		}
	}
	return rest
}
