package sat

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// Witnesses finds out which of some literals can be true. It yields models, each of which satisfies
// at least one of lits that was false in all the earlier models. If the sequence ends without an
// error, the literals that no model made true are false in every model of the formula.
//
// Each search adds a clause that demands one of the literals not yet seen, so there are at most
// len(lits) models. Options.Proof is ignored.
func Witnesses(ctx context.Context, f *cnf.Formula, lits []cnf.Lit, options Options) iter.Seq2[cnf.Model, error] {
	return func(yield func(cnf.Model, error) bool) {
		if err := witness(ctx, f, slices.Clone(lits), options, func(m cnf.Model) bool { return yield(m, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func witness(ctx context.Context, f *cnf.Formula, unseen []cnf.Lit, options Options, yield func(cnf.Model) bool) error {
	if i := slices.IndexFunc(unseen, func(l cnf.Lit) bool { return l.Var() < 1 || int(l.Var()) > f.NumVars() }); i >= 0 {
		return fmt.Errorf("the formula has no literal %d", unseen[i])
	}
	options.Proof = nil
	start, err := options.backend()
	if err != nil || len(unseen) == 0 {
		return err
	}
	solver, err := start(ctx, f)
	for err == nil && len(unseen) > 0 {
		solver.add(unseen)
		var model cnf.Model
		model, err = solver.solve(ctx)
		if model == nil {
			break
		}
		if f.Check(model) != nil || !slices.ContainsFunc(unseen, model.Holds) {
			return fmt.Errorf("%w: it returned a model that was already excluded", ErrFailed)
		}
		unseen = slices.DeleteFunc(unseen, model.Holds)
		if !yield(model) {
			break
		}
	}
	return err
}
