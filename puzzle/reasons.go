package puzzle

// Reasons say why a puzzle has no solution, one or several. Each field is empty where it does not
// apply. A condition is one comparison in an alphametic, and a pin fixes the piece or digit in one
// cell of a jigsaw or prime square.
type Reasons struct {
	// UniqueUpToRotation is true if a jigsaw's solutions differ only by a rotation of the whole
	// board.
	UniqueUpToRotation bool `json:"unique_up_to_rotation,omitempty"`

	// Level says how hard the steps to the only solution are: "easy", "medium", "hard" or "fiendish".
	Level string `json:"level,omitempty"`
	// Steps lead to an alphametic's only solution, or to a contradiction.
	Steps []Step `json:"steps,omitempty"`
	// Legend explains the notation of the steps.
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

	// Repairs lists the changes of a single edge that make a jigsaw solvable. Likely typing
	// mistakes come first, and the rest are ordered by piece.
	Repairs []Repair `json:"repairs,omitzero"`
	// RepairsComplete is nil if there was no search for repairs. It points to false if that search
	// ran out of time, so that there may be more.
	RepairsComplete *bool `json:"repairs_complete,omitempty"`
	// Reason says why there is no solution, or why steps or clues are missing.
	Reason string `json:"reason,omitempty"`
}

// A Repair changes one edge of one piece.
type Repair struct {
	// Piece is the number of the piece.
	Piece int `json:"piece"`
	// Edge is "top", "right", "bottom" or "left", as the piece is written.
	Edge string `json:"edge"`
	// From is the edge's colour as it was typed.
	From string `json:"from"`
	// To is the colour that replaces it.
	To string `json:"to"`
	// Assemblies counts the solutions of the repaired jigsaw. Solutions that differ only by a
	// rotation of the whole board count as one.
	Assemblies int64 `json:"assemblies"`
	// IsAtLeast is true if counting stopped early, so that Assemblies is a lower bound.
	IsAtLeast bool `json:"at_least,omitempty"`
}

// A Step is one line of reasoning about an alphametic. It narrows down the values of some letters
// and carries; in a contradiction, it leaves one of them no value. Missing digits are named ?1, ?2
// and so on.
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

	// Suppose, if set, is an assumption that this step refutes. It has one entry, in its Digits or
	// its Carries.
	Suppose *Step `json:"suppose,omitempty"`
	// Steps are the inner steps, which lead from Suppose to a contradiction.
	Steps []Step `json:"steps,omitempty"`
	// Trial is true for a last step which says that the rest must be found by trial and error.
	Trial bool `json:"trial,omitempty"`

	// Stage is for programs that show the step beside the puzzle.
	Stage `json:"stage,omitzero"`
}

// A Stage holds what a program needs to show a step beside its puzzle.
type Stage struct {
	// Opening is the text before the inner steps. In a step without inner steps, it is the whole
	// text.
	Opening string `json:"opening"`
	// Closing is the text after the inner steps.
	Closing string `json:"closing"`

	// Spots are the cells that the step uses.
	Spots []Spot `json:"spots"`
	// Left holds the digits that are still possible after the step, indexed by alphametic.Letter.
	Left [][]int `json:"left"`
	// Within is like Left, but holds the digits that are possible once the step's assumption is
	// made.
	Within [][]int `json:"within"`
	// Carried holds the value of each carry that is known after the step, under the name that the
	// step's text gives it.
	Carried map[string]int `json:"carried"`
}

// A Spot is the position of one letter or digit in an alphametic that is laid out as on paper.
type Spot struct {
	// Row counts the rows from 0 at the top.
	Row int `json:"row"`
	// Cell counts the letters and digits of the row from 0 at the left. In a long division, the
	// divisor comes first in its row.
	Cell int `json:"cell"`
}
