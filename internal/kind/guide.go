package kind

import "github.com/satpuzzle/satpuzzle/internal/base/picture"

// A Guide introduces a kind to someone who fills in a form, and has read no manual.
type Guide struct {
	Title     string
	HowToType string
	Examples  []Example
	Tiles     *TileForm // nil unless a puzzle is a box of tiles

	// Claim is one that a formula might make about such a puzzle.
	Claim string

	// ToMake holds settings with which the generator makes something to hand out.
	ToMake string
}

// An Example has its options as name or name=value, with spaces between them.
type Example struct {
	Title   string `json:"title"`
	Text    string `json:"text"`
	Options string `json:"options"`
}

// A Tray holds tiles as someone copies them from a table.
type Tray struct {
	Rows  int         `json:"rows"`
	Cols  int         `json:"cols"`
	Tiles [][4]string `json:"tiles"` // edges, clockwise from the top
}

// A TileForm goes between trays and puzzles.
type TileForm struct {
	HowToEnter string
	Read       func(Puzzle) Tray
	Write      func(Tray) string
	// Draw shows the tiles apart, as they were read.
	Draw     func(Puzzle) *picture.Picture
	Replaces []string // options on the layout of a file, which do not apply to what Write gives
}
