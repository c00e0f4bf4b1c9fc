package puzzle

// Reasons say why a puzzle has no solution, one or several. Each field is empty where it does not apply.
type Reasons struct {
	// UniqueUpToRotation tells that a board's several assemblies are all turns of one.
	UniqueUpToRotation bool `json:"unique_up_to_rotation,omitempty"`

	// Level says how hard the steps to the only solution are: "easy", "medium", "hard" or "fiendish".
	Level string `json:"level,omitempty"`
	// Steps lead to an alphametic's only solution, or to a contradiction. Legend says how to read them.
	Steps  []Step `json:"steps,omitempty"`
	Legend string `json:"legend,omitempty"`

	// Conflict holds conditions or pins that leave no solution, and of which none can be dropped.
	Conflict []string `json:"conflict,omitempty"`
	// Unneeded holds each condition or pin without which the only solution is still the only one.
	Unneeded []string `json:"unneeded,omitempty"`
	// Shared is what several solutions all have in common.
	Shared []string `json:"shared,omitzero"`
	// Clues are conditions or pins that leave just the first solution, none of them spare.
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
	Piece int    `json:"piece"`
	Edge  string `json:"edge"` // "top", "right", "bottom" or "left", as the piece is written
	From  string `json:"from"`
	To    string `json:"to"`
	// Assemblies are those of the repaired board, with turns of the whole board as one. If counting stopped early, it is a lower bound.
	Assemblies int64 `json:"assemblies"`
	IsAtLeast  bool  `json:"at_least,omitempty"`
}

// A Step is one line of reasoning. It narrows some letters and carries, and in a
// contradiction leaves nothing of one. Blanks are named as by alphametic.Puzzle.Name.
type Step struct {
	Row     int              `json:"row,omitempty"`    // of a working, from 1, to which the columns and carries belong; or 0
	Columns []int            `json:"columns,omitzero"` // that it uses, from 1 at the right
	Text    string           `json:"text,omitempty"`
	Digits  map[string][]int `json:"digits"`  // that are left, by letter
	Carries map[int][]int    `json:"carries"` // that are left, by the column that they leave

	// Suppose, if set, has one entry in Digits or Carries, which Steps refute.
	Suppose *Step  `json:"suppose,omitempty"`
	Steps   []Step `json:"steps,omitempty"`
	Trial   bool   `json:"trial,omitempty"` // it is the last step, and says that the rest takes trial

	Stage `json:"stage,omitzero"`
}

// A Stage is what it takes to show a step beside its puzzle.
type Stage struct {
	// Opening stands before the inner steps, and Closing after them. Without any, Opening is the text.
	Opening string `json:"opening"`
	Closing string `json:"closing"`

	Spots   []Spot         `json:"spots"`   // that it uses
	Left    [][]int        `json:"left"`    // the digits of each letter afterwards
	Within  [][]int        `json:"within"`  // likewise, at the start of a supposition
	Carried map[string]int `json:"carried"` // the carries that are known afterwards, as the words name and count them
}

// A Spot is a cell of a puzzle on paper: its row, and its index there, with those of a divisor first. Both count from 0.
type Spot struct {
	Row  int `json:"row"`
	Cell int `json:"cell"`
}
