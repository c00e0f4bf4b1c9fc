package kind

// A Guide introduces a kind to someone who fills in a form, and has read no manual.
type Guide struct {
	Title string
	// Goal states the rules of the puzzle in a sentence or two. HowToType describes its notation.
	Goal      string
	HowToType string
	Examples  []Example
	Tiles     *TileForm // nil unless a puzzle is a box of tiles

	// Naive and Tuned say what each backtracker does.
	Naive, Tuned string

	// AssignmentForm is one that a formula might make about such a puzzle.
	AssignmentForm string
	// ToAudit is the index of an example without twins, which a map of plain claims can cover.
	ToAudit int

	// ToMake holds settings with which the generator makes something to hand out.
	ToMake string
	// ToPlay holds those for a new game. The player may change the ones that have a value.
	ToPlay string
}

// An Example has its options as name or name=value, with spaces between them.
type Example struct {
	Title   string `json:"title"`
	Text    string `json:"text"`
	Options string `json:"options"`
}

// A TileForm lets someone type a puzzle tile by tile.
type TileForm struct {
	HowToEnter string
	// TellsCase is an option under which capitals are read as they were typed.
	TellsCase string
	// Size spells the option that gives the size of a board whose text has none.
	Size func(rows, cols int) string
	// Lenient holds the options under which any few tiles are read exactly as they were typed.
	Lenient  []string
	Write    func(Tray) string
	Replaces []string // options on the layout of a file, which do not apply to what Write gives
}
