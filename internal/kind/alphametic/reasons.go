package alphametic

import (
	"context"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/facts"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func (p adapter) givens() []string { return strings.Split(p.String(), ";") }

func (p adapter) with(givens []string) (*kind.Puzzle, error) {
	if len(givens) == 0 {
		return nil, nil
	}
	options := p.Options()
	options.LetterX = true
	return wrap(alphametic.Parse(strings.Join(givens, ";"), options))
}

func (p adapter) lesson(ctx context.Context, s kind.Solution) (puzzle.Reasons, error) {
	tutor, excuse := lessons.New(p.Puzzle, p.rows())
	if tutor == nil {
		return puzzle.Reasons{Reason: excuse}, nil
	}
	solution, _ := s.(Solution)
	return tutor.Teach(ctx, solution.ByLetter)
}

// featuresOf returns a condition such as S=9 for each letter. Blanks have no name to use in one.
func featuresOf(solution kind.Solution) (features []kind.Feature) {
	s := solution.(Solution)
	for l, letter := range s.puzzle.Letters() {
		if letter != alphametic.Wildcard {
			features = append(features, kind.Feature{
				Text:  s.puzzle.Name(alphametic.Letter(l)) + "=" + spellDigit(s.ByLetter[l]),
				Facts: []facts.Key{{Slot: cnf.Slot(l), Value: cnf.Value(s.ByLetter[l])}},
			})
		}
	}
	return features
}

// spellDigit writes a digit above 9 as a sum, since it would read as a letter.
func spellDigit(d alphametic.Digit) string {
	if d > 9 {
		return "9+" + spellDigit(d-9)
	}
	return d.String()
}
