package service

import (
	"cmp"
	"errors"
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
	r.Summary, r.Places, r.Across = p.Summary(), positions.Places(), positions.Across()
	if outlook := midend.Outlook(p); outlook != nil {
		r.Outlook = j.wording.Word(outlook)
	}
	if tabular, ok := p.(kind.Tabular); ok {
		r.Paper = new(present.PaperOf(tabular))
	} else if form := j.kind.Guide.Tiles; form != nil {
		r.Picture = form.Draw(p).String()
	} else {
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
	p, err := j.open()
	if err != nil || j.kind.Guide.Tiles == nil {
		return box{}, cmp.Or(err, errNoTiles)
	}
	return box{j.kind.Guide.Tiles.Read(p), strings.Join(p.Record().Options, " ")}, nil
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
