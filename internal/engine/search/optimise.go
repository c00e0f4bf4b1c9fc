package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// Maximise passes one best solution to sink. It asks for a solution above a bound
// again and again: just above the best so far, which ends the search if there is
// none, and then in leaps for as long as those succeed.
func Maximise(ctx context.Context, p *kind.Puzzle, objective kind.Objective, run Runner, request Request, sink Sink) (Outcome, error) {
	request.Limit = 1
	c := climb{puzzle: p, request: request, objective: objective, run: run, leap: big.NewRat(1, 1)}
	if err := c.toTheTop(ctx); err != nil {
		c.stats.DecidedBy = ""
		return Outcome{Stats: c.stats}, err
	}
	if c.best == nil {
		return Outcome{Complete: true, Stats: c.stats}, nil
	}
	return Outcome{Count: 1, Stats: c.stats}, sink(c.best)
}

// A climb is the state of Maximise.
type climb struct {
	puzzle    *kind.Puzzle
	objective kind.Objective
	run       Runner
	request   Request
	stats     Stats

	// best is the best solution so far, and value is its objective, or nil if that is undefined.
	best  kind.Solution
	value *big.Rat
	// ceiling is a bound that no solution exceeds. It is nil until a leap has failed.
	ceiling *big.Rat
	// leap is how far above the value the last bound was.
	leap *big.Rat
}

func (c *climb) toTheTop(ctx context.Context) error {
	if found, err := c.try(ctx, c.puzzle); err != nil || !found {
		return err
	}
	if c.value == nil {
		if _, err := c.try(ctx, c.objective.Above(nil)); c.value == nil {
			return cmp.Or(err, errors.New("the puzzle has solutions, but the expression to optimise is undefined in all of them"))
		}
	}
	for bound := c.value; ; {
		switch found, err := c.try(ctx, c.objective.Above(bound)); {
		case err != nil || !found && bound == c.value:
			return err
		case found && (c.value == nil || c.value.Cmp(bound) <= 0):
			return fmt.Errorf("%w: it is no better than the previous solution", kind.ErrWrong)
		case found:
			bound = c.nextLeap()
		default:
			c.ceiling, bound = bound, c.value
		}
	}
}

// nextLeap grows until it overshoots, and from then on halves what is left.
func (c *climb) nextLeap() *big.Rat {
	const growth = 16
	c.leap.Mul(c.leap, big.NewRat(growth, 1))
	if c.ceiling != nil {
		gap := new(big.Rat).Sub(c.ceiling, c.value)
		c.leap.SetInt(new(big.Int).Quo(gap.Num(), new(big.Int).Lsh(gap.Denom(), 1)))
	}
	if c.leap.Sign() == 0 {
		return c.value
	}
	return new(big.Rat).Add(c.value, c.leap)
}

func (c *climb) try(ctx context.Context, narrowed *kind.Puzzle) (found bool, err error) {
	outcome, err := c.run(ctx, narrowed, c.request, func(s kind.Solution) (err error) {
		c.best, err = Verify(ctx, c.puzzle, s.Values())
		if err == nil {
			c.value, _ = c.objective.Value(c.best) // The value is nil where the objective is undefined.
		}
		return err
	})
	c.stats.Add(outcome.Stats)
	return outcome.Count > 0, err
}
