package kind

import "github.com/satpuzzle/satpuzzle/internal/base/picture"

// Tiles are a puzzle's pieces, for someone who lays them by hand.
type Tiles struct {
	// Tray returns the pieces in the form that an editor shows.
	Tray func() Tray
	// Pieces returns the pieces with a picture of each rotation, to play with.
	Pieces func() []Piece
	// Rules returns the rules as sentences. The first says to cut the tiles out.
	Rules func() []string
	// Apart draws the tiles as they were read. ToCut draws them as large as the paper allows.
	Apart, ToCut func() *picture.Picture
	// Unplaced draws the tiles that a position has not used.
	Unplaced func(Position) *picture.Picture
	// Prompt picks an assignment of the solution that the position lacks, and gives the reason if
	// there is a simple one.
	Prompt func(at, solution Position) (_ Assignment, words string)
	// Between takes the colour of each seam, and lays in each cell a piece that has those colours,
	// if there is one.
	Between func(Values) Position
	// Describe puts an assignment into words for a player.
	Describe func(Assignment) string
}

// A Tray holds the tiles of a board of Rows by Cols cells, as someone enters them one by one.
type Tray struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// Tiles holds the edges of each tile, clockwise from the top.
	Tiles [][4]string `json:"tiles"`
	// Numbers holds the number of each tile.
	Numbers []int `json:"numbers"`
}

// A Piece is a tile to play with. Its assignments are spelled NUMBER@PLACE+DEGREES.
type Piece struct {
	Number int `json:"number"`
	// Rotations holds the faces that look different, clockwise from the piece as it is written.
	Rotations []Face `json:"turns"`
}

// A Face is a piece in one rotation, as an SVG picture and as its edges clockwise from the top.
type Face struct {
	Picture string    `json:"picture"`
	Edges   [4]string `json:"edges"`
}
