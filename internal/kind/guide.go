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
	// ToPlay holds those for a new game. The player may change the ones that have a value.
	ToPlay string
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
	// Read numbers the tiles from 1, and returns the puzzle's options as they are then.
	Read func(Puzzle) (_ Tray, options []string)
	// TellsCase is an option under which capitals are read as they were typed.
	TellsCase string
	Write     func(Tray) string
	// Draw shows the tiles apart, as they were read.
	Draw     func(Puzzle) *picture.Picture
	Pieces   func(Puzzle) []Piece
	Replaces []string // options on the layout of a file, which do not apply to what Write gives
}

// A Piece is a tile to play with. Its claims read NUMBER@PLACE+DEGREES.
type Piece struct {
	Number int    `json:"number"`
	Turns  []Face `json:"turns"` // clockwise from how it is written, as far as they look different
}

// A Face is a piece in one turn.
type Face struct {
	Picture string    `json:"picture"`
	Edges   [4]string `json:"edges"`
}

// A Cutout is a Puzzle whose pieces can be printed and cut out.
type Cutout interface {
	Rules() []string
	Loose() *picture.Picture
}
