package present

import (
	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Scene is a position for a screen: digits to fill into its Paper, or else a picture.
type Scene struct {
	Values  map[kind.Place]cnf.Value `json:"values"`
	Clashes []kind.Clash             `json:"clashes"`
	Picture string                   `json:"picture,omitempty"`
}

// SceneOf returns a scene without a picture.
func SceneOf(at kind.Position, clashes []kind.Clash) Scene {
	s := Scene{Values: map[kind.Place]cnf.Value{}, Clashes: clashes}
	for _, c := range at {
		s.Values[c.Place] = c.Value
	}
	return s
}

// A Painter makes the scenes of one puzzle.
type Painter struct {
	kind.Positions
	hasPaper bool
}

// NewPainter returns a painter, which draws pictures only if the puzzle has no paper.
func NewPainter(p *kind.Puzzle) Painter {
	return Painter{p.Positions(), p.Paper != nil}
}

// Scene returns the scene of a position, with its clashes marked.
func (p Painter) Scene(at kind.Position, clashes []kind.Clash) Scene {
	s := SceneOf(at, clashes)
	if !p.hasPaper {
		s.Picture = p.Draw(at, clashes).Bare()
	}
	return s
}
