package reason

import (
	"cmp"
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// fewSolutions is the number of solutions up to which listing them all is cheaper than a search
// for each question.
const fewSolutions = 32

// An oracle answers questions about how a puzzle's other solutions differ from one of them.
type oracle struct {
	// puzzle is what the questions are about.
	puzzle *kind.Puzzle
	// target is the solution that the others are compared with, or nil if the puzzle has none.
	target kind.Solution
	// stats is the cost of the search that found the target.
	stats search.Stats
	// others finds the solutions other than the target. It is nil if there is no target.
	others others
}

// solverFor returns the solver that decides a puzzle for an explanation.
func solverFor(p *kind.Puzzle) search.Solver {
	if p.Givens != nil && p.Givens.NewFinder != nil {
		return search.Backtrack
	}
	return search.Auto
}

// newOracle searches the puzzle, and chooses how to answer questions from what it finds. The
// oracle takes one of those solutions as its target, unless it is given one.
func newOracle(ctx context.Context, p *kind.Puzzle, target kind.Solution) (*oracle, error) {
	request := search.Request{Solver: solverFor(p), Limit: fewSolutions + 1}
	if p.Variants != nil && p.Variants.IsUnderConstrained() {
		request.Limit = 1 // Restarts find one solution of such a puzzle far sooner than a listing does.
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
	// Sorting makes a complete list the same whichever solver has won the race.
	slices.SortFunc(found, func(a, b kind.Solution) int { return cmp.Compare(a.Text(), b.Text()) })
	o.target = cmp.Or(target, found[0])
	known := listedOthers(slices.DeleteFunc(found, func(s kind.Solution) bool { return slices.Equal(s.Values(), o.target.Values()) }))
	switch {
	case outcome.Complete:
		o.others = known
	case request.Solver == search.Backtrack:
		o.others = &backtrackedOthers{puzzle: p, target: o.target, finder: p.Givens.NewFinder(), known: known}
	default:
		o.others, err = newEncodedOthers(ctx, p, o.target)
	}
	return o, err
}

// shared returns the features that all solutions have. In SAT terms, they are the backbone.
func (o *oracle) shared(ctx context.Context) ([]string, error) {
	features, err := o.others.common(ctx, o.puzzle.Givens.Features(o.target))
	return textsOf(features), err
}

// clues returns features that only the target has all of, and of which none can be dropped. It adds
// a feature against each other solution that is left, and then minimises the set. It returns nil if
// another solution has all the target's features.
func (o *oracle) clues(ctx context.Context) ([]string, error) {
	all := o.puzzle.Givens.Features(o.target)
	var chosen []kind.Feature
	for {
		other, err := o.others.with(ctx, chosen)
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
		other, err := o.others.with(ctx, some)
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
