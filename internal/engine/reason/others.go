package reason

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// others stands for the solutions of a puzzle other than a target. Every solution that it
// returns or relies on has passed the puzzle's checker.
type others interface {
	// with returns one of them that has all the features, or nil if none has.
	with(ctx context.Context, features []kind.Feature) (kind.Solution, error)
	// common returns those of the target's features that they all have. It may reuse the slice.
	common(ctx context.Context, features []kind.Feature) ([]kind.Feature, error)
}

// lackedBy returns a test of whether a solution lacks a feature.
func lackedBy(s kind.Solution) func(kind.Feature) bool {
	values := s.Values()
	return func(f kind.Feature) bool {
		return slices.ContainsFunc(f.Facts, func(c facts.Key) bool { return values[c.Slot] != c.Value })
	}
}

func assignmentsOf(features []kind.Feature) (assignments []facts.Key) {
	for _, feature := range features {
		assignments = append(assignments, feature.Facts...)
	}
	return assignments
}

// listedOthers answers from a complete list, for a puzzle with few solutions.
type listedOthers []kind.Solution

func (l listedOthers) with(_ context.Context, features []kind.Feature) (kind.Solution, error) {
	for _, other := range l {
		if !slices.ContainsFunc(features, lackedBy(other)) {
			return other, nil
		}
	}
	return nil, nil
}

func (l listedOthers) common(_ context.Context, features []kind.Feature) ([]kind.Feature, error) {
	for _, other := range l {
		features = slices.DeleteFunc(features, lackedBy(other))
	}
	return features, nil
}

// encodedOthers answers with gophersat. It encodes the puzzle once, and adds the features of each
// question to a copy of the formula as unit clauses.
type encodedOthers struct {
	puzzle  *kind.Puzzle
	formula *cnf.Formula
	// lits has the formula's literal for each assignment.
	lits map[facts.Key]cnf.Lit
	// differs has a literal for each slot, which is true if the slot's value is not the target's.
	differs []cnf.Lit
}

func newEncodedOthers(ctx context.Context, p *kind.Puzzle, target kind.Solution) (others, error) {
	formula, err := p.Encode(ctx, encode.Options{Lean: true, MaxClauses: search.ModestClauses})
	if err != nil {
		return nil, err
	}
	e := encodedOthers{puzzle: p, formula: formula, lits: facts.Index(formula)}
	for slot, value := range target.Values() {
		e.differs = append(e.differs, -e.lits[facts.Key{Slot: cnf.Slot(slot), Value: value}])
	}
	return e, nil
}

// witnesses yields solutions with the features, until each slot that can differ from the target has done so.
func (e encodedOthers) witnesses(ctx context.Context, features []kind.Feature) iter.Seq2[kind.Solution, error] {
	return func(yield func(kind.Solution, error) bool) {
		f := e.formula.Clone()
		for _, assignment := range assignmentsOf(features) {
			f.Add(e.lits[assignment])
		}
		for model, err := range sat.Witnesses(ctx, f, e.differs, sat.Options{}) {
			var solution kind.Solution
			if err == nil {
				solution, err = search.VerifyModel(ctx, e.puzzle, f, model)
			}
			if !yield(solution, err) || err != nil {
				return
			}
		}
	}
}

func (e encodedOthers) with(ctx context.Context, features []kind.Feature) (kind.Solution, error) {
	for other, err := range e.witnesses(ctx, features) {
		return other, err
	}
	return nil, nil
}

func (e encodedOthers) common(ctx context.Context, features []kind.Feature) ([]kind.Feature, error) {
	for other, err := range e.witnesses(ctx, nil) {
		if err != nil {
			return nil, err
		}
		if features = slices.DeleteFunc(features, lackedBy(other)); len(features) == 0 {
			break
		}
	}
	return features, nil
}

// backtrackedOthers answers with the puzzle's Finder, and so never builds a formula.
type backtrackedOthers struct {
	puzzle *kind.Puzzle
	target kind.Solution
	finder kind.Finder
	// known holds those that have been found so far. They answer many questions without a search.
	known listedOthers
}

// find searches for one that has all the assignments in with and none of those in without. It
// returns nil if there is none.
func (b *backtrackedOthers) find(ctx context.Context, with, without []facts.Key) (other kind.Solution, err error) {
	target := b.target.Values()
	stopped := b.finder(ctx, with, without, func(values kind.Values) bool {
		if slices.Equal(values, target) {
			return true
		}
		if other, err = search.Verify(ctx, b.puzzle, values); err == nil {
			b.known = append(b.known, other)
		}
		return false
	})
	return other, cmp.Or(err, stopped)
}

func (b *backtrackedOthers) with(ctx context.Context, features []kind.Feature) (kind.Solution, error) {
	if other, err := b.known.with(ctx, features); other != nil {
		return other, err
	}
	return b.find(ctx, assignmentsOf(features), nil)
}

// common looks for a solution without each assignment in turn. One such solution usually removes
// many features at once.
func (b *backtrackedOthers) common(ctx context.Context, features []kind.Feature) ([]kind.Feature, error) {
	features, err := b.known.common(ctx, features)
	if err != nil {
		return nil, err
	}
	var forced []facts.Key // Every solution has these, so demanding them only narrows the later searches.
	for _, assignment := range assignmentsOf(features) {
		if !slices.Contains(assignmentsOf(features), assignment) {
			continue
		}
		switch other, err := b.find(ctx, forced, []facts.Key{assignment}); {
		case err != nil:
			return nil, err
		case other == nil:
			forced = append(forced, assignment)
		default:
			features = slices.DeleteFunc(features, lackedBy(other))
		}
	}
	return features, nil
}
