package jigsaw

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/source/notation"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

func (p adapter) slotName(slot cnf.Slot) string {
	cell, side := p.grid().Owner(grid.Seam(slot))
	return fmt.Sprintf("the %v edge of %s", side, p.grid().CellName(cell))
}

// positions implements kind.Positions with a place for each cell. An assignment's value is the
// class of its piece, and its rotation counts from the face of that class.
type positions struct{ adapter }

func (p positions) Places() (names []string) {
	for cell := range p.grid().Cells() {
		names = append(names, p.grid().CellName(cell))
	}
	return names
}

func (p positions) Across() int { return p.grid().Cols }

func (p positions) ReadAssignment(assignment string) (kind.Assignment, error) {
	pin, err := notation.ReadPiece(p.Puzzle, assignment)
	if err != nil {
		return kind.Assignment{}, err
	}
	return p.assignmentOfPin(pin), nil
}

// AssignmentsOf reads the variables' names, since the facts are about seams and not pieces. A large
// board has up to a million such names, so it parses each piece and rotation only once.
func (p positions) AssignmentsOf(ctx context.Context, f *cnf.Formula) map[cnf.Var]kind.Assignment {
	places := map[string]kind.Place{}
	for place, name := range p.Places() {
		places[name] = kind.Place(place)
	}
	assignments, parsed := map[cnf.Var]kind.Assignment{}, map[string]kind.Assignment{}
	for v := cnf.Var(1); f.Name != nil && int(v) <= f.NumVars() && !pace.Ended(ctx, int(v)); v++ {
		cell, piece, _ := strings.Cut(f.Name(v), " holds piece ")
		place, isCell := places[cell]
		if !isCell {
			continue
		}
		assignment, isParsed := parsed[piece]
		if !isParsed {
			number, rotation, isRotated := strings.Cut(strings.Replace(piece, " or a twin", "", 1), " turned ")
			spelled := number + "@" + cell
			if isRotated {
				spelled += "+" + rotation
			}
			var err error
			if assignment, err = p.ReadAssignment(spelled); err != nil {
				continue
			}
			parsed[piece] = assignment
		}
		assignment.Place = place
		assignments[v] = assignment
	}
	return assignments
}

// Choose picks the identical piece that conflicts least with the position and the pins. The value
// of a pinned piece (see assignmentOf) stands for its class.
func (p positions) Choose(at kind.Position, place kind.Place, c kind.Content) kind.Assignment {
	if pin := int(c.Value) - len(p.Classes()); pin >= 0 {
		c.Value = cnf.Value(p.classOf(p.Pins()[pin].Number))
	}
	var twins []kind.Assignment
	for _, number := range p.Classes()[c.Value].Numbers {
		twins = append(twins, p.assignmentOf(grid.Cell(place), jigsaw.Piece{Number: number, Face: p.Classes()[c.Value].Face}))
	}
	pinned := p.Start()
	objections := func(twin kind.Assignment) int {
		isSame := func(other kind.Assignment) bool { return other.Piece == twin.Piece }
		switch pin := slices.IndexFunc(pinned, isSame); {
		case slices.ContainsFunc(at, isSame):
			return 3
		case pin < 0:
			return 1
		case pinned[pin].Place != place: // The naive search discovers this only later.
			return 2
		}
		return 0
	}
	assignment := slices.MinFunc(twins, func(a, b kind.Assignment) int { return objections(a) - objections(b) })
	assignment.Rotation = c.Rotation
	return assignment
}

func (p positions) assignmentOfPin(pin jigsaw.Pin) kind.Assignment {
	piece := p.Pieces()[p.indexOf(pin.Number)]
	c := p.assignmentOf(p.grid().At(pin.Row-1, pin.Col-1), jigsaw.Piece{Number: pin.Number, Face: piece.Face.Turned(pin.Turns)})
	if !pin.FixesTurn && !p.Options().NoTurn {
		c.Rotation = kind.AnyRotation
	}
	return c
}

func (p adapter) indexOf(number int) int {
	return slices.IndexFunc(p.Pieces(), func(piece jigsaw.Piece) bool { return piece.Number == number })
}

// classOf returns the index in Classes of a piece.
func (p adapter) classOf(number int) int {
	return slices.IndexFunc(p.Classes(), func(c jigsaw.Class) bool { return slices.Contains(c.Numbers, number) })
}

// assignmentOf returns the assignment of a piece to a cell. A pinned piece is not interchangeable
// with identical ones, so it gets a value of its own, after those of the classes.
func (p positions) assignmentOf(cell grid.Cell, piece jigsaw.Piece) kind.Assignment {
	class := p.classOf(piece.Number)
	content := kind.Content{Value: cnf.Value(class), Rotation: slices.Index(p.Classes()[class].Face.Turns(), piece.Face)}
	if pin := slices.IndexFunc(p.Pins(), func(pin jigsaw.Pin) bool { return pin.Number == piece.Number }); pin >= 0 {
		content.Value = cnf.Value(len(p.Classes()) + pin)
	}
	return kind.Assignment{Place: kind.Place(cell), Content: content, Piece: p.indexOf(piece.Number) + 1}
}

