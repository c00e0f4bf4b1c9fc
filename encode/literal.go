package encode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/internal/source"
	"github.com/satpuzzle/satpuzzle/internal/source/notation"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// Literal returns a literal of f that is true exactly when an assignment holds, so that a caller
// can add constraints of its own. Assignments are spelled as in the maps of package audit:
//
//	S=9         the letter S is 9
//	r2c3=5      the cell in row 2 and column 3 holds the digit 5
//	4@r1c2      piece 4, or an identical one, lies in row 1 and column 2
//	4@r1c2+90   it lies there rotated 90° clockwise from how the puzzle lists it
//
// The formula may have any encoding, and may be a clone or be read from DIMACS. If it has no such
// variable, because the value was pruned or the encoding has none for it, Literal adds a variable
// and the clauses that define it. These clauses join the formula's current [cnf.Family], and do not
// change the number of models.
//
// A valid assignment that holds in no solution gets a literal that is false in every model. An
// invalid assignment, such as one to a letter that the puzzle lacks, is an error, and leaves f
// unchanged.
func Literal(f *cnf.Formula, assignment string) (lit cnf.Lit, err error) {
	b, assignment := constraint.New(f), strings.TrimSpace(assignment)
	switch f.Source.Kind {
	case source.Alphametic:
		lit, err = letterLiteral(b, assignment)
	case source.Primes:
		lit, err = cellLiteral(b, assignment)
	case source.Jigsaw:
		lit, err = pieceLiteral(b, assignment)
	default:
		err = errors.New("the formula names no known puzzle: it was not made by satpuzzle, or was written without comments")
	}
	if errors.Is(err, notation.ErrNoAssignment) {
		err = fmt.Errorf("%w for the puzzle kind %s; write it as in %s", err, f.Source.Kind, examples[f.Source.Kind])
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w", text.Quote(assignment), err)
	}
	return lit, nil
}

var examples = map[string]string{source.Alphametic: "S=9", source.Primes: "r2c3=5", source.Jigsaw: "4@r1c2 or 4@r1c2+90"}

func letterLiteral(b *constraint.Builder, assignment string) (cnf.Lit, error) {
	p, err := source.ReadAlphametic(b.Source.Text, b.Source.Options)
	if err != nil {
		return 0, damaged(err)
	}
	letter, digit, err := notation.ReadLetter(p, assignment)
	if err != nil {
		return 0, err
	}
	return asVariable(b, factOf(b, cnf.Slot(letter), cnf.Value(digit)), fmt.Sprint(p.Name(letter), " is ", int(digit))), nil
}

func cellLiteral(b *constraint.Builder, assignment string) (cnf.Lit, error) {
	p, err := source.ReadPrimes(b.Source.Text, b.Source.Options)
	if err != nil {
		return 0, damaged(err)
	}
	cell, digit, err := notation.ReadCell(p, assignment)
	if err != nil {
		return 0, err
	}
	return asVariable(b, factOf(b, cnf.Slot(cell), cnf.Value(digit)), fmt.Sprint(p.CellName(cell), " holds ", digit)), nil
}

func pieceLiteral(b *constraint.Builder, assignment string) (cnf.Lit, error) {
	p, err := source.ReadJigsaw(b.Source.Text, b.Source.Options)
	if err != nil {
		return 0, damaged(err)
	}
	pin, err := notation.ReadPiece(p, assignment)
	if err != nil {
		return 0, err
	}
	board := placement.New(p)
	cell, tiles := board.At(pin.Row-1, pin.Col-1), tilesOf(board, pin)
	if len(tiles) == 0 {
		return 0, errors.New("the pieces of this puzzle may not be rotated")
	}

	// The facts are about seams, so a variable for a piece can be found only by its name.
	named := map[string]cnf.Lit{}
	for v, prefix := cnf.Var(1), board.CellName(cell)+" "; b.Name != nil && int(v) <= b.NumVars(); v++ {
		if name := b.Name(v); strings.HasPrefix(name, prefix) {
			named[name] = v.Lit()
		}
	}
	if lit, exists := named[board.CellHolds(cell, tiles...)]; exists {
		return lit, nil
	}
	var holds []cnf.Lit
	for _, tile := range tiles {
		if lit, exists := named[board.CellHolds(cell, tile)]; exists {
			holds = append(holds, lit)
		} else if slices.Contains(board.Fitting(cell), tile) {
			holds = append(holds, b.And(seamsOf(b, board, cell, tile)...))
		}
	}
	return define(b, board.CellHolds(cell, tiles...), holds...), nil
}

// tilesOf returns the rotations of a piece that a pin allows.
func tilesOf(board *placement.Board, pin jigsaw.Pin) (tiles []placement.ID) {
	pieces, classes := board.Puzzle.Pieces(), board.Puzzle.Classes()
	face := pieces[slices.IndexFunc(pieces, func(piece jigsaw.Piece) bool { return piece.Number == pin.Number })].Face.Turned(pin.Turns)
	for id, tile := range board.Tiles {
		class := classes[tile.Class]
		if slices.Contains(class.Numbers, pin.Number) && (!pin.FixesTurn || class.Face.Turned(tile.QuarterTurns) == face) {
			tiles = append(tiles, placement.ID(id))
		}
	}
	return tiles
}

// seamsOf returns the facts that all hold exactly when a cell holds a tile that fits there. No two
// such tiles agree on all of the cell's seams.
func seamsOf(b *constraint.Builder, board *placement.Board, cell grid.Cell, tile placement.ID) (shown []cnf.Lit) {
	for _, side := range grid.Sides {
		if seam := board.Seam(cell, side); seam != grid.Rim {
			shown = append(shown, factOf(b, cnf.Slot(seam), cnf.Value(board.Tiles[tile].Seams[side])))
		}
	}
	return shown
}

// factOf returns the variable that gives a slot a value, or False if the encoder ruled that out.
func factOf(b *constraint.Builder, slot cnf.Slot, value cnf.Value) cnf.Lit {
	if i := slices.IndexFunc(b.Facts, func(fact cnf.Fact) bool { return fact.Slot == slot && fact.Value == value }); i >= 0 {
		return b.Facts[i].Var.Lit()
	}
	return cnf.False
}

// asVariable replaces the constant False by a new variable that is always false.
func asVariable(b *constraint.Builder, lit cnf.Lit, name string) cnf.Lit {
	if lit != cnf.False {
		return lit
	}
	return define(b, name)
}

// define adds a variable that is true exactly when one of some literals is. Unlike Builder.Or it
// always does, so that the result has a name and can be written to a file.
func define(b *constraint.Builder, name string, options ...cnf.Lit) cnf.Lit {
	lit := b.NewVars(1, func(int) string { return name })[0]
	b.Implies(lit, options...)
	for _, option := range options {
		b.Implies(option, lit)
	}
	return lit
}

func damaged(err error) error { return fmt.Errorf("the puzzle stored in the formula: %w", err) }
