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
	Outlook string         `json:"outlook,omitempty"` // to say if a search takes long
}

func (j *job) reading() (r reading, err error) {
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
	}
	return r, nil
}

var errNoTiles = errors.New("this kind of puzzle has no tiles")

// A box is a tray, and the flags that keep the rules and pins which its text had.
type box struct {
	kind.Tray
	Flags string `json:"flags"`
}

func (j *job) tray() (box, error) {
	form := j.kind.Guide.Tiles
	p, err := j.open()
	if err != nil || form == nil {
		return box{}, cmp.Or(err, errNoTiles)
	}
	tray, options := p.Tiles.Tray()
	// The rule that tells a from A may be chosen only later.
	j.settings.SetWords(j.kind.Options, []string{form.TellsCase})
	if asTyped, err := j.open(); err == nil {
		tray, _ = asTyped.Tiles.Tray()
	}
	return box{tray, strings.Join(options, " ")}, nil
}

// mostPlayed is the most tiles that anyone would lay by hand.
const mostPlayed = 256

func (j *job) pieces() ([]kind.Piece, error) {
	p, err := j.open()
	switch {
	case err != nil || p.Tiles == nil:
		return nil, cmp.Or(err, errNoTiles)
	case len(p.Positions().Places()) > mostPlayed:
		return nil, fmt.Errorf("this board is too large to play: the limit is %d tiles", mostPlayed)
	default:
		return p.Tiles.Pieces(), nil
	}
}

type composed struct {
	Puzzle string `json:"puzzle"`
	Flags  string `json:"flags"`
}

func (j *job) compose() (composed, error) {
	form := j.kind.Guide.Tiles
	if form == nil {
		return composed{}, errNoTiles
	}
	flags := flagsWithout(j.Flags, func(name string) bool { return slices.Contains(form.Replaces, name) })
	return composed{form.Write(j.Tray), flags}, nil
}
