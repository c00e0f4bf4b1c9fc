// Package notation reads assignments, such as S=9, r2c3=5 and 4@r1c2+90.
//
// In go a puzzle and a text; out comes the part of the puzzle that the text names, and its value.
// Maps, games, traces and encode.Literal all read assignments here, so they accept the same ones.
package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/jigsaw/placement"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// ErrNoAssignment is the error for a text that is not even shaped like an assignment, such as a
// remark. Any other error means an assignment that the puzzle cannot have.
var ErrNoAssignment = errors.New("it is not an assignment")

// ReadLetter reads an alphametic's assignment, such as S=9, or ?2=9 for the second blank.
func ReadLetter(p *alphametic.Puzzle, assignment string) (alphametic.Letter, alphametic.Digit, error) {
	base := p.Options().Base
	name, typed, _ := strings.Cut(assignment, "=")
	name, typed = strings.TrimSpace(name), strings.TrimSpace(typed)
	isNumber := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	isName := uniseg.GraphemeClusterCount(name) == 1 && !isNumber(name) || strings.HasPrefix(name, "?") && isNumber(name[1:])
	digit, err := strconv.ParseUint(typed, 36, 8)
	if isDigit := isNumber(typed) || base > 10 && len(typed) == 1 && err == nil; !isName || !isDigit {
		return 0, 0, ErrNoAssignment
	}
	if len(typed) > 1 || int(digit) >= base {
		return 0, 0, fmt.Errorf("in base %d the digits are written 0 to %v", base, alphametic.Digit(base-1))
	}
	wanted := text.Identity(norm.NFC.String(name))
	for l := range len(p.Letters()) {
		if text.Identity(p.Name(alphametic.Letter(l))) == wanted {
			return alphametic.Letter(l), alphametic.Digit(digit), nil
		}
	}
	return 0, 0, fmt.Errorf("the puzzle has no %s", text.Quote(name))
}

var cellShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(r\d+c\d+)\s*=\s*(\d+)$`) })

// ReadCell reads a prime square's assignment, such as r2c3=5.
func ReadCell(p primes.Puzzle, assignment string) (primes.Cell, primes.Digit, error) {
	parts := cellShape().FindStringSubmatch(strings.ToLower(assignment))
	if parts == nil {
		return 0, 0, ErrNoAssignment
	}
	for cell := range p.Cells() {
		if p.CellName(cell) == parts[1] && len(parts[2]) == 1 {
			return cell, primes.Digit(parts[2][0] - '0'), nil
		}
	}
	return 0, 0, fmt.Errorf("rows and columns count from 1 to %d, and a cell holds one digit", p.Side())
}

var pieceShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^\d+@r\d+c\d+(\+\d+)?$`) })

// ReadPiece reads a jigsaw's assignment, such as 4@r1c2, or 4@r1c2+90 with its rotation.
func ReadPiece(p *jigsaw.Puzzle, assignment string) (jigsaw.Pin, error) {
	if !pieceShape().MatchString(assignment) {
		return jigsaw.Pin{}, ErrNoAssignment
	}
	pin, err := jigsaw.ParsePin(assignment)
	rows, cols := p.Size()
	switch {
	case err != nil:
		return jigsaw.Pin{}, errors.New("a rotation must be +0, +90, +180 or +270")
	case !slices.ContainsFunc(p.Pieces(), func(piece jigsaw.Piece) bool { return piece.Number == pin.Number }):
		return jigsaw.Pin{}, fmt.Errorf("the puzzle has no piece %d", pin.Number)
	case pin.Row < 1 || pin.Row > rows || pin.Col < 1 || pin.Col > cols:
		return jigsaw.Pin{}, fmt.Errorf("a %v board has no such cell; rows and columns count from 1", placement.GridOf(p))
	}
	return pin, nil
}
