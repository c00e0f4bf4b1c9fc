package reason

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// fewSolutions is how many are worth listing, to spare a search for each question.
const fewSolutions = 32

// An oracle answers questions on how other solutions differ from one target.
type oracle struct {
	puzzle *kind.Puzzle
	target kind.Solution // nil if there is none
	stats  search.Stats  // of the search for it

	all []kind.Solution // if they are few; otherwise gophersat searches the formula

	formula *cnf.Formula
	lits    map[facts.Key]cnf.Lit
	differs []cnf.Lit // by slot: it has another value than in the target
}

// newOracle finds its own target, unless it is given one.
func newOracle(ctx context.Context, p *kind.Puzzle, target kind.Solution) (*oracle, error) {
	request := search.Request{Solver: search.Auto, Limit: fewSolutions + 1}
	if p.Variants != nil && p.Variants.IsUnderConstrained() {
		request.Limit = 1 // which is far quicker there
	}
	var found []kind.Solution
	outcome, err := search.Run(ctx, p, request, func(s kind.Solution) error {
		found = append(found, s)
		return nil
	})
	o := &oracle{puzzle: p, stats: outcome.Stats}
	if err != nil || found == nil {
		return o, err
	}
	slices.SortFunc(found, func(a, b kind.Solution) int { return cmp.Compare(a.Text(), b.Text()) }) // so that either solver gives the same
	if o.target = cmp.Or(target, found[0]); outcome.Complete {
		o.all = found
		return o, nil
	}
	if o.formula, err = p.Encode(ctx, encode.Options{Lean: true, MaxClauses: search.ModestClauses}); err != nil {
		return nil, err
	}
	o.lits = facts.Index(o.formula)
	for slot, value := range o.target.Values() {
		o.differs = append(o.differs, -o.lits[facts.Key{Slot: cnf.Slot(slot), Value: value}])
	}
	return o, nil
}

// others yields solutions with the features, until each slot that can differ has.
func (o *oracle) others(ctx context.Context, features []kind.Feature) iter.Seq2[kind.Solution, error] {
	return func(yield func(kind.Solution, error) bool) {
		for _, s := range o.all {
			if !slices.Equal(s.Values(), o.target.Values()) && !slices.ContainsFunc(features, lackedBy(s)) && !yield(s, nil) {
				return
			}
		}
		if o.all != nil {
			return
		}
		f := o.formula.Clone()
		for _, feature := range features {
			for _, assignment := range feature.Facts {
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
		return slices.ContainsFunc(f.Facts, func(c facts.Key) bool { return values[c.Slot] != c.Value })
	}
}

func (o *oracle) shared(ctx context.Context) ([]string, error) {
	features := o.puzzle.Givens.Features(o.target)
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

// clues adds a feature against each other solution, and then drops those that are spare.
// It returns nil if another has them all.
func (o *oracle) clues(ctx context.Context) ([]string, error) {
	all := o.puzzle.Givens.Features(o.target)
	var chosen []kind.Feature
	for {
		other, err := o.another(ctx, chosen)
		if err != nil {
			return nil, err
		}
		if other == nil {
			break
		}
		at := slices.IndexFunc(all, lackedBy(other))
		if at < 0 {
			return nil, nil
		}
		chosen = append(chosen, all[at])
	}
	chosen, err := minimal.Subset(chosen, func(some []kind.Feature) (bool, error) {
		other, err := o.another(ctx, some)
		return other == nil, err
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
