// Package grid numbers the cells and seams of a rectangular board.
//
// Exported formulas and shard results depend on these numbers.
package grid

import "fmt"

// MaxCells is the size of the largest board.
const MaxCells = 1024

// A Cell is a position on the board, counted row by row from 0.
type Cell int

// A Seam is where two cells touch. Those between columns come first, then
// those between rows, each row by row from 0. On an open board the rim has
// seams too, which come last: the top, right, bottom and left, each from the top left.
type Seam int

// Rim stands for a seam on a side that lies against the frame.
const Rim Seam = -1

// A Side is one of a cell's four sides.
type Side int

// The sides, clockwise.
const (
	Top Side = iota
	Right
	Bottom
	Left
)

// Sides lists the sides clockwise.
var Sides = [4]Side{Top, Right, Bottom, Left}

// Opposite returns the side that faces s on the neighbour.
func (s Side) Opposite() Side { return (s + 2) % 4 }

func (s Side) String() string { return [4]string{"top", "right", "bottom", "left"}[s] }

// A Grid is the shape of a board.
type Grid struct {
	Rows, Cols int
	Open       bool // Open is true if the board has no frame.
}

func (g Grid) String() string { return fmt.Sprintf("%dx%d", g.Rows, g.Cols) }

// Check refuses a board that is empty or too large.
func (g Grid) Check() error {
	switch {
	case g.Rows < 1 || g.Cols < 1:
		return fmt.Errorf("a board needs at least one row and one column, not %v", g)
	case g.Rows > MaxCells/g.Cols:
		return fmt.Errorf("a %v board has more than the limit of %d pieces", g, MaxCells)
	}
	return nil
}

// Cells returns the number of cells.
func (g Grid) Cells() Cell { return Cell(g.Rows * g.Cols) }

// Seams returns the number of seams.
func (g Grid) Seams() Seam {
	if g.Open {
		return g.innerSeams() + Seam(2*(g.Rows+g.Cols))
	}
	return g.innerSeams()
}

func (g Grid) innerSeams() Seam { return Seam(2*g.Rows*g.Cols - g.Rows - g.Cols) }

// At returns the cell in a row and column, both from 0.
func (g Grid) At(row, col int) Cell { return Cell(row*g.Cols + col) }

// Position is the inverse of At.
func (g Grid) Position(c Cell) (row, col int) { return int(c) / g.Cols, int(c) % g.Cols }

// CellName spells a cell as people do: r1c1 is at the top left.
func (g Grid) CellName(c Cell) string {
	row, col := g.Position(c)
	return fmt.Sprintf("r%dc%d", row+1, col+1)
}

// Seam returns the seam on one side of a cell, or Rim.
func (g Grid) Seam(c Cell, s Side) Seam {
	row, col := g.Position(c)
	betweenRows := g.Rows * (g.Cols - 1)
	switch {
	case s == Top && row > 0:
		return Seam(betweenRows + int(c) - g.Cols)
	case s == Bottom && row < g.Rows-1:
		return Seam(betweenRows + int(c))
	case s == Left && col > 0:
		return Seam(int(c) - row - 1)
	case s == Right && col < g.Cols-1:
		return Seam(int(c) - row)
	case g.Open:
		return g.innerSeams() + Seam([4]int{col, g.Cols + row, g.Cols + g.Rows + col, 2*g.Cols + g.Rows + row}[s])
	}
	return Rim
}

// Owner returns the first cell that has the seam, and on which side.
func (g Grid) Owner(s Seam) (Cell, Side) {
	switch along := int(s - g.innerSeams()); {
	case along < 0:
	case along < g.Cols:
		return g.At(0, along), Top
	case along < g.Cols+g.Rows:
		return g.At(along-g.Cols, g.Cols-1), Right
	case along < 2*g.Cols+g.Rows:
		return g.At(g.Rows-1, along-g.Cols-g.Rows), Bottom
	default:
		return g.At(along-2*g.Cols-g.Rows, 0), Left
	}
	if betweenRows := g.Rows * (g.Cols - 1); int(s) >= betweenRows {
		return Cell(int(s) - betweenRows), Bottom
	}
	return Cell(int(s) + int(s)/(g.Cols-1)), Right
}

// Neighbour returns the cell across a side that is not on the rim.
func (g Grid) Neighbour(c Cell, s Side) Cell {
	return c + [4]Cell{Cell(-g.Cols), 1, Cell(g.Cols), -1}[s]
}

// Rims tells which sides of a cell lie on the rim.
func (g Grid) Rims(c Cell) [4]bool {
	row, col := g.Position(c)
	return [4]bool{row == 0, col == g.Cols-1, row == g.Rows-1, col == 0}
}

// A Rotation maps the board onto itself. It holds a move for each seam.
type Rotation []Move

// A Move takes a seam to another.
type Move struct {
	To Seam

	// Flips is set if what lay left of or above the seam ends up on its other side.
	Flips bool
}

// Rotate returns the values that the seams have after a rotation.
func Rotate[V any](r Rotation, values []V, flip func(V) V) []V {
	rotated := make([]V, len(values))
	for seam, move := range r {
		rotated[move.To] = values[seam]
		if move.Flips {
			rotated[move.To] = flip(values[seam])
		}
	}
	return rotated
}

// IsAhead reports whether a cell lies left of or above the seam on this side.
func (s Side) IsAhead() bool { return s == Right || s == Bottom }

// Rotations returns each rotation that maps the board onto itself, except the identity.
func (g Grid) Rotations() (rotations []Rotation) {
	step := 2
	if g.Rows == g.Cols {
		step = 1
	}
	for turns := step; turns < 4; turns += step {
		moves := make(Rotation, g.Seams())
		for seam := range g.Seams() {
			c, s := g.Owner(seam)
			after := (s + Side(turns)) % 4
			moves[seam] = Move{g.Seam(g.rotated(c, turns), after), s.IsAhead() != after.IsAhead()}
		}
		rotations = append(rotations, moves)
	}
	return rotations
}

func (g Grid) rotated(c Cell, turns int) Cell {
	row, col := g.Position(c)
	for range turns {
		row, col = col, g.Rows-1-row
		g.Rows, g.Cols = g.Cols, g.Rows
	}
	return g.At(row, col)
}

// IsAnchorCell reports whether c is one of a set of corners that every corner
// reaches under exactly one rotation of the board.
func (g Grid) IsAnchorCell(c Cell) bool {
	oblong := g.Rows != g.Cols && g.Rows > 1
	return c == 0 || oblong && c == g.At(0, g.Cols-1)
}

// ShortLines returns the cells row by row, or column by column if columns are
// shorter. A cell always comes after its top and left neighbours.
func (g Grid) ShortLines() []Cell {
	cells := make([]Cell, g.Cells())
	for i := range cells {
		cells[i] = Cell(i)
		if g.Rows < g.Cols {
			cells[i] = g.At(i%g.Rows, i/g.Rows)
		}
	}
	return cells
}
