package kind

import (
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/notation"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Place is where something goes: a letter, or a cell. It is an index into Positions.Places.
type Place int

// A Assignment says "this goes there". It is spelled S=9, r2c3=5 or 4@r1c2+90, in games, traces and audits alike.
type Assignment struct {
	Place Place
	Content
	Piece int // from 1, if it takes one that can lie in no other place
}

// A Content is what a place holds. It is the same for claims that make no difference to a solution,
// such as those of identical pieces.
type Content struct {
	Value    cnf.Value
	Rotation int // or AnyTurn
}

// AnyRotation leaves it open how a piece lies.
const AnyRotation = -1

// ErrNoAssignment tells a remark from an assignment that is wrong.
var ErrNoAssignment = notation.ErrNoAssignment

// A Position is a puzzle that is partly filled in: claims on different places, the oldest first.
type Position []Assignment

// At returns the claim on a place.
func (p Position) At(place Place) (c Assignment, isFilled bool) {
	if at := slices.IndexFunc(p, func(c Assignment) bool { return c.Place == place }); at >= 0 {
		return p[at], true
	}
	return Assignment{}, false
}

// Without returns a copy in which a place is empty.
func (p Position) Without(place Place) Position {
	return slices.DeleteFunc(slices.Clone(p), func(c Assignment) bool { return c.Place == place })
}

// A Move makes a claim or, if IsWithdrawal, empties the claim's place.
type Move struct {
	Assignment
	IsWithdrawal bool
}

// A Clash is a rule that a position breaks as it stands.
type Clash struct {
	Text   string        `json:"text"`
	Places []Place       `json:"places"`
	Spots  []puzzle.Spot `json:"spots"` // if the puzzle is Tabular
}

// Positions reads, changes, judges and draws the positions of one puzzle.
type Positions interface {
	Places() []string
	// Across is how many places make a row, if they are the cells of a board. Otherwise it is 0.
	Across() int
	// ReadAssignment returns ErrNoAssignment for a text that is not even shaped like one.
	ReadAssignment(text string) (Assignment, error)
	Spell(Assignment) string

	// AssignmentsOf returns the variables of one of the puzzle's exports that stand for claims.
	// It returns only some of them if the context ends.
	AssignmentsOf(context.Context, *cnf.Formula) map[cnf.Var]Assignment
	// Choose returns a claim that adds a content to a position. Of identical pieces, it takes one that is free.
	Choose(Position, Place, Content) Assignment
	// Start holds what the puzzle itself gives.
	Start() Position
	// Of returns a solution's claims, by place.
	Of(Solution) Position
	// Apply returns an error for a move that would change what the puzzle gives.
	Apply(Position, Move) (Position, error)

	// Clashes looks only at what is filled in, and so gives nothing away.
	Clashes(Position) []Clash
	// Stuck says that nothing is left for an empty place, and what hems it in. It fails only if the context ends.
	Stuck(context.Context, Position, Place) (Clash, error)
	// Judge has the puzzle's checker look at a claim for each place, in order. It returns the rule that they break, or "".
	Judge(context.Context, Position) (string, error)
	// SlotValues returns the value of each slot in a position that Judge accepts. Where the position
	// leaves rotations open, it takes any that fit.
	SlotValues(context.Context, Position) (Values, error)
	// Draw marks the clashes.
	Draw(Position, []Clash) *picture.Picture
}

// A Refuter is a Positions whose puzzle can have a rule that is impossible by itself, such as A<A.
type Refuter interface {
	// Refute describes such a rule. It returns "" if a short search finds none.
	Refute(context.Context) string
}

// Blame returns a rule that a position with no empty place breaks. For a solution, its text is empty.
func Blame(ctx context.Context, positions Positions, full Position) (Clash, error) {
	if clashes := positions.Clashes(full); clashes != nil {
		return clashes[0], nil
	}
	broken, err := positions.Judge(ctx, slices.SortedFunc(slices.Values(full), func(a, b Assignment) int { return int(a.Place - b.Place) }))
	if broken == "" {
		return Clash{}, err
	}
	return Clash{Text: "That is no solution: " + broken + "."}, err
}

// DigitPositions is the part of Positions that is alike wherever each place is a slot that holds a digit.
type DigitPositions struct {
	Puzzle *Puzzle
	Given  Position
}

// DigitAt returns the claim that a slot holds a digit.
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

// Spell writes a digit as in the puzzle's base.
func (d DigitPositions) Spell(c Assignment) string {
	return d.Puzzle.Words.SlotName(cnf.Slot(c.Place)) + "=" + Digit(c.Value)
}

// AssignmentsOf reads the facts.
func (DigitPositions) AssignmentsOf(_ context.Context, f *cnf.Formula) map[cnf.Var]Assignment {
	assignments := map[cnf.Var]Assignment{}
	for _, fact := range f.Facts {
		assignments[fact.Var] = DigitAt(fact.Slot, fact.Value)
	}
	return assignments
}

// Choose has no pieces to choose from.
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

// Apply leaves the givens as they are.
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

// Judge asks the checker.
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
