package puzzle

// Reasons say why a puzzle has no solution, one or several. Each field is empty where it does not apply.
type Reasons struct {
	// UniqueUpToRotation is true if all of a board's assemblies are rotations of a single one.
	UniqueUpToRotation bool `json:"unique_up_to_rotation,omitempty"`

	// Level says how hard the steps to the only solution are: "easy", "medium", "hard" or "fiendish".
	Level string `json:"level,omitempty"`
	// Steps lead to an alphametic's only solution, or to a contradiction. Legend says how to read them.
	Steps  []Step `json:"steps,omitempty"`
	Legend string `json:"legend,omitempty"`

	// Conflict is a minimal unsatisfiable subset of the conditions or pins: together they leave no
	// solution, and none of them can be dropped.
	Conflict []string `json:"conflict,omitempty"`
	// Unneeded holds each condition or pin that could be dropped, by itself, without allowing a
	// second solution.
	Unneeded []string `json:"unneeded,omitempty"`
	// Shared lists what all the solutions have in common, if there are several.
	Shared []string `json:"shared,omitzero"`
	// Clues are conditions or pins that would leave only the first solution. None of them can be
	// dropped.
	Clues []string `json:"clues,omitempty"`

	// Repairs are the changes of one edge that give a board an assembly: likely slips first, and then by piece.
	// RepairsComplete is nil unless they were looked for, and false if time ran out, so that there may be more.
	Repairs         []Repair `json:"repairs,omitzero"`
	RepairsComplete *bool    `json:"repairs_complete,omitempty"`
	// Reason says why there is no solution, or why steps or clues are missing.
	Reason string `json:"reason,omitempty"`
}

// A Repair changes one edge of one piece.
type Repair struct {
	// Piece is the number of the piece.
	Piece int `json:"piece"`
	// Edge is "top", "right", "bottom" or "left", as the piece is written.
	Edge string `json:"edge"`
	// From is the edge as it was typed, and To is its replacement.
	From string `json:"from"`
	To   string `json:"to"`
	// Assemblies counts the solutions of the repaired board, with rotations of the whole board as
	// one.
	Assemblies int64 `json:"assemblies"`
	// IsAtLeast is true if counting stopped early, so that Assemblies is a lower bound.
	IsAtLeast bool `json:"at_least,omitempty"`
}

// A Step is one line of reasoning about an alphametic. It narrows down the values of some letters
// and carries; in a contradiction, it leaves one of them no value. Blanks are named as by
// alphametic.Puzzle.Name.
type Step struct {
	// Row is the row of a long multiplication or division, from 1, to which the columns and carries
	// belong. It is 0 in other puzzles.
	Row int `json:"row,omitempty"`
	// Columns lists the columns that the step uses, from 1 at the right.
	Columns []int `json:"columns,omitzero"`
	// Text is the step in words.
	Text string `json:"text,omitempty"`
	// Digits holds the digits that remain possible, by letter.
	Digits map[string][]int `json:"digits"`
	// Carries holds the carries that remain possible, by the column that they come out of.
	Carries map[int][]int `json:"carries"`

	// Suppose, if set, is an assumption with one entry in Digits or Carries. Steps then refute it.
	Suppose *Step  `json:"suppose,omitempty"`
	Steps   []Step `json:"steps,omitempty"`
	// Trial is true for a last step which says that the rest must be found by trial and error.
	Trial bool `json:"trial,omitempty"`

	// Stage is for programs that show the step beside the puzzle.
	Stage `json:"stage,omitzero"`
}

// A Stage holds what a program needs to show a step beside its puzzle.
type Stage struct {
	// Opening is the text before the inner steps, and Closing the text after them. In a step
	// without inner steps, Opening is the whole text.
	Opening string `json:"opening"`
	Closing string `json:"closing"`

	// Spots are the cells that the step uses.
	Spots []Spot `json:"spots"`
	// Left holds the possible digits of each letter after the step.
	Left [][]int `json:"left"`
	// Within holds the possible digits of each letter at the start of a supposition.
	Within [][]int `json:"within"`
	// Carried holds the carries that are known after the step, with the names and values of the
	// text.
	Carried map[string]int `json:"carried"`
}

// A Spot is a cell of a puzzle that is written out on paper. Row and Cell count from 0, and the
// cells of a divisor come first in their row.
type Spot struct {
	Row  int `json:"row"`
	Cell int `json:"cell"`
}
