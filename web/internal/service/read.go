package service

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	Key     string         `json:"key,omitempty"`     // what a position must meet, where its picture does not show that
	Outlook string         `json:"outlook,omitempty"` // to say if a search takes long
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

var errNoTiles = errors.New("this kind of puzzle has no tiles")

// A box is a tray, and its puzzle with the same numbers, rules and pins.
type box struct {
	kind.Tray
	composed
}

func (j *job) tray(none) (box, error) {
	form := j.kind.Guide.Tiles
	p, err := j.open()
	if err != nil || form == nil {
		return box{}, cmp.Or(err, errNoTiles)
	}
	tray, options := p.Tiles.Tray(), p.Record().Options
	// The rule that tells a from A may be chosen only later.
	j.settings.SetWords(j.kind.Options, []string{form.TellsCase})
	if asTyped, err := j.open(); err == nil {
		tray = asTyped.Tiles.Tray()
	}
	return box{tray, composed{form.Write(tray), strings.Join(options, " ")}}, nil
}

// mostPlayed is the most tiles that anyone would lay by hand.
const mostPlayed = 256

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
	case len(p.Positions().Places()) > mostPlayed:
		return tileSet{}, fmt.Errorf("this board is too large to play: the limit is %d tiles", mostPlayed)
	default:
		return tileSet{p.Tiles.Pieces(), p.Tiles.Rules()[1:]}, nil
	}
}

type composed struct {
	Puzzle string `json:"puzzle"`
	Flags  string `json:"flags"`
}

func (j *job) compose(tray kind.Tray) (composed, error) {
	form := j.kind.Guide.Tiles
	if form == nil {
		return composed{}, errNoTiles
	}
	flags := flagsWithout(j.Flags, func(name string) bool { return slices.Contains(form.Replaces, name) })
	return composed{form.Write(tray), flags}, nil
}
