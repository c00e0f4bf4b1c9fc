package alphametic

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A # starts a comment, but people also write it for a missing digit. This file refuses the text
// where it could be either, so that a comment never silently cuts a puzzle short.

// puzzleLines returns the lines of a text that hold more than a comment.
func puzzleLines(input string, options Options) ([]scan.Line, error) {
	all, err := scan.LinesWithComments(input)
	if err != nil {
		return nil, err
	}
	lines := slices.DeleteFunc(slices.Clone(all), scan.Line.IsBlank)
	if !strings.Contains(input, "#") {
		return lines, nil
	}
	blanks := blanksOf(lines, options)
	if at := slices.IndexFunc(all, blanks.hashTouchesWord); at >= 0 {
		return nil, hashError(all[at], "put a space before it")
	}
	lexed, err := lexAll(lines, blanks)
	if err != nil {
		return lines, nil //nolint:nilerr // The reader meets the same error, and may know a better cause for it.
	}
	if line, found := blanks.hashInColumns(all, lexed); found {
		return nil, hashError(line, "move it out of the columns or write it in lower case")
	}
	return lines, nil
}

func hashError(line scan.Line, remedy string) error {
	return &puzzle.ParseError{
		Line: line.Number, Column: uniseg.GraphemeClusterCount(line.Text) + 1,
		Cause: "# may be a missing digit or the start of a comment; for a digit, write ? or " + emptyBox + "; for a comment, " + remedy,
	}
}

// isPlace reports whether a symbol that starts with r can be one place of a number.
func (blanks blankSet) isPlace(r rune) bool {
	r = blanks.plain(r)
	return isLetter(r) || isDigit(r) || r == Wildcard || isPictogram(r)
}

// hashTouchesWord reports whether a line's # directly follows a letter, a digit or a blank.
func (blanks blankSet) hashTouchesWord(line scan.Line) bool {
	if line.Comment == "" || line.Text == "" {
		return false
	}
	symbols := symbolsOf(line.Text)
	return blanks.isPlace(firstRune(symbols[len(symbols)-1]))
}

// hashInColumns finds a line that would be a row of a column layout if its # were a digit.
// It takes all the lines of a text, and the tokens of those that hold more than a comment.
func (blanks blankSet) hashInColumns(all []scan.Line, lexed [][]token) (_ scan.Line, found bool) {
	working, _ := cutConditions(lexed)
	rows := slices.DeleteFunc(slices.Clone(working), func(row []token) bool { return !has(row, wordToken) })
	if len(rows) == 0 || len(working) < 2 {
		return scan.Line{}, false
	}
	suspects := map[int]int{} // suspects maps a line number to the right edge that its row would have.
	for _, line := range all {
		if edge, ok := blanks.edgeWithHash(line); ok {
			suspects[line.Number] = edge
		}
	}
	isRow, edges := map[int]bool{}, map[int]bool{} // edges holds the right edges of the rows that are not suspect.
	rules, isLong := 0, false
	for _, row := range working {
		if isRuleLine(row) {
			rules++
			continue
		}
		isRow[row[0].line], isLong = true, rules > 1
		if _, isSuspect := suspects[row[0].line]; !isSuspect && has(row, wordToken) {
			edges[rightEdge(row)] = true
		}
	}
	hasSpacedRow := slices.ContainsFunc(rows, func(row []token) bool { return strings.Contains(shapeOf(row), "ww") })
	for _, line := range all {
		edge, isSuspect := suspects[line.Number]
		if !isSuspect || !line.IsBlank() && !isRow[line.Number] {
			continue
		}
		cells := strings.FieldsFunc(line.Text+line.Comment, func(r rune) bool { return r != '#' && !blanks.isPlace(r) })
		isSpacedOut := !slices.ContainsFunc(cells, func(cell string) bool { return len(symbolsOf(cell)) > 1 })
		isWordAfterHash := len(cells) > 1 && strings.Trim(cells[0], "#") == "" && !isSpacedOut
		if isWordAfterHash && !hasSpacedRow { // "# SUM" is no row among numbers that have no spaces.
			continue
		}
		// A long working or left-aligned rows have no single units column, and neither do rows that
		// all have a #. There any line inside the layout counts, if it is spaced like one number.
		isInside := line.Number >= rows[0][0].line && line.Number <= rows[len(rows)-1][0].line
		if edges[edge] || (isLong || len(edges) != 1) && isInside && (len(cells) == 1 || isSpacedOut) {
			return line, true
		}
	}
	return scan.Line{}, false
}

// edgeWithHash returns the screen column at which a line would end if its comment were part of a
// number. That is possible if the comment holds only #, digits, capitals and symbols, and perhaps a sign.
func (blanks blankSet) edgeWithHash(line scan.Line) (edge int, ok bool) {
	comment := strings.TrimRightFunc(line.Comment, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`+-−*×=,;"`, blanks.plain(r))
	})
	isForeign := func(symbol string) bool {
		r := firstRune(symbol)
		return r != '#' && !unicode.IsSpace(r) && (!blanks.isPlace(r) || unicode.IsLetter(r) && !unicode.IsUpper(r))
	}
	if comment == "" || slices.ContainsFunc(symbolsOf(comment), isForeign) {
		return 0, false
	}
	cells := cellsOf(line.Text + comment + " ")
	return cells[len(cells)-1], true
}
