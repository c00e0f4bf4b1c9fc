package service

import (
	"cmp"
	"errors"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
)

// A position is how a game stands.
type position struct {
	Moves    []string               `json:"moves"` // as a link is to hold them
	Values   map[cnf.Slot]cnf.Value `json:"values"`
	Left     [][]int                `json:"left"`
	Clashes  []kind.Clash           `json:"clashes"`
	Hints    []line                 `json:"hints"`
	Legend   string                 `json:"legend"`
	IsSolved bool                   `json:"isSolved"`
}

func (s *Service) play(j *job) (position, error) {
	g, err := s.game.get(j, func() (*game.Game, error) {
		p, err := j.open()
		playable, ok := p.(kind.Playable)
		if err != nil || !ok {
			return nil, cmp.Or(err, errors.New("this kind of puzzle cannot be played"))
		}
		return game.New(playable), nil
	})
	if err != nil {
		return position{}, err
	}
	state, moves, err := g.Play(j.ctx, j.Moves)
	at := position{Moves: orEmpty(moves), Values: map[cnf.Slot]cnf.Value{}, Left: orEmpty(state.Left), Clashes: []kind.Clash{}, Hints: []line{}, IsSolved: state.IsSolved}
	for _, e := range state.Entries {
		at.Values[e.Slot] = e.Value
	}
	for _, clash := range state.Clashes {
		at.Clashes = append(at.Clashes, kind.Clash{Text: clash.Text, Spots: orEmpty(clash.Spots)})
	}
	for _, hint := range state.Hints {
		at.Hints, at.Legend = append(at.Hints, linesOf([]kind.Step{hint.Step})...), cmp.Or(hint.Legend, at.Legend)
	}
	return at, err
}
