package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Teacher is a Puzzle that may be worked out line by line.
type Teacher interface {
	Tabular
	// Lesson takes the only solution, or nil if there is none. It fills in the steps with their
	// level and legend. Where the puzzle has no steps, it may give the reason.
	Lesson(context.Context, Solution) (puzzle.Reasons, error)
	Coach() Coach
}

// The levels of a lesson.
const (
	Easy     = "easy"
	Medium   = "medium"
	Hard     = "hard"
	Fiendish = "fiendish"
)

// Lines counts steps, with their inner ones.
func Lines(steps []puzzle.Step) int {
	lines := len(steps)
	for _, s := range steps {
		lines += Lines(s.Steps)
	}
	return lines
}
