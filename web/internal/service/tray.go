package service

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// This file converts between the text of a board and the tray, in which tiles are typed edge by edge.

var errNoTiles = errors.New("this kind of puzzle has no tiles")

// A composed is a puzzle's text, and the options with which to read it.
type composed struct {
	Puzzle string `json:"puzzle"`
	Flags  string `json:"flags"`
}

// A box is a tray, and its puzzle with the same numbers, rules and pins.
// The puzzle is empty if the tiles are only a part of a board.
type box struct {
	kind.Tray
	composed
}

// tray reads the job's text as a whole board.
func (j *job) tray(none) (box, error) {
	form := j.kind.Guide.Tiles
	p, err := j.open()
	if err != nil || form == nil {
		return box{}, cmp.Or(err, errNoTiles)
	}
	tray, options := p.Tiles.Tray(), p.Rules()
	// Capitals are kept as typed, because the user may choose the rule that tells a from A only later.
	j.settings.SetWords(j.kind.Options, []string{form.TellsCase})
	if asTyped, err := j.open(); err == nil {
		tray = asTyped.Tiles.Tray()
	}
	return box{tray, composed{form.Write(tray), strings.Join(options, " ")}}, nil
}

// compose writes a full tray as text.
func (j *job) compose(tray kind.Tray) (string, error) {
	if j.kind.Guide.Tiles == nil {
		return "", errNoTiles
	}
	return j.kind.Guide.Tiles.Write(tray), nil
}

// A pasteTarget is the size of the tray, and the index of the tile at which text was pasted.
type pasteTarget struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	Tile int `json:"tile"`
}

// paste reads text that was pasted into the tray: a whole board, or some tiles, one on each line.
func (j *job) paste(at pasteTarget) (box, error) {
	form := j.kind.Guide.Tiles
	lines, err := scan.Lines(j.Puzzle)
	if err != nil || form == nil {
		return box{}, cmp.Or(err, errNoTiles)
	}
	// The text parses as a board of one row exactly if each of its lines is a tile.
	asRow := *j
	asRow.settings = settingsOf(j.kind.Options, strings.Join(form.Lenient, " ")+" "+form.Size(1, len(lines)))
	texts := make([]string, strings.Count(j.Puzzle, "\n")+strings.Count(j.Puzzle, "\r")+1)
	for _, line := range lines {
		texts[min(line.Number, len(texts))-1] = line.Text // comments go, but errors keep their line numbers
	}
	asRow.Puzzle = strings.Join(texts, "\n")
	row, rowErr := asRow.open()

	room := at.Rows*at.Cols - at.Tile
	hasRules := strings.ContainsAny(j.Puzzle, "#@") // an options line or a pin needs a whole board
	switch {
	case rowErr != nil:
	case len(lines) == room && at.Tile == 0:
		j.settings.SetWords(j.kind.Options, []string{form.Size(at.Rows, at.Cols)})
	case len(lines) <= room && !hasRules:
		return box{Tray: row.Tiles.Tray()}, nil
	case len(lines) > room:
		if whole, err := j.tray(none{}); err == nil && at.Tile == 0 {
			return whole, nil
		}
		return box{}, fmt.Errorf("the text has %s, but from here the tray has room for %d; give it more rows or columns first",
			text.Count(len(lines), "tile"), room)
	}
	whole, err := j.tray(none{})
	if err != nil && len(lines) > 0 && len(lines[0].Fields()) != 2 { // without a size, the text was meant as tiles
		err = cmp.Or(rowErr, err)
	}
	return whole, err
}
