package alphametic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func (p adapter) slotName(slot cnf.Slot) string { return p.Name(alphametic.Letter(slot)) }

type positions struct {
	kind.DigitPositions
	adapter adapter
	tutor   *lessons.Tutor
}

// positions starts with the letters that the clues settle.
func (p adapter) positions() kind.Positions {
	tutor := lessons.NewCoach(p.Puzzle, p.rows())
	var given kind.Position
	for l, left := range tutor.Left(nil, nil) {
		if len(left) == 1 {
			given = append(given, kind.DigitAt(l, left[0]))
		}
	}
	return positions{kind.DigitPositions{Puzzle: p.table(), Given: given}, p, tutor}
}

func (positions) Across() int { return 0 }

func (ps positions) Clashes(at kind.Position) []kind.Clash { return ps.tutor.Clashes(at) }

func (ps positions) Draw(at kind.Position, _ []kind.Clash) *picture.Picture {
	return drawPicture(ps.adapter.Puzzle, at)
}

func (ps positions) ReadAssignment(assignment string) (kind.Assignment, error) {
	p := ps.adapter
	name, typed, _ := strings.Cut(assignment, "=")
	number, isBlank := strings.CutPrefix(name, "?")
	isNumber := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	digit, err := strconv.ParseUint(typed, 36, 8)
	if isLetter := uniseg.GraphemeClusterCount(name) == 1 && !isNumber(name); !isLetter && (!isBlank || !isNumber(number)) ||
		!isNumber(typed) && (p.Options().Base <= 10 || len(typed) != 1 || err != nil) {
		return kind.Assignment{}, kind.ErrNoAssignment
	}
	if len(typed) > 1 || int(digit) >= p.Options().Base {
		return kind.Assignment{}, fmt.Errorf("in base %d the digits are written 0 to %v", p.Options().Base, alphametic.Digit(p.Options().Base-1))
	}
	wanted := text.Identity(norm.NFC.String(name))
	for slot := range len(p.Letters()) {
		if text.Identity(p.slotName(cnf.Slot(slot))) == wanted {
			return kind.DigitAt(slot, int(digit)), nil
		}
	}
	return kind.Assignment{}, fmt.Errorf("the puzzle has no %s", text.Quote(name))
}
