package jigsaw

import (
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/grid"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

const fieldsPerPiece = 5

// readContest reads the contest layout, whose fields may be spread over lines in any way. If the
// edges are numbers, the header may be missing.
func (r *reader) readContest() error {
	fields, first := slices.Concat(r.lines...), r.lines[0]
	hasHeader := len(first) != fieldsPerPiece
	pieces := fields
	if hasHeader {
		pieces = fields[min(2, len(fields)):]
	}
	var edges []scan.Field
	for group := range slices.Chunk(pieces, fieldsPerPiece) {
		edges = append(edges, group[1:]...)
	}
	if err := r.chooseSpelling(edges, false); err != nil {
		return err
	}
	if len(fields) < 2 || !fields[0].IsNumber() || !hasHeader && !r.Numbered && r.board == (grid.Grid{}) {
		return scan.Errorf(first[0].Line, `expected the size "ROWS COLUMNS", not %s; a title must start with #`, quoteLine(first))
	}
	if hasHeader {
		if err := r.readSize(fields[0], fields[1]); err != nil {
			return err
		}
	}
	return r.blameShortLine(r.readNumberedPieces(pieces))
}

func (r *reader) readNumberedPieces(fields []scan.Field) error {
	firstLine := map[int]int{}
	for group := range slices.Chunk(fields, fieldsPerPiece) {
		line := group[0].Line
		if len(group) < fieldsPerPiece {
			return scan.Errorf(line, "a piece needs a number and four edges")
		}
		number, err := group[0].Number("a piece number")
		if err == nil {
			err = r.add(number, line, group[1:])
		}
		if err != nil {
			return err
		}
		if earlier, repeated := firstLine[number]; repeated {
			return scan.Errorf(line, "piece number %d is already used on line %d", number, earlier)
		}
		firstLine[number] = line
	}
	return nil
}

// blameShortLine traces an error back to a line with too few or too many fields, which puts all
// that follows out of step. If the edges are numbers, such a slip may never cause an error, so
// there the line is always refused.
func (r *reader) blameShortLine(err error) error {
	upTo := 0
	if parseErr, ok := errors.AsType[*puzzle.ParseError](err); ok {
		upTo = parseErr.Line
	}
	for _, fields := range r.lines[1:] {
		if n := len(fields); (fields[0].Line <= upTo || r.Numbered) && n > 1 && n%fieldsPerPiece != 0 {
			return scan.Errorf(fields[0].Line, "a piece needs a number and four edges, but this line has %d fields", n)
		}
	}
	if r.Numbered && len(r.lines[0]) == 1 && len(r.lines) > 1 && len(r.lines[1]) == fieldsPerPiece {
		return r.lines[0][0].Errorf(`expected the size "ROWS COLUMNS", not a single number`)
	}
	return err
}
