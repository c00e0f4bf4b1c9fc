package reason

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

const (
	// repairTime limits the search for repairs if the caller has set no deadline.
	repairTime = 10 * time.Second
	// firstTry is how long a suspect is searched before it is put off until after the others.
	firstTry = 300 * time.Millisecond
	// The number of solutions only helps to tell a likely repair from the others, so counting stops
	// at maxCounted solutions for each repair, or at countingNodes nodes for all of them together.
	maxCounted, countingNodes = 20, 40_000_000
)

// repair lists the suspects, which are small changes to the puzzle, that make it solvable. Running
// out of time is not an error, but leaves RepairsComplete false.
func (e *Explanation) repair(ctx context.Context, p *kind.Puzzle) error {
	if _, hasDeadline := ctx.Deadline(); !hasDeadline {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, repairTime)
		defer cancel()
	}
	err := e.confirm(ctx, p.Suspects(ctx))
	if err != nil && !search.IsUndecided(err) {
		return err
	}
	e.Repairs, e.RepairsComplete = []puzzle.Repair{}, new(err == nil)
	if err := countSolutions(ctx, e.Repaired); err != nil {
		return err
	}
	slices.SortFunc(e.Repaired, func(a, b kind.Suspect) int {
		return cmp.Or(rank(a)-rank(b), a.Piece-b.Piece, a.Side-b.Side, cmp.Compare(a.To, b.To))
	})
	for _, s := range e.Repaired {
		e.Repairs = append(e.Repairs, s.Repair)
	}
	return nil
}

// rank sorts the likely repairs first.
func rank(s kind.Suspect) int {
	if s.IsLikely {
		return 0
	}
	return 1
}

// confirm adds each suspect that has a solution to Repaired. Those that are hard to decide come
// last, so that a deadline loses as few as possible.
func (e *Explanation) confirm(ctx context.Context, suspects iter.Seq2[kind.Suspect, error]) error {
	// Each solver is stuck on some boards that the other finds easy.
	either := search.Request{Solver: search.Race, Limit: 1, Budget: search.Budget{Clauses: search.ModestClauses}}
	verdicts, hard := map[string]bool{}, []kind.Suspect(nil)
	try := func(ctx context.Context, s kind.Suspect) error {
		if _, isKnown := verdicts[s.Key]; !isKnown {
			outcome, err := search.Run(ctx, s.Changed, either, nil)
			if err != nil {
				return err
			}
			verdicts[s.Key] = outcome.Count > 0
		}
		if verdicts[s.Key] {
			e.Repaired = append(e.Repaired, s)
		}
		return nil
	}
	for s, err := range suspects {
		if err != nil {
			return err
		}
		brief, cancel := context.WithTimeout(ctx, firstTry)
		err = try(brief, s)
		cancel()
		if search.IsUndecided(err) {
			hard = append(hard, s)
		} else if err != nil {
			return err
		}
	}
	for _, s := range hard {
		if err := try(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

// countSolutions fills in the number of solutions of each repair, up to rotation.
func countSolutions(ctx context.Context, repairs []kind.Suspect) error {
	counted := map[string]search.Outcome{}
	for i, s := range repairs {
		if _, isKnown := counted[s.Key]; !isKnown {
			p := s.Changed.UpToRotation()
			budget := search.Budget{Nodes: countingNodes / int64(len(repairs))}
			outcome, err := search.Run(ctx, p, search.Request{Solver: search.Backtrack, Limit: maxCounted, Budget: budget}, nil)
			if err != nil && !search.IsUndecided(err) {
				return err
			}
			counted[s.Key] = outcome
		}
		repairs[i].Assemblies, repairs[i].IsAtLeast = max(1, counted[s.Key].Count), !counted[s.Key].Complete
	}
	return nil
}
