package jigsaw

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Pin requires a certain piece to lie in a certain cell.
type Pin struct {
	Number   int // Number is the piece's number.
	Row, Col int // Row and Col count from 1.

	// FixesTurn is true if the pin also fixes the piece's rotation.
	FixesTurn bool
	// Turns is that rotation, in quarter turns clockwise from how the puzzle lists the piece.
	Turns int
}

var pinShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*(\d{1,18})@r(\d{1,9})c(\d{1,9})(\+(0|90|180|270))?\s*$`)
})

// ParsePin reads a pin such as 139@r9c8, which puts piece 139 in row 9 and column 8. In
// 139@r9c8+90, the piece is also rotated 90° clockwise.
func ParsePin(s string) (Pin, error) {
	parts := pinShape().FindStringSubmatch(s)
	if parts == nil {
		return Pin{}, fmt.Errorf("the pin %s must have the form PIECE@rROWcCOLUMN, as in 5@r1c2, and may end in +0, +90, +180 or +270",
			text.Quote(s))
	}
	number := func(part int) int {
		n, _ := strconv.Atoi(parts[part]) // A missing rotation gives 0.
		return n
	}
	return Pin{Number: number(1), Row: number(2), Col: number(3), FixesTurn: parts[4] != "", Turns: number(5) / 90}, nil
}

// String is the inverse of ParsePin.
func (pin Pin) String() string {
	s := fmt.Sprintf("%d@r%dc%d", pin.Number, pin.Row, pin.Col)
	if pin.FixesTurn {
		s += "+" + strconv.Itoa(90*pin.Turns)
	}
	return s
}

// Pins returns the puzzle's pins. The caller must not change them.
func (p *Puzzle) Pins() []Pin { return p.pins }

// WithPins returns the puzzle with these pins in place of its own. A pin must name an existing
// piece, cell and rotation. A pin that no assembly can satisfy is not an error; the puzzle then has
// no assembly.
func (p *Puzzle) WithPins(pins ...Pin) (*Puzzle, error) {
	for _, pin := range pins {
		switch _, known := p.byNumber[pin.Number]; {
		case p.options.UpToRotation:
			return nil, fmt.Errorf("the pin %q fixes the board's rotation, so rotations cannot count as one solution", pin)
		case !known:
			return nil, fmt.Errorf("the pin %q names a piece that the puzzle does not have", pin)
		case pin.Row < 1 || pin.Row > p.grid.Rows || pin.Col < 1 || pin.Col > p.grid.Cols:
			return nil, fmt.Errorf("the pin %q names a cell outside the %v board", pin, p.grid)
		case pin.FixesTurn && (pin.Turns < 0 || pin.Turns > 3):
			return nil, fmt.Errorf("the pin %q has a rotation other than +0, +90, +180 or +270", pin)
		}
	}
	pinned := *p
	pinned.pins = slices.Clone(pins)
	return &pinned, nil
}

func (p *Puzzle) cellOf(pin Pin) grid.Cell { return p.grid.At(pin.Row-1, pin.Col-1) }

func (p *Puzzle) checkPins(a Assembly) error {
	for _, pin := range p.pins {
		if piece := a[p.cellOf(pin)]; piece.Number != pin.Number ||
			pin.FixesTurn && piece.Face != p.byNumber[pin.Number].Turned(pin.Turns) {
			return p.errorAt(p.cellOf(pin), "the pin %v does not hold", pin)
		}
	}
	return nil
}

// facesFor returns what a pinned piece can show in its cell.
func (p *Puzzle) facesFor(pin Pin) []Face {
	given := p.byNumber[pin.Number]
	return slices.DeleteFunc(given.Turns(), func(f Face) bool {
		return p.options.NoTurn && f != given || pin.FixesTurn && f != given.Turned(pin.Turns) ||
			!p.options.NoFrame && f.borders() != p.grid.Rims(p.cellOf(pin))
	})
}

func (p *Puzzle) brokenPin() string {
	faces := make([][]Face, len(p.pins))
	for i, pin := range p.pins {
		faces[i] = p.facesFor(pin)
		switch {
		case len(faces[i]) > 0:
		case p.options.NoTurn && pin.FixesTurn && pin.Turns > 0:
			return fmt.Sprintf("the pin %v rotates a piece, but pieces may not be rotated", pin)
		default:
			return fmt.Sprintf("the pin %v cannot hold: the piece's border edges would not line up with the rim at that cell", pin)
		}
		for j, other := range p.pins[:i] {
			if cause := p.clash(other, faces[j], pin, faces[i]); cause != "" {
				return fmt.Sprintf("the pins %v and %v cannot both hold: %s", other, pin, cause)
			}
		}
	}
	return ""
}

func (p *Puzzle) clash(a Pin, aFaces []Face, b Pin, bFaces []Face) string {
	anyPair := func(agree func(f, g Face) bool) bool {
		return slices.ContainsFunc(aFaces, func(f Face) bool {
			return slices.ContainsFunc(bFaces, func(g Face) bool { return agree(f, g) })
		})
	}
	switch samePiece, sameCell := a.Number == b.Number, p.cellOf(a) == p.cellOf(b); {
	case samePiece && !sameCell:
		return "they put one piece in two cells"
	case sameCell && !samePiece:
		return "they put two pieces in one cell"
	case sameCell && !anyPair(func(f, g Face) bool { return f == g }):
		return "they give one piece two different rotations"
	}
	side := slices.Index([][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}, [2]int{b.Row - a.Row, b.Col - a.Col})
	if side >= 0 && !anyPair(func(f, g Face) bool { return p.Mate(f[side]) == g[grid.Side(side).Opposite()] }) {
		return "the pieces touch, and their edges do not match"
	}
	return ""
}
