package service

import (
	"cmp"
	"fmt"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A reading shows how a text was understood.
type reading struct {
	Summary string         `json:"summary"`
	Paper   *present.Paper `json:"paper,omitempty"`
	Picture string         `json:"picture,omitempty"`
	Places  []string       `json:"places"`
	Across  int            `json:"across"`
	// Key states the rules that a position must meet, if its picture does not show them.
	Key string `json:"key,omitempty"`
	// Outlook is a warning to show if a search takes long.
	Outlook string `json:"outlook,omitempty"`
}

func (j *job) reading(none) (r reading, err error) {
	p, err := j.open()
	if err != nil {
		return r, err
	}
	positions := p.Positions()
	r.Summary, r.Places, r.Across = p.Words.Summary(), positions.Places(), positions.Across()
	if outlook := midend.Outlook(p); outlook != nil {
		r.Outlook = j.wording.Word(outlook)
	}
	switch {
	case p.Paper != nil:
		r.Paper = new(present.PaperOf(p))
	case p.Tiles != nil:
		r.Picture = p.Tiles.Apart().String()
	default:
		r.Picture = positions.Draw(positions.Start(), nil).String()
		if p.Looks.Key != nil {
			r.Key = p.Looks.Key()
		}
	}
	return r, nil
}

// maxPlayedTiles is the largest number of tiles that anyone would lay by hand.
const maxPlayedTiles = 256

// A tileSet is the tiles to play with, and the rules of the game.
type tileSet struct {
	Pieces []kind.Piece `json:"pieces"`
	Rules  []string     `json:"rules"`
}

func (j *job) pieces(none) (tileSet, error) {
	p, err := j.open()
	switch {
	case err != nil || p.Tiles == nil:
		return tileSet{}, cmp.Or(err, errNoTiles)
	case len(p.Positions().Places()) > maxPlayedTiles:
		return tileSet{}, fmt.Errorf("this board is too large to play: the limit is %d tiles", maxPlayedTiles)
	default:
		return tileSet{p.Tiles.Pieces(), p.Tiles.Rules()[1:]}, nil
	}
}
