package jigsaw

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

//go:embed help.txt
var help string

var guide = kind.Guide{
	Summary: "fit square pieces on a board so that touching edges match", Help: help,
	Title: "Tiles", AssignmentForm: "4@r1c2+90", ToAudit: 1, ToMake: "size=4x3 letters=6 unique", ToPlay: "size=3x4 letters=6 unique",
	Naive: "The naive search fills the cells row by row. " +
		"In each, it tries every tile that is left, in every turn, against the tiles above and to the left.",
	Tuned: "Tuned backtracking fills the board line by line along its short side, and the last two lines together. " +
		"It looks up the tiles that fit a cell, and does not try the others.",
	Goal: "Lay all the square tiles on the board so that the edges that touch match.",
	HowToType: "Give the rows and columns. Then give each tile a line: its number, and its edges clockwise from the top. " +
		"An edge is a letter, or 0 for the frame.",
	Examples: []kind.Example{
		{Title: "Twelve tiles in a frame", Options: "up-to-rotation", Text: `3 4
1 a a b d
2 e b 0 0
3 e 0 d e
4 d 0 a d
5 0 0 d a
6 0 0 c d
7 b b c 0
8 c a d 0
9 0 a b b
10 0 0 d a
11 b a c 0
12 e b a a`},
		{Title: "Nine tiles with heads and tails", Options: "no-frame match=opposite up-to-rotation", Text: `3 3
1 c C B d
2 D D A a
3 D D D D
4 B d C c
5 b c D d
6 d a A c
7 C b d b
8 b c d C
9 a c B b`},
		{Title: "Three tiles, and pins that conflict", Options: "pin=5@r1c1 pin=7@r1c2", Text: "1 3\n5 a 0 0 0\n6 a 0 b 0\n7 0 0 b 0"},
	},
	Tiles: &kind.TileForm{
		HowToEnter: "Give each picture or colour a letter, and type 0 for a blank or straight edge of the frame. " +
			"If every edge has a picture, tick “There is no frame” under Options. Where a head must meet its tail, " +
			"type a small letter for one and its capital for the other, and choose that edges meet their opposite.",
		TellsCase: "match=opposite", Write: textOf, Replaces: []string{"size", "edges", "border"},
		Size:    func(rows, cols int) string { return fmt.Sprintf("size=%dx%d", rows, cols) },
		Lenient: []string{"match=opposite", "no-frame", "edges=nesw"},
	},
}

func (p adapter) tray() (tray kind.Tray) {
	tray.Rows, tray.Cols = p.Size()
	for _, piece := range p.Pieces() {
		edges := p.edgesOf(piece.Face)
		for side, edge := range piece.Face {
			// In the tray 0 is always the frame, so a colour that the text calls 0 takes the text's number for the frame.
			if edge != jigsaw.Border && edges[side] == "0" {
				edges[side] = fmt.Sprint(p.Options().BorderNumber)
			}
		}
		tray.Tiles, tray.Numbers = append(tray.Tiles, edges), append(tray.Numbers, piece.Number)
	}
	return tray
}

func (p adapter) edgesOf(face jigsaw.Face) (edges [4]string) {
	for side, edge := range face {
		edges[side] = "0"
		if edge != jigsaw.Border || p.Options().NoFrame {
			edges[side] = p.EdgeName(edge)
		}
	}
	return edges
}

func textOf(tray kind.Tray) string {
	lines := []string{fmt.Sprint(tray.Rows, " ", tray.Cols)}
	for i, tile := range tray.Tiles {
		number := i + 1
		if len(tray.Numbers) == len(tray.Tiles) {
			number = tray.Numbers[i]
		}
		lines = append(lines, fmt.Sprint(number, " ", strings.Join(tile[:], " ")))
	}
	return strings.Join(lines, "\n")
}

func (p adapter) summary() string {
	rows, cols := p.Size()
	frame, turning, edges := "in a frame", "may turn", "their like"
	if p.Options().NoFrame {
		frame = "with no frame"
	}
	if p.Options().NoTurn {
		turning = "do not turn"
	}
	if p.Options().Opposite {
		edges = "their opposite"
	}
	return fmt.Sprintf("A board of %s and %s, %s. Tiles %s, and edges meet %s.",
		text.Count(rows, "row"), text.Count(cols, "column"), frame, turning, edges)
}
