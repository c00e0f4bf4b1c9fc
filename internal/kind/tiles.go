package kind

import "github.com/satpuzzle/satpuzzle/internal/base/picture"

// Tiles are a puzzle's pieces, for someone who lays them by hand.
type Tiles struct {
	Tray   func() Tray
	Pieces func() []Piece
	Rules  func() []string // the first says to cut them out
	// Apart shows the tiles as they were read, and ToCut as large as the paper lets them be.
	Apart, ToCut func() *picture.Picture
	// Loose shows those that a position has not laid.
	Loose func(Position) *picture.Picture
	// Prompt picks one of a solution's claims that the position lacks, and gives the reason if that is simple.
	Prompt func(at, solution Position) (_ Assignment, words string)
	// Between lays in each cell a piece that has the seams around it, if there is one.
	Between func(Values) Position
	// Describe spells a claim for a player.
	Describe func(Assignment) string
}

// A Tray holds tiles as someone copies them from a table.
type Tray struct {
	Rows    int         `json:"rows"`
	Cols    int         `json:"cols"`
	Tiles   [][4]string `json:"tiles"`   // edges, clockwise from the top
	Numbers []int       `json:"numbers"` // of those
}

// A Piece is a tile to play with. Its claims read NUMBER@PLACE+DEGREES.
type Piece struct {
	Number    int    `json:"number"`
	Rotations []Face `json:"turns"` // clockwise from how it is written, as far as they look different
}

// A Face is a piece in one turn.
type Face struct {
	Picture string    `json:"picture"`
	Edges   [4]string `json:"edges"`
}
