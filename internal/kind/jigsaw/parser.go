package jigsaw

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

// This file reads typed boards, and says what else they might mean.

type parser struct {
	options  jigsaw.Options
	settings *settings.Settings
}

func (r parser) parse(input string) (reading kind.Reading, err error) {
	board, err := jigsaw.Parse(input, r.options)
	if err != nil && isInWords(input) {
		err = note.New("%w", err).Advise("give each edge one letter, not words").
			Advise("with %v, the edge a matches A, as a head matches its tail", note.SetTo("match", "opposite"))
	}
	if err != nil {
		return reading, err
	}
	reading.Name, reading.Possible = sizeOf(board), slices.Values(r.swapped(input, board))
	if !r.settings.Has("edges") && !r.settings.Has("border") {
		if err := (adapter{board}).refuseOtherLayout(); err != nil {
			return reading, err
		}
	}
	if !r.settings.Has("match") && hasBothCases(input, r.options) {
		reading.Notes = append(reading.Notes, note.New("a letter appears in both upper and lower case, and both were read as one colour").
			Advise("if the edge a should match A, as a head matches its tail, use %v", note.SetTo("match", "opposite")))
	}
	pinned, err := r.pinned(board)
	if err == nil {
		reading.Puzzle = Of(pinned)
	}
	return reading, err
}

func (r parser) pinned(p *jigsaw.Puzzle) (_ *jigsaw.Puzzle, err error) {
	for _, typed := range r.settings.Values["pin"] {
		p, err = addPin(p, typed)
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

func sizeOf(p *jigsaw.Puzzle) string {
	return text.Count(p.Options().Rows, "row") + " and " + text.Count(p.Options().Cols, "column")
}

// swapped returns the reading in which the header's two numbers are exchanged, since layouts differ
// in their order. The order makes no difference if the board can be rotated as a whole.
func (r parser) swapped(input string, p *jigsaw.Puzzle) []kind.Alternative {
	rows, cols := p.Size()
	if r.settings.Has("size") || rows == cols || !r.options.NoTurn && len(p.Pins()) == 0 && !r.settings.Has("pin") {
		return nil
	}
	r.options.Rows, r.options.Cols = cols, rows
	other, err := jigsaw.Parse(input, r.options)
	if err == nil {
		other, err = r.pinned(other)
	}
	if err != nil {
		return nil
	}
	size := func(rows, cols int) note.Setting { return note.SetTo("size", fmt.Sprint(rows, "x", cols)) }
	return []kind.Alternative{{
		Puzzle: Of(other), Name: sizeOf(other), How: "the header's rows and columns swapped",
		Remedy: note.New("use %v for that, or %v if the board was read correctly", size(cols, rows), size(rows, cols)),
	}}
}

func (p adapter) ifUnsolvable() (notes []*note.Note) {
	if !p.Options().NoFrame && p.borders() < p.rim()/2 {
		notes = append(notes, note.New("few or none of the edges are border edges").
			Advise("if the board has no frame, use %v", note.Set("no-frame")))
	} else if !p.Options().NoFrame && p.borders() != p.rim() {
		notes = append(notes, note.New("%s is the border", p.EdgeName(jigsaw.Border)).
			Advise("if it is a colour like the others, use %v", note.Set("no-frame")))
	}
	if len(p.Pins()) > 0 && p.Obstacle() == "" {
		notes = append(notes, note.New("no assembly satisfies all the pins").
			Advise("%v tells whether the pins are the cause, and which of them", note.Task("explain")))
	}
	return append(notes, note.New("an edge may be mistyped").
		Advise("%v lists each change to a single edge that gives the board a solution", note.Task("explain")))
}

func hasBothCases(input string, options jigsaw.Options) bool {
	options.Opposite = true
	if strings.ToLower(input) == input {
		return false
	}
	p, err := jigsaw.Parse(input, options)
	if err != nil {
		return false
	}
	counts := adapter{Puzzle: p}.edgeCounts()
	return slices.ContainsFunc(slices.Collect(maps.Keys(counts)), func(e jigsaw.Edge) bool { return e > 0 && counts[-e] > 0 })
}

// isInWords reports whether most lines have a word or more for each of four edges.
func isInWords(input string) bool {
	lines, _ := scan.Lines(input) // Input that is not text has no words, so the error does not matter.
	wordy := slices.DeleteFunc(slices.Clone(lines), func(line scan.Line) bool {
		words := strings.FieldsFunc(line.Text, func(r rune) bool { return !unicode.IsLetter(r) })
		areTiles := !slices.ContainsFunc(words, func(word string) bool { return len(word) != 4 })
		return areTiles || len(slices.DeleteFunc(words, func(word string) bool { return len(word) < 2 })) < 4
	})
	return 2*len(wordy) > len(lines)
}

func (p adapter) rim() int { return 2 * (p.Options().Rows + p.Options().Cols) }

func (p adapter) borders() int { return p.edgeCounts()[jigsaw.Border] }

func (p adapter) edgeCounts() map[jigsaw.Edge]int {
	counts := map[jigsaw.Edge]int{}
	for _, piece := range p.Pieces() {
		for _, edge := range piece.Face {
			counts[edge]++
		}
	}
	return counts
}

// refuseOtherLayout refuses a board of colour numbers that a counting argument refutes as it was
// read, but not with another order of edges or another border. Such files are common.
func (p adapter) refuseOtherLayout() error {
	const usual = "nesw"
	if !p.Options().Numbered || p.Obstacle() == "" || p.passesCounting(usual, 0) {
		return nil
	}
	borders, counts := []int{0}, p.edgeCounts()
	for _, edge := range slices.Sorted(maps.Keys(counts)) {
		if edge > 0 && counts[edge] == p.rim() && !p.Options().NoFrame {
			borders = append(borders, int(edge))
		}
	}
	for _, border := range borders {
		if border > 0 && p.passesCounting(usual, border) {
			return p.misread("another border", note.New("%v", note.SetTo("border", strconv.Itoa(border))))
		}
	}
	for _, border := range borders {
		for _, order := range p.otherOrders() {
			switch {
			case !p.passesCounting(order, border):
			case border == 0:
				return p.misread("another order of edges", note.New("%v or a similar order", note.SetTo("edges", order)))
			default:
				return p.misread("another order of edges and another border",
					note.New("%v %v", note.SetTo("edges", order), note.SetTo("border", strconv.Itoa(border))))
			}
		}
	}
	return nil
}

// otherOrders lists the orders of edges to try. It leaves out those that only rotate or mirror
// another, unless pieces cannot rotate.
func (p adapter) otherOrders() (orders []string) {
	if !p.Options().NoTurn {
		return []string{"nswe", "nwes"}
	}
	for _, first := range []string{"nswe", "nwes", "nwse", "nsew", "news", "nesw"} {
		for start := range 4 {
			orders = append(orders, first[start:]+first[:start])
		}
	}
	return orders
}

func (p adapter) passesCounting(order string, border int) bool {
	options := p.Options()
	options.Edges, options.BorderNumber = order, border
	other, err := jigsaw.Parse(p.String(), options)
	return err == nil && other.Obstacle() == ""
}

func (p adapter) misread(how string, remedy *note.Note) error {
	return note.New("as read, %s; the board may have %s: use %v, or %v if the board was read correctly",
		p.Obstacle(), how, remedy, note.SetTo("edges", "nesw"))
}
