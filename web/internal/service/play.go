package service

import (
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend/game"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A standing is the state of a game after its moves.
type standing struct {
	present.Scene
	// Moves are spelled as a link stores them.
	Moves       []string `json:"moves"`
	Assignments []string `json:"assignments"`
	// Given lists the places that the puzzle itself fills.
	Given    []kind.Place `json:"given"`
	Left     [][]int      `json:"left"`
	Hints    []kind.Hint  `json:"hints"`
	IsSolved bool         `json:"isSolved"`
	Notice   string       `json:"notice"`
}

type played struct {
	Moves []string `json:"moves"`
}

func (j *job) play(a played) (standing, error) {
	g, err := j.game.get(j, func() (*game.Game, error) {
		p, err := j.open()
		if err != nil {
			return nil, err
		}
		return game.New(p)
	})
	if err != nil {
		return standing{}, err
	}
	state, moves, err := g.Play(j.ctx, a.Moves)
	s := standing{Moves: moves, Left: state.Left, Hints: state.Hints, IsSolved: state.IsSolved, Notice: state.Notice}
	s.Scene = present.SceneOf(state.Position, state.Clashes)
	for _, c := range state.Position {
		s.Assignments = append(s.Assignments, g.Spell(c))
	}
	for _, c := range g.Start() {
		s.Given = append(s.Given, c.Place)
	}
	return s, err
}
