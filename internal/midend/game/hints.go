package game

import (
	"context"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A hinter gives the hints of one game.
type hinter interface {
	hint(context.Context, State) (kind.Hint, error)
	// retell words a stored hint whose moves are not those of the hint that would be given now.
	retell(_ context.Context, _ State, moves []kind.Move, now kind.Hint) (kind.Hint, error)
	left(State) [][]int
	describe(kind.Assignment) string
}

// maxSolutions is how many a puzzle may have and still get a coach's hints.
const maxSolutions = 2000

// coaching gives hints that are lines of reasoning. It first has gophersat find the solutions,
// against which the coach checks each line.
type coaching struct {
	puzzle    *kind.Puzzle
	coach     kind.Coach
	solutions []kind.Values
	isDecided bool
}

func (c *coaching) describe(entry kind.Assignment) string {
	return c.puzzle.Words.SlotName(cnf.Slot(entry.Place)) + " = " + kind.Digit(entry.Value)
}

func (c *coaching) left(s State) [][]int { return c.coach.Left(s.insight(), s.Position) }

func (c *coaching) hint(ctx context.Context, s State) (kind.Hint, error) {
	if !c.isDecided {
		found, err := search.Collect(ctx, c.puzzle, search.Request{Solver: search.Gophersat, Limit: maxSolutions + 1})
		if err != nil {
			return kind.Hint{}, err
		}
		for _, solution := range found {
			c.solutions = append(c.solutions, solution.Values())
		}
		c.isDecided = true
	}
	switch {
	case c.solutions == nil:
		return excuse(noSolution), nil
	case len(c.solutions) > maxSolutions:
		return excuse(fmt.Sprintf("This puzzle has more than %d solutions, which is too many for hints.", maxSolutions)), nil
	}
	return c.coach.Hint(ctx, c.solutions, s.Position, s.insight())
}

// retell keeps a line of reasoning, which is true whatever was filled in, but not a choice.
func (*coaching) retell(_ context.Context, _ State, _ []kind.Move, now kind.Hint) (kind.Hint, error) {
	if now.Trial && now.Moves != nil {
		now.Step = saying(untold).Step
	}
	return now, nil
}

const untold = "This hint was given earlier, and its reason was not kept."

const noSolution = "This puzzle has no solution, so no hint leads to one."

func saying(words string, moves ...kind.Move) kind.Hint {
	return kind.Hint{Step: puzzle.Step{Text: words, Stage: puzzle.Stage{Opening: words}}, Moves: moves}
}

func excuse(words string) kind.Hint {
	hint := saying(words)
	hint.Trial = true
	return hint
}
