package jigsaw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
)

func isFourNumbers(fields []scan.Field) bool {
	return len(fields) == 4 && !slices.ContainsFunc(fields, func(f scan.Field) bool { return !isColourNumber(f) })
}

// isFourLetters tells pieces without numbers from contest lines that lack an edge.
func (r *reader) isFourLetters() bool {
	return r.mostLines(func(fields []scan.Field) bool {
		return len(fields) == 4 && (!fields[0].IsNumber() || fields[0].Text == "0")
	})
}

func (r *reader) readBenchmark() (err error) {
	rows := r.lines[1:]
	switch header := r.lines[0]; {
	case len(header) == 4 && !slices.ContainsFunc(header, func(f scan.Field) bool { return len(f.Text) > 1 && !isColourNumber(f) }):
		rows = r.lines
	case !header[0].IsNumber():
		return scan.Errorf(header[0].Line, "expected a size or four colour numbers, not %s; a title must start with #", quoteLine(header))
	case len(header) == 2:
		err = r.readSize(header[1], header[0])
	case len(header) > 1:
		rows = r.lines
	case header[0].Text == "0":
	case r.Edges == "":
		return note.New("%w", scan.Errorf(header[0].Line,
			"the first line is a single number other than 0, which marks a file with hints or with another edge order")).
			Advise("use %v to give the order", note.SetTo("edges", "ORDER"))
	default:
		err = r.readSize(header[0], header[0])
	}
	if err = cmp.Or(err, r.chooseSpelling(slices.Concat(rows...), true)); err != nil {
		return err
	}
	for i, fields := range rows {
		if len(fields) != 4 {
			return scan.Errorf(fields[0].Line, "expected four colour numbers or letters, not %s", quoteLine(fields))
		}
		if err := r.add(i+1, fields[0].Line, fields); err != nil {
			return err
		}
	}
	return nil
}

// compactPiece reads a line such as "6682" or "6682 @".
func compactPiece(fields []scan.Field) (edges []scan.Field, isPinned, ok bool) {
	chars, isPinned := strings.CutSuffix(fields[0].Text, "@")
	if len(chars) != 4 || len(fields) > 2 || len(fields) == 2 && (isPinned || fields[1].Text != "@") {
		return nil, false, false
	}
	for i := range 4 {
		edges = append(edges, scan.Field{Line: fields[0].Line, Column: fields[0].Column + i, Text: chars[i : i+1]})
	}
	return edges, isPinned || len(fields) == 2, true
}

func (r *reader) isCompact() bool {
	pieces := 0
	for _, fields := range r.lines {
		if _, _, ok := compactPiece(fields); ok {
			pieces++
		}
	}
	return 2*pieces >= len(r.lines)
}

// readCompact reads the compact layout, with or without "ROWS COLUMNS" above the pieces.
func (r *reader) readCompact() error {
	rows := r.lines
	if header := rows[0]; len(header) == 2 && header[0].IsNumber() && header[1].IsNumber() {
		if err := r.readSize(header[0], header[1]); err != nil {
			return err
		}
		rows = rows[1:]
	}
	var all []scan.Field
	for i, fields := range rows {
		edges, isPinned, ok := compactPiece(fields)
		if !ok {
			return scan.Errorf(fields[0].Line, "expected four characters, one for each edge, not %s; a title must start with #",
				quoteLine(fields))
		}
		all = append(all, edges...)
		if isPinned {
			r.pinned = append(r.pinned, i)
		}
	}
	if err := r.chooseSpelling(all, true); err != nil {
		return err
	}
	for i, fields := range rows {
		if err := r.add(i+1, fields[0].Line, all[4*i:][:4]); err != nil {
			return err
		}
	}
	return nil
}

// piecesOn counts the pieces of a line that has nothing else: four characters each, together or apart.
func piecesOn(fields []scan.Field) int {
	switch {
	case !slices.ContainsFunc(fields, func(f scan.Field) bool { return len(strings.TrimSuffix(f.Text, "@")) != 4 }):
		return len(fields)
	case len(fields)%4 == 0 &&
		!slices.ContainsFunc(fields, func(f scan.Field) bool { return len(f.Text) > 1 || f.IsNumber() && f.Text != "0" }):
		return len(fields) / 4
	}
	return 0
}

// crowdedLine returns the first line that holds several pieces, if most lines do. It returns nil if
// the size has a cell for each line, since the fields are then colours of four digits.
func (r *reader) crowdedLine() []scan.Field {
	rows, cells := r.lines, int(r.board.Cells())
	if header := rows[0]; len(header) == 2 && piecesOn(header) == 0 {
		height, _ := header[0].Number("")
		width, _ := header[1].Number("")
		rows, cells = rows[1:], height*width
	}
	crowded := slices.DeleteFunc(slices.Clone(rows), func(fields []scan.Field) bool { return piecesOn(fields) < 2 })
	if 2*len(crowded) <= len(rows) || cells == len(rows) {
		return nil
	}
	return crowded[0]
}
