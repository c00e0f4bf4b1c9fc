package kind

// A Guide introduces a kind to someone who has read no manual, on the web page and in the command's help.
type Guide struct {
	// Title is the everyday name of the kind, such as "Letter sums".
	Title string
	// Goal states the rules of the puzzle in a sentence or two. HowToType describes its notation.
	Goal      string
	HowToType string
	// Examples are ready-made puzzles to choose from.
	Examples []Example
	// Tiles is nil unless a puzzle can be entered tile by tile.
	Tiles *TileForm

	// Summary says in one short line what the puzzle is, for the command's list of kinds.
	Summary string
	// Help is the text of "satpuzzle help KIND": the rules, an input, and commands with their output.
	// An indented line that starts with "$ " is an example, which a test runs.
	Help string

	// Naive and Tuned say what each backtracker does.
	Naive, Tuned string
	// Orders is nil unless a user can choose the order in which the tuned backtracker works.
	Orders *Orders

	// AssignmentForm is a sample of how an assignment is spelled, such as S=9.
	AssignmentForm string
	// ToAudit is the index of an example without identical pieces, in which each variable of a
	// user's formula can therefore be mapped to one assignment.
	ToAudit int

	// ToMake holds settings with which the generator makes something to hand out.
	ToMake string
	// ToPlay holds the generator's settings for a new game. The player may change those that have a
	// value.
	ToPlay string
}

// An Example is a sample puzzle. Its options are written name or name=value, with spaces between
// them.
type Example struct {
	Title   string `json:"title"`
	Text    string `json:"text"`
	Options string `json:"options"`
}

// A TileForm lets someone type a puzzle tile by tile.
type TileForm struct {
	// HowToEnter holds the instructions for the form.
	HowToEnter string
	// TellsCase is an option under which a capital and its small letter are different edges.
	TellsCase string
	// Size spells the option that gives the size of a board whose text has none.
	Size func(rows, cols int) string
	// Lenient holds the options under which any few tiles are read exactly as they were typed.
	Lenient []string
	// Write turns a tray into puzzle text.
	Write func(Tray) string
	// Replaces names the options on the layout of a file, which do not apply to the text from
	// Write.
	Replaces []string
}
