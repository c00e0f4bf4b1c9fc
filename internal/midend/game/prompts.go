package game

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// blameNodes bounds each search for a smaller set to blame. One that runs out only leaves the set larger.
const blameNodes = 3_000_000

// maxConflicts bounds the search for the fewest tiles to take off.
const maxConflicts = 60

// prompting gives hints by search: it adds the player's assignments to the puzzle as pins, and asks
// for a solution.
type prompting struct {
	kind.Positions
	*kind.Tiles
	givens *kind.Givens
	goal   kind.Position // goal is the last solution that was found.
}

func (*prompting) left(State) [][]int                  { return nil }
func (p *prompting) describe(c kind.Assignment) string { return p.Describe(c) }

// complete returns a solution that includes the assignments, or nil.
func (p *prompting) complete(ctx context.Context, assignments kind.Position, request search.Request) (kind.Position, error) {
	if p.goal != nil && !slices.ContainsFunc(assignments, func(c kind.Assignment) bool { return p.goal[c.Place] != c }) {
		return p.goal, nil
	}
	givens := p.givens.List()
	for _, c := range assignments {
		givens = append(givens, p.Spell(c))
	}
	narrowed, err := p.givens.With(givens)
	if err != nil {
		return nil, err
	}
	request.Limit = 1
	found, err := search.Collect(ctx, narrowed, request)
	if len(found) == 0 {
		return nil, err
	}
	p.goal = p.Of(found[0])
	return p.goal, nil
}

func (p *prompting) hint(ctx context.Context, s State) (kind.Hint, error) {
	goal, err := p.complete(ctx, s.Position, search.Request{Solver: search.Auto})
	switch {
	case err != nil:
		return kind.Hint{}, err
	case goal == nil:
		return p.blame(ctx, s.Position)
	case len(s.Position) == len(goal):
		return excuse("There is nothing left to do."), nil
	}
	assignment, words := p.Prompt(s.Position, goal)
	return saying(words, kind.Move{Assignment: assignment}), nil
}

// blame withdraws one assignment of a smallest set that must go. It names a minimal unsatisfiable
// subset of the position that contains that assignment.
func (p *prompting) blame(ctx context.Context, at kind.Position) (kind.Hint, error) {
	goal, err := p.complete(ctx, nil, search.Request{Solver: search.Auto})
	if goal == nil {
		return excuse(noSolution), err
	}
	conflicts, toGo, err := p.conflictsIn(ctx, at)
	if err != nil {
		return kind.Hint{}, err
	}
	worst := toGo[0]
	blamed := conflicts[slices.IndexFunc(conflicts, func(c kind.Position) bool { return slices.Contains(c, worst) })]
	var names []string
	for _, c := range blamed {
		names = append(names, p.Describe(c))
	}
	words := "No solution has " + text.List(names, "and") + text.Agree(len(names), " placed like that.", " placed together like that.")
	if _, isGiven := p.Start().At(worst.Place); !isGiven {
		return saying(words, kind.Move{Assignment: worst, IsWithdrawal: true}), nil
	}
	if p.goal[worst.Place] != worst {
		goal = p.goal // That solution keeps all the other assignments.
	}
	return saying(words+" A pinned tile stays in its cell, so the hint turns it.", kind.Move{Assignment: goal[worst.Place]}), nil
}

// conflictsIn finds the fewest assignments to withdraw, by the implicit hitting set method. It
// gathers sets of assignments that no solution has, until removing a smallest hitting set of them
// leaves a position that can be finished.
func (p *prompting) conflictsIn(ctx context.Context, at kind.Position) (conflicts []kind.Position, toGo kind.Position, _ error) {
	isDead := func(some []kind.Assignment) (bool, error) {
		goal, err := p.complete(ctx, some, search.Request{Solver: search.Backtrack, Budget: search.Budget{Nodes: blameNodes}})
		if errors.Is(err, kind.ErrBudget) {
			return false, nil
		}
		return goal == nil, err
	}
	for kept := at; len(conflicts) < maxConflicts; {
		conflict, err := minimal.Subset(kept, isDead)
		if err != nil {
			return nil, nil, err
		}
		conflicts = append(conflicts, conflict)
		toGo = hittingSet(conflicts)
		kept = slices.DeleteFunc(slices.Clone(at), func(c kind.Assignment) bool { return slices.Contains(toGo, c) })
		if isStuck, err := isDead(kept); !isStuck {
			return conflicts, toGo, err
		}
	}
	return conflicts, toGo, nil
}

// hittingSet returns the fewest assignments of which each set has one, and prefers later ones. Once
// its effort is spent, it returns the first hitting set that it finds.
func hittingSet(sets []kind.Position) kind.Position {
	effort := 100_000
	var extend func(chosen kind.Position, room int) kind.Position
	extend = func(chosen kind.Position, room int) kind.Position {
		var missed kind.Position
		for _, set := range sets {
			isHit := slices.ContainsFunc(set, func(c kind.Assignment) bool { return slices.Contains(chosen, c) })
			if !isHit && (missed == nil || len(set) < len(missed)) {
				missed = set
			}
		}
		if missed == nil {
			return chosen
		}
		effort--
		for i := len(missed) - 1; i >= 0 && (room > 0 || effort < 0); i-- {
			if found := extend(append(slices.Clip(chosen), missed[i]), room-1); found != nil {
				return found
			}
		}
		return nil
	}
	for size := 1; ; size++ {
		if found := extend(nil, size); found != nil {
			return found
		}
	}
}

// retell gives the reason for a tile that a hint once laid, if the board can still be finished with it.
func (p *prompting) retell(ctx context.Context, s State, moves []kind.Move, _ kind.Hint) (kind.Hint, error) {
	if len(moves) == 1 && !moves[0].IsWithdrawal {
		if _, isFilled := s.Position.At(moves[0].Place); !isFilled {
			extended := append(slices.Clip(s.Position), moves[0].Assignment)
			if goal, err := p.complete(ctx, extended, search.Request{Solver: search.Auto}); goal != nil && err == nil {
				_, words := p.Prompt(s.Position, kind.Position{moves[0].Assignment})
				return saying(words), nil
			}
		}
	}
	return saying(untold), ctx.Err()
}
