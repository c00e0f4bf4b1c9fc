package kind

import (
	"github.com/satpuzzle/satpuzzle/puzzle"
)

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
