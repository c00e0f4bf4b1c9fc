// Package worksheet lays out puzzles and their key as one HTML page.
package worksheet

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/engine/reason"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

const mostPuzzles = 1000

//go:embed worksheet.html
var page string

// A Sheet collects puzzles. The zero value is empty.
type Sheet struct{ Puzzles []entry }

type entry struct {
	Number  int
	Rows    []row
	Key     []pair
	Grade   int
	Meaning string
	Steps   []kind.Step
	IsWide  bool // it needs the whole width of the page
}

// A row has a cell for each place, and one before them for its sign.
type row struct {
	Cells     []cell
	RuleAbove bool
}

type cell struct {
	Puzzle, Answer string
	IsOpen         bool // there is a digit to find
}

type pair struct {
	Letter string
	Digit  int
}

// CheckCount refuses too many puzzles.
func CheckCount(puzzles int) error {
	if puzzles > mostPuzzles {
		return fmt.Errorf("more than the limit of %d puzzles a worksheet", mostPuzzles)
	}
	return nil
}

// Add explains a puzzle, which must have exactly one solution.
func (s *Sheet) Add(ctx context.Context, p kind.Puzzle) error {
	e, err := reason.Explain(ctx, p)
	switch {
	case err != nil:
		return err
	case len(e.Solutions) == 0:
		return note.New("the puzzle has no solution").Advise("%v says why", note.Task("explain"))
	case len(e.Solutions) > 1:
		return note.New("the puzzle has several solutions").Advise("%v gives clues that leave one", note.Task("explain"))
	}
	const widestHalf = 8 // cells
	next := entry{Number: len(s.Puzzles) + 1, Rows: rowsOf(p.(kind.Tabular).Rows(), e.Solutions[0].Values()), Grade: e.Grade, Steps: e.Steps}
	if next.IsWide = len(next.Rows[0].Cells) > widestHalf; e.Grade > 0 {
		next.Meaning = string(e.Level)
	}
	digits := e.Solutions[0].Digits()
	for _, letter := range slices.Sorted(maps.Keys(digits)) {
		next.Key = append(next.Key, pair{letter, digits[letter]})
	}
	s.Puzzles = append(s.Puzzles, next)
	return nil
}

func rowsOf(working []kind.Row, solution kind.Values) (rows []row) {
	width := 0
	for i, r := range working {
		if r.Divisor != nil {
			working[i].Cells = slices.Concat(r.Divisor, []kind.Cell{{Text: ")", Slot: kind.Fixed}}, r.Cells)
		}
		width = max(width, 1+len(working[i].Cells)+r.Shift)
	}
	for _, r := range working {
		cells, sign := make([]cell, width), strings.NewReplacer("*", "×", "-", "−").Replace(r.Sign)
		cells[0] = cell{Puzzle: sign, Answer: sign}
		for i, c := range r.Cells {
			cells[width-r.Shift-len(r.Cells)+i] = cell{c.Text, c.Filled(solution), c.Slot != kind.Fixed}
		}
		rows = append(rows, row{cells, r.RuleAbove})
	}
	return rows
}

// Write writes the page.
func (s *Sheet) Write(w io.Writer) error {
	if len(s.Puzzles) == 0 {
		return errors.New("the input has no puzzles")
	}
	t, err := template.New("worksheet").Parse(page)
	if err != nil {
		return err
	}
	return t.Execute(w, s)
}
