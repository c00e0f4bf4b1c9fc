package alphametic

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/internal/source/notation"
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
	letter, digit, err := notation.ReadLetter(ps.adapter.Puzzle, assignment)
	return kind.DigitAt(letter, digit), err
}