// pieceOf returns an assignment's piece as it lies. If the rotation is open, it lies as it is
// written.
func (p positions) pieceOf(c kind.Assignment) jigsaw.Piece {
	piece := p.Pieces()[c.Piece-1]
	if c.Rotation != kind.AnyRotation {
		piece.Face = p.Classes()[p.classOf(piece.Number)].Face.Turned(c.Rotation)
	}
	return piece
}

func (p positions) pinOf(c kind.Assignment) jigsaw.Pin {
	given := p.Pieces()[c.Piece-1]
	row, col := p.grid().Position(grid.Cell(c.Place))
	quarterTurns := slices.Index(given.Face.Turns(), p.pieceOf(c).Face)
	return jigsaw.Pin{Number: given.Number, Row: row + 1, Col: col + 1, FixesTurn: c.Rotation != kind.AnyRotation, Turns: quarterTurns}
}

func (p positions) Spell(c kind.Assignment) string { return p.pinOf(c).String() }

func (p positions) Of(s kind.Solution) (at kind.Position) {
	for cell, piece := range s.(Solution).Assembly {
		at = append(at, p.assignmentOf(grid.Cell(cell), piece))
	}
	return at
}

func (p positions) between(seams kind.Values) (at kind.Position) {
	board := placement.New(p.Puzzle)
	for cell := range board.Cells() {
		fitting := board.Fitting(cell)
		i := slices.IndexFunc(fitting, func(id placement.ID) bool {
			return !slices.ContainsFunc(grid.Sides[:], func(side grid.Side) bool {
				seam := board.Seam(cell, side)
				return seam != grid.Rim && cnf.Value(board.Tiles[id].Seams[side]) != seams[seam]
			})
		})
		if i >= 0 {
			tile := board.Tiles[fitting[i]]
			at = append(at, p.Choose(at, kind.Place(cell), kind.Content{Value: cnf.Value(tile.Class), Rotation: tile.QuarterTurns}))
		}
	}
	return at
}

// Start lays each pinned piece, as it is written unless its pin says otherwise.
func (p positions) Start() (at kind.Position) {
	for _, pin := range p.Pins() {
		pin.FixesTurn = true
		at = put(at, p.assignmentOfPin(pin))
	}
	return at
}

// put adds an assignment, and removes its piece from wherever it lay before.
func put(at kind.Position, c kind.Assignment) kind.Position {
	return append(slices.DeleteFunc(at.Without(c.Place), func(other kind.Assignment) bool { return other.Piece == c.Piece }), c)
}

func (p positions) Apply(at kind.Position, m kind.Move) (kind.Position, error) {
	for _, pin := range p.Pins() {
		given := p.assignmentOfPin(pin)
		isKept := !m.IsWithdrawal && m.Place == given.Place && m.Piece == given.Piece &&
			(given.Rotation == kind.AnyRotation || m.Rotation == given.Rotation)
		if !isKept && (m.Place == given.Place || m.Piece == given.Piece) {
			return at, fmt.Errorf("that move contradicts the pin %v", pin)
		}
	}
	switch {
	case m.IsWithdrawal:
		return at.Without(m.Place), nil
	case p.Options().NoTurn && p.pinOf(m.Assignment).Turns != 0:
		return at, errors.New("these tiles do not turn")
	}
	return put(at, p.assignmentOf(grid.Cell(m.Place), p.pieceOf(m.Assignment))), nil
}

// Clashes names each seam whose edges do not match, and each border that is out of place.
func (p positions) Clashes(at kind.Position) (clashes []kind.Clash) {
	board, faces := p.grid(), map[grid.Cell]jigsaw.Face{}
	for _, c := range at {
		if c.Rotation != kind.AnyRotation {
			faces[grid.Cell(c.Place)] = p.pieceOf(c).Face
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(faces)) {
		for side, isRim := range board.Rims(cell) {
			side, edge, other := grid.Side(side), faces[cell][side], board.Neighbour(cell, grid.Side(side))
			facing, isLaid := faces[other]
			clash := kind.Clash{Places: []kind.Place{kind.Place(cell)}}
			switch isFramed := !p.Options().NoFrame; {
			case isFramed && isRim && edge != jigsaw.Border:
				clash.Text = fmt.Sprintf("The %v edge of %s is on the rim, but shows %s.", side, board.CellName(cell), p.EdgeName(edge))
			case isFramed && !isRim && edge == jigsaw.Border:
				clash.Text = fmt.Sprintf("The %v edge of %s is a border, but lies inside the board.", side, board.CellName(cell))
			case !isRim && isLaid && side.IsAhead() && p.Mate(edge) != facing[side.Opposite()]:
				clash.Places = append(clash.Places, kind.Place(other))
				clash.Text = fmt.Sprintf("On the seam between %s and %s, %s meets %s.",
					board.CellName(cell), board.CellName(other), p.EdgeName(edge), p.EdgeName(facing[side.Opposite()]))
			default:
				continue
			}
			clashes = append(clashes, clash)
		}
	}
	return clashes
}

// Judge asks the checker or, if the position leaves rotations open, searches for some that fit.
func (p positions) Judge(ctx context.Context, at kind.Position) (string, error) {
	if hasOpenRotation(at) {
		_, broken, err := p.fitRotations(ctx, at)
		return broken, err
	}
	if broken := p.Check(p.assemblyOf(at)); broken != nil {
		return broken.Error(), nil //nolint:nilerr // a broken rule is a result
	}
	return "", nil
}
