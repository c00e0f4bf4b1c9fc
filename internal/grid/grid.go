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
// those between rows, each row by row from 0.
type Seam int

// Rim stands for a seam on a side that has no neighbour.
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
type Grid struct{ Rows, Cols int }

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
func (g Grid) Seams() Seam { return Seam(2*g.Rows*g.Cols - g.Rows - g.Cols) }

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
	}
	return Rim
}

// Before returns the cell that has the seam on its right or at its bottom.
func (g Grid) Before(s Seam) (Cell, Side) {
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
func (g Grid) Rims(c Cell) (rims [4]bool) {
	for _, s := range Sides {
		rims[s] = g.Seam(c, s) == Rim
	}
	return rims
}

// Rotations returns each way to turn the board onto itself, standing still
// aside, as the seam that every seam moves to.
func (g Grid) Rotations() [][]Seam {
	step := 2
	if g.Rows == g.Cols {
		step = 1
	}
	var rotations [][]Seam
	for turns := step; turns < 4; turns += step {
		moved := make([]Seam, g.Seams())
		for c := range g.Cells() {
			for _, s := range [2]Side{Right, Bottom} {
				if seam := g.Seam(c, s); seam != Rim {
					moved[seam] = g.Seam(g.turned(c, turns), (s+Side(turns))%4)
				}
			}
		}
		rotations = append(rotations, moved)
	}
	return rotations
}

func (g Grid) turned(c Cell, turns int) Cell {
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
		if cells[i] = Cell(i); g.Rows < g.Cols {
			cells[i] = g.At(i%g.Rows, i/g.Rows)
		}
	}
	return cells
}
