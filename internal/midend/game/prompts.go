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

// prompting gives hints by search: it makes the player's claims the puzzle's own, and asks for a solution.
type prompting struct {
	kind.Positions
	*kind.Tiles
	givens *kind.Givens
	goal   kind.Position // the last solution that was found
}

func (*prompting) left(State) [][]int             { return nil }
func (p *prompting) describe(c kind.Claim) string { return p.Describe(c) }

// complete returns a solution that has the claims, or nil.
func (p *prompting) complete(ctx context.Context, claims kind.Position, request search.Request) (kind.Position, error) {
	if p.goal != nil && !slices.ContainsFunc(claims, func(c kind.Claim) bool { return p.goal[c.Place] != c }) {
		return p.goal, nil
	}
	givens := p.givens.List()
	for _, c := range claims {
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
	claim, words := p.Prompt(s.Position, goal)
	return saying(words, kind.Move{Claim: claim}), nil
}

// blame names claims that cannot stand together, none of them spare, and takes back the newest.
func (p *prompting) blame(ctx context.Context, at kind.Position) (kind.Hint, error) {
	goal, err := p.complete(ctx, nil, search.Request{Solver: search.Auto})
	if goal == nil {
		return excuse(noSolution), err
	}
	blamed, err := minimal.Subset(at, func(some []kind.Claim) (bool, error) {
		goal, err := p.complete(ctx, some, search.Request{Solver: search.Backtrack, Budget: search.Budget{Nodes: blameNodes}})
		if errors.Is(err, kind.ErrBudget) {
			return false, nil
		}
		return goal == nil, err
	})
	if err != nil {
		return kind.Hint{}, err
	}
	var names []string
	var turns []kind.Move
	for _, c := range blamed {
		names, turns = append(names, p.Describe(c)), append(turns, kind.Move{Claim: goal[c.Place]})
	}
	words := "No solution has " + text.List(names, "and") + text.Agree(len(names), " as it lies.", " together, as they lie.")
	for _, c := range slices.Backward(blamed) {
		if _, isGiven := p.Start().At(c.Place); !isGiven {
			return saying(words, kind.Move{Claim: c, IsWithdrawal: true}), nil
		}
	}
	return saying(words+" A pinned tile stays in its cell, so the hint turns it.", turns...), nil
}
