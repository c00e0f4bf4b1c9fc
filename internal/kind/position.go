package kind

import (
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/source/notation"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Place is where something goes: a letter, or a cell. It is an index into Positions.Places.
type Place int

// An Assignment puts a digit or a piece in a place. It is spelled S=9, r2c3=5 or 4@r1c2+90, in
// games, traces and audits alike.
type Assignment struct {
	// Place is the letter or cell that is filled.
	Place Place
	Content
	// Piece tells identical pieces apart. It is the index of the piece that is used, from 1, and 0
	// in a puzzle without pieces.
	Piece int
}

// A Content is what a place holds. Assignments that give the same solution, such as those of
// identical pieces, have the same content.
type Content struct {
	// Value is a digit, or a class of identical pieces.
	Value cnf.Value
	// Rotation counts a piece's clockwise quarter turns. It may be [AnyRotation].
	Rotation int
}

// AnyRotation leaves the rotation of a piece open.
const AnyRotation = -1

// ErrNoAssignment tells a remark from an assignment that is wrong.
var ErrNoAssignment = notation.ErrNoAssignment

// A Position is a partly filled puzzle. It holds assignments to different places, the oldest first.
type Position []Assignment

// At returns the assignment to a place, if there is one.
func (p Position) At(place Place) (c Assignment, isFilled bool) {
	if at := slices.IndexFunc(p, func(c Assignment) bool { return c.Place == place }); at >= 0 {
		return p[at], true
	}
	return Assignment{}, false
}

// Without returns a copy of the position in which the place is empty.
func (p Position) Without(place Place) Position {
	return slices.DeleteFunc(slices.Clone(p), func(c Assignment) bool { return c.Place == place })
}

// A Move makes an assignment or, if IsWithdrawal is set, empties the assignment's place.
type Move struct {
	Assignment
	IsWithdrawal bool
}

// A Clash is a rule that a position already breaks.
type Clash struct {
	// Text describes the broken rule.
	Text string `json:"text"`
	// Places are the places that are involved.
	Places []Place `json:"places"`
	// Spots are the cells to highlight, if the puzzle has a [Paper].
	Spots []puzzle.Spot `json:"spots"`
}

// Positions reads, changes, judges and draws the positions of one puzzle.
type Positions interface {
	// Places returns the name of each place, such as S or r2c3.
	Places() []string
	// Across returns the number of places in a row if they are the cells of a board, and otherwise
	// 0.
	Across() int
	// ReadAssignment parses an assignment. It returns [ErrNoAssignment] for a text that is not even
	// shaped like one.
	ReadAssignment(text string) (Assignment, error)
	// Spell is the inverse of ReadAssignment.
	Spell(Assignment) string

	// AssignmentsOf finds the variables that stand for assignments in a formula of this puzzle. It
	// returns only some of them if the context ends.
	AssignmentsOf(context.Context, *cnf.Formula) map[cnf.Var]Assignment
	// Choose returns an assignment that gives a place the content. Among identical pieces, it takes
	// one that the position has not used.
	Choose(Position, Place, Content) Assignment
	// Start returns the position that holds only what the puzzle itself gives.
	Start() Position
	// Of returns a solution's assignments, in the order of their places.
	Of(Solution) Position
	// Apply returns the position after a move. It refuses a move that would change what the puzzle
	// gives.
	Apply(Position, Move) (Position, error)

	// Clashes returns the rules that a position breaks. It looks only at the filled places, so it
	// gives nothing of the solution away.
	Clashes(Position) []Clash
	// Stuck explains why nothing fits an empty place at which a search met a dead end. It fails
	// only if the context ends.
	Stuck(context.Context, Position, Place) (Clash, error)
	// Judge runs the puzzle's checker on a full position, which must be in the order of its places.
	// It returns the rule that the position breaks, or "".
	Judge(context.Context, Position) (string, error)
	// SlotValues returns the value of each slot in a position that Judge accepts. Where the position
	// leaves rotations open, it takes any that fit.
	SlotValues(context.Context, Position) (Values, error)
	// Draw returns a picture of the position, with the clashes marked.
	Draw(Position, []Clash) *picture.Picture
}

// A Refuter is a Positions whose puzzle can have a rule that is impossible by itself, such as A<A.
type Refuter interface {
	// Refute describes such a rule. It returns "" if a short search finds none.
	Refute(context.Context) string
}

// Blame returns a rule that a full position breaks. For a solution, the clash has no text.
func Blame(ctx context.Context, positions Positions, full Position) (Clash, error) {
	if clashes := positions.Clashes(full); clashes != nil {
		return clashes[0], nil
	}
	broken, err := positions.Judge(ctx, slices.SortedFunc(slices.Values(full), func(a, b Assignment) int { return int(a.Place - b.Place) }))
	if broken == "" {
		return Clash{}, err
	}
	return Clash{Text: "That is not a solution: " + broken + "."}, err
}

// DigitPositions implements the part of [Positions] that is shared by all puzzles in which each
// place is a slot that holds a digit.
type DigitPositions struct {
	Puzzle *Puzzle
	// Given holds the digits that the puzzle itself gives.
	Given Position
}

// DigitAt returns the assignment of a digit to a slot.
func DigitAt[S, D ~int | ~uint8](slot S, digit D) Assignment {
	return Assignment{Place: Place(slot), Content: Content{Value: cnf.Value(digit)}}
}

// Places returns the names of the slots.
func (d DigitPositions) Places() (names []string) {
	for slot := range cnf.Slot(d.Puzzle.Slots) {
		names = append(names, d.Puzzle.Words.SlotName(slot))
	}
	return names
}

// Spell writes an assignment as S=9 or r2c3=5.
func (d DigitPositions) Spell(c Assignment) string {
	return d.Puzzle.Words.SlotName(cnf.Slot(c.Place)) + "=" + Digit(c.Value)
}

// AssignmentsOf reads the formula's facts, since each fact assigns a digit to a slot.
func (DigitPositions) AssignmentsOf(_ context.Context, f *cnf.Formula) map[cnf.Var]Assignment {
	assignments := map[cnf.Var]Assignment{}
	for _, fact := range f.Facts {
		assignments[fact.Var] = DigitAt(fact.Slot, fact.Value)
	}
	return assignments
}

// Choose returns the plain assignment, since there are no pieces to choose from.
func (DigitPositions) Choose(_ Position, place Place, c Content) Assignment {
	return Assignment{Place: place, Content: c}
}

// Start returns the givens.
func (d DigitPositions) Start() Position { return d.Given }

// Of returns a solution's digits.
func (d DigitPositions) Of(s Solution) (p Position) {
	for slot, digit := range s.Values() {
		p = append(p, DigitAt(slot, digit))
	}
	return p
}

// Apply makes a move, unless it would change a given digit.
func (d DigitPositions) Apply(p Position, m Move) (Position, error) {
	given, isGiven := d.Given.At(m.Place)
	switch {
	case isGiven && (m.IsWithdrawal || m.Assignment != given):
		return p, fmt.Errorf("the puzzle gives %s", d.Spell(given))
	case m.IsWithdrawal:
		return p.Without(m.Place), nil
	}
	return append(p.Without(m.Place), m.Assignment), nil
}

// Judge returns the rule that the puzzle's checker finds broken, or "".
func (d DigitPositions) Judge(ctx context.Context, p Position) (string, error) {
	if _, broken := d.Puzzle.Solution(ctx, digitsOf(p)); broken != nil {
		return broken.Error(), ctx.Err()
	}
	return "", nil
}

// SlotValues returns the digits.
func (DigitPositions) SlotValues(_ context.Context, full Position) (Values, error) {
	return digitsOf(full), nil
}

func digitsOf(full Position) Values {
	values := make(Values, len(full))
	for _, a := range full {
		values[a.Place] = a.Value
	}
	return values
}
