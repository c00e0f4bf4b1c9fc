package kind

import "context"

// A Teacher is a Puzzle that may be worked out line by line.
type Teacher interface {
	Tabular

	// Lesson takes the only solution, or nil if there is none. Where the puzzle
	// has no steps, it returns the zero Lesson, perhaps with an excuse.
	Lesson(context.Context, Solution) (Lesson, error)
}

// A Lesson is the way to a solution, or to a contradiction.
type Lesson struct {
	Steps  []Step
	Legend string // how to read the steps
	Level  Level  // of the way to a solution
	Excuse string
}

// A Level says how hard a lesson is.
type Level string

// The levels.
const (
	Easy     Level = "easy"
	Medium   Level = "medium"
	Hard     Level = "hard"
	Fiendish Level = "fiendish"
)

// LevelNames starts with the easiest.
func LevelNames() []string {
	return []string{string(Easy), string(Medium), string(Hard), string(Fiendish)}
}

// A Narrowing says what is left of some letters, and of carries by the column that they leave.
type Narrowing struct {
	Digits  map[string][]int `json:"digits"`
	Carries map[int][]int    `json:"carries"`
}

// A Step is one line of reasoning, and what it leaves.
type Step struct {
	Row     int    `json:"row,omitempty"` // of a working, from 1
	Columns []int  `json:"columns"`
	Text    string `json:"text"`
	Narrowing
	Suppose *Narrowing `json:"suppose,omitempty"`
	Steps   []Step     `json:"steps,omitempty"` // from the supposition to a contradiction
	Trial   bool       `json:"trial,omitempty"`

	// Opening stands before the inner steps, and Closing after them. Without any, Opening is the text.
	Opening, Closing string `json:"-"`

	Spots  []Spot  `json:"-"` // that it uses
	Left   [][]int `json:"-"` // the values of each slot afterwards
	Within [][]int `json:"-"` // likewise, at the start of a supposition
}

// Lines counts steps, with their inner ones.
func Lines(steps []Step) int {
	lines := len(steps)
	for _, s := range steps {
		lines += Lines(s.Steps)
	}
	return lines
}
