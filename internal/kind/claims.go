package kind

import (
	"context"
	"errors"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// An Auditable is a Puzzle about which other people's formulas can make claims.
type Auditable interface {
	SlotName(cnf.Slot) string

	// ReadClaim returns ErrNoClaim for a text that is not even shaped like one.
	ReadClaim(text string) (Placing, error)
}

// ErrNoClaim tells a remark from a claim that is wrong.
var ErrNoClaim = errors.New("it is no claim")

// A Placing is what a claim says: that a place, which is a slot unless the puzzle is an Arranger, has a look.
type Placing struct {
	Place int
	Look
	Piece int // from 1, if it takes one that can lie in no other place
}

// A Look is the same for placings that make no difference to a solution.
type Look struct {
	Value cnf.Value
	Turn  int // or AnyTurn
}

// AnyTurn leaves it open how a piece lies.
const AnyTurn = -1

// An Arranger is an Auditable whose claims put pieces in places.
type Arranger interface {
	PlaceNames() []string
	Looks(Solution) []Look // by place

	// Arrange takes a placing for each place, and returns the rule that they break, or "".
	Arrange(context.Context, []Placing) (string, error)
}
