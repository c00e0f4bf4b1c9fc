package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/view/facts"
)

// A Feature is something that a solution shows, spelled as a clue would be.
type Feature struct {
	Text   string
	Claims []facts.Claim // it holds exactly if these all do
}

// A Conditional is a Puzzle with conditions or pins, of which it can have more or fewer.
type Conditional interface {
	Givens() []string

	// With takes givens and the texts of features. It returns nil for a list that
	// demands nothing at all.
	With(givens []string) (Puzzle, error)

	// HowToGive says how a user adds a clue.
	HowToGive() *note.Note
}

// A Teacher is a Puzzle that may be worked out step by step.
type Teacher interface {
	// Lesson takes the only solution, or nil if there is none. Where the puzzle
	// has no steps, it returns the zero Lesson, perhaps with an excuse.
	Lesson(context.Context, Solution) (Lesson, error)
}

// A Lesson is the way to a solution, or to a contradiction.
type Lesson struct {
	Steps  []Step
	Grade  int
	Excuse string
}

// A Step narrows some letters and carries, and says what is left of them.
type Step struct {
	Columns []int            `json:"columns"`
	Text    string           `json:"text"`
	Digits  map[string][]int `json:"digits"`
	Carries map[int][]int    `json:"carries"`
}
