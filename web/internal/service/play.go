package service

import (
	"cmp"
	"errors"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A standing is how a game stands.
type standing struct {
	present.Scene
	Moves    []string    `json:"moves"` // as a link is to hold them
	Left     [][]int     `json:"left"`
	Hints    []kind.Hint `json:"hints"`
	IsSolved bool        `json:"isSolved"`
}

func (j *job) play() (standing, error) {
	g, err := j.game.get(j, func() (*game.Game, error) {
		p, err := j.open()
		if _, ok := p.(kind.Teacher); err != nil || !ok {
			return nil, cmp.Or(err, errors.New("this kind of puzzle cannot be played"))
		}
		return game.New(p), nil
	})
	if err != nil {
		return standing{}, err
	}
	state, moves, err := g.Play(j.ctx, j.Moves)
	return standing{present.SceneOf(state.Position, state.Clashes), moves, state.Left, state.Hints, state.IsSolved}, err
}
