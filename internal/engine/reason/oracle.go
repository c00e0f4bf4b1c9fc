package reason

import (
	"context"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
	"github.com/satpuzzle/satpuzzle/sat"
)

// An oracle answers questions on how other solutions differ from one target.
type oracle struct {
	puzzle  kind.Puzzle
	target  kind.Solution
	formula *cnf.Formula
	lits    map[facts.Assignment]cnf.Lit
	differs []cnf.Lit // by slot: it has another value than in the target
}

func newOracle(ctx context.Context, p kind.Puzzle, target kind.Solution) (*oracle, error) {
	formula, err := p.Encode(ctx, encode.Auto, recipe.Purpose{IsLean: true, MostClauses: search.ModestClauses})
	if err != nil {
		return nil, err
	}
	o := &oracle{puzzle: p, target: target, formula: formula, lits: facts.Index(formula)}
	for slot, value := range target.Values() {
		o.differs = append(o.differs, -o.lits[facts.Assignment{Slot: cnf.Slot(slot), Value: value}])
	}
	return o, nil
}

// others yields solutions with the features, until each slot that can differ has.
func (o *oracle) others(ctx context.Context, features []kind.Feature) iter.Seq2[kind.Solution, error] {
	return func(yield func(kind.Solution, error) bool) {
		f := o.formula.Clone()
		for _, feature := range features {
			for _, assignment := range feature.Assignments {
				f.Add(o.lits[assignment])
			}
		}
		for model, err := range sat.Witnesses(ctx, f, o.differs, sat.Options{}) {
			var solution kind.Solution
			if err == nil {
				solution, err = search.VerifyModel(ctx, o.puzzle, f, model)
			}
			if !yield(solution, err) || err != nil {
				return
			}
		}
	}
}

// another returns a solution with the features that is not the target, or nil.
func (o *oracle) another(ctx context.Context, features []kind.Feature) (kind.Solution, error) {
	for solution, err := range o.others(ctx, features) {
		return solution, err
	}
	return nil, nil
}

func lackedBy(s kind.Solution) func(kind.Feature) bool {
	values := s.Values()
	return func(f kind.Feature) bool {
		return slices.ContainsFunc(f.Assignments, func(c facts.Assignment) bool { return values[c.Slot] != c.Value })
	}
}

func (o *oracle) shared(ctx context.Context) ([]string, error) {
	features := o.target.Features()
	for other, err := range o.others(ctx, nil) {
		if err != nil {
			return nil, err
		}
		features = slices.DeleteFunc(features, lackedBy(other))
		if len(features) == 0 {
			break
		}
	}
	return textsOf(features), nil
}

// clues adds a feature against each rival, and then drops those that are spare.
// It returns nil if a rival has them all.
func (o *oracle) clues(ctx context.Context) ([]string, error) {
	all := o.target.Features()
	var chosen []kind.Feature
	for {
		rival, err := o.another(ctx, chosen)
		if err != nil {
			return nil, err
		}
		if rival == nil {
			break
		}
		at := slices.IndexFunc(all, lackedBy(rival))
		if at < 0 {
			return nil, nil
		}
		chosen = append(chosen, all[at])
	}
	chosen, err := minimal.Subset(chosen, func(some []kind.Feature) (bool, error) {
		rival, err := o.another(ctx, some)
		return rival == nil, err
	})
	return slices.DeleteFunc(textsOf(all), func(text string) bool { return !slices.Contains(textsOf(chosen), text) }), err
}

func textsOf(features []kind.Feature) []string {
	texts := make([]string, len(features))
	for i, f := range features {
		texts[i] = f.Text
	}
	return texts
}
