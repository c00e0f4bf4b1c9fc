package jigsaw

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Options says how to read a puzzle and what counts as a solution. The zero value gives the
// contest's rules: the board has a frame, pieces may rotate, and equal edges match.
type Options struct {
	// Rows and Cols give the size of a board whose text has none. They override a size in the text
	// that has the same number of cells.
	Rows, Cols int

	// UpToRotation keeps one of each set of assemblies that differ only by a rotation of the whole
	// board. It cannot be combined with pins or NoTurn.
	UpToRotation bool

	// NoFrame allows any colour on the rim of the board, and makes 0 a colour like the others.
	NoFrame bool

	// NoTurn forbids rotating the pieces.
	NoTurn bool

	// Opposite makes an edge match its negative instead of itself, as in puzzles where the head of
	// a picture must meet its tail. Then a matches A, and 3 matches -3.
	Opposite bool

	// Edges gives the order in which a text lists a piece's edges, as a permutation of "nesw"
	// (north, east, south, west). It only affects parsing: a [Face] and an answer always have the
	// order top, right, bottom, left.
	Edges string

	// BorderNumber is the number that the text uses for the border, if that is not 0. The two
	// numbers are swapped in parsing: the text's BorderNumber becomes [Border], and its 0 becomes
	// Edge(BorderNumber).
	BorderNumber int

	// BorderLetter, from a to z, is the letter that the text uses for the border instead of 0. The
	// text may write it in upper or lower case.
	BorderLetter rune

	// Numbered spells edges as numbers instead of letters. Parse ignores it and follows the text,
	// and New sets it if there are too many colours for letters.
	Numbered bool
}

const clockwise = "nesw"

// check returns the size that the options give, or the zero Grid.
func (o *Options) check() (given grid.Grid, err error) {
	if o.NoFrame {
		o.BorderNumber, o.BorderLetter = 0, 0
	}
	o.Edges, o.BorderLetter = strings.ToLower(o.Edges), unicode.ToLower(o.BorderLetter)
	given = grid.Grid{Rows: o.Rows, Cols: o.Cols}
	switch {
	case o.Edges != "" && string(slices.Sorted(slices.Values([]byte(o.Edges)))) != "ensw":
		return given, fmt.Errorf("the order of edges must have each of n, e, s and w once, not %s", text.Quote(o.Edges))
	case o.BorderNumber < 0:
		return given, errors.New("the border's number must be 0 or more")
	case o.BorderLetter != 0 && (o.BorderLetter < 'a' || o.BorderLetter > 'z' || o.BorderNumber > 0):
		return given, errors.New("the border must be one letter from a to z, or one number")
	case o.UpToRotation && o.NoTurn:
		return given, errors.New("the board's rotations cannot count as one solution when the pieces may not be rotated")
	case given == (grid.Grid{}):
		return given, nil
	}
	return given, given.Check()
}

// swapBorder converts an edge to the number that a text has for it, or back.
func (o Options) swapBorder(e Edge) Edge {
	if border := Edge(o.BorderNumber); e == Border || e == border {
		return border - e
	}
	return e
}

// Options returns the puzzle's options, with Rows and Cols filled in. Edges is empty, because
// [Puzzle.String] always writes the default order.
func (p *Puzzle) Options() Options { return p.options }

// Mate returns the edge that matches e.
func (p *Puzzle) Mate(e Edge) Edge {
	if !p.options.Opposite || e == Edge(p.options.BorderNumber) {
		return e
	}
	return -e
}

func (p *Puzzle) hasContestRules() bool {
	return !p.options.NoFrame && !p.options.NoTurn && !p.options.Opposite && len(p.pins) == 0
}

// look returns a key that is the same for all the faces that one piece can show.
func (p *Puzzle) look(f Face) Face {
	if p.options.NoTurn {
		return f
	}
	return f.canonical()
}
