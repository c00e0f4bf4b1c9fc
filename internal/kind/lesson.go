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

// Lines returns the number of steps, including those nested in suppositions.
func Lines(steps []puzzle.Step) int {
	lines := len(steps)
	for _, s := range steps {
		lines += Lines(s.Steps)
	}
	return lines
}
