package alphametic

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// isSpaced reports whether every word is written with spaces between its letters. A number
// that stands by itself need not be, unless an X may be times, as in A X B = 12.
func isSpaced(lines [][]token) (spaced bool) {
	mayHaveTimes := slices.ContainsFunc(slices.Concat(lines...), token.isLoneCapitalX)
	for _, line := range lines {
		for i, t := range line {
			standsAlone := !has(line[max(0, i-1):i], wordToken) && !has(line[i+1:min(i+2, len(line))], wordToken)
			if t.kind == wordToken && t.length() > 1 && (!t.isNumber() || !standsAlone || mayHaveTimes) {
				return false
			}
			spaced = spaced || i > 0 && t.kind == wordToken && line[i-1].kind == wordToken && !t.isLoneX() && !line[i-1].isLoneX()
		}
	}
	return spaced
}

// isUnevenlySpaced recognises columns in which only some letters have spaces between them. If only
// the first row has spaces and no sign follows it, that row is more likely a title.
func isUnevenlySpaced(lines [][]token) bool {
	working, _ := cutConditions(lines)
	rows := slices.DeleteFunc(slices.Clone(working), isRuleLine)
	if len(rows) < 3 || len(rows) == len(working) && !has(slices.Concat(rows...), operatorToken) {
		return false
	}
	words := slices.Concat(rows...)
	if slices.ContainsFunc(words, isWordOfProse) && strings.ContainsFunc(strings.Join(textsOf(words), ""), unicode.IsUpper) {
		return false
	}
	isSigned := has(rows[0], operatorToken) || has(rows[1][:1], operatorToken)
	for i, row := range rows {
		for at, t := range row[1:] {
			if row[at].isPartOfRow() && t.isPartOfRow() && (i > 0 || isSigned) {
				return true
			}
		}
	}
	return false
}

func (t token) isPartOfRow() bool { return t.kind == wordToken && !t.isLoneX() && !t.isLoneCapitalX() }

// closeUpRows joins spaced letters into words.
func closeUpRows(lines [][]token, xIsALetter bool) ([][]token, error) {
	if !xIsALetter {
		if err := readSpacedTimes(lines); err != nil {
			return nil, err
		}
	}
	for i, line := range lines {
		var closed []token
		for _, t := range line {
			if last := len(closed) - 1; last >= 0 && t.kind == wordToken && closed[last].kind == wordToken {
				word := &closed[last]
				if len(word.cells) > maxWordLength {
					return nil, word.errorf("a word is longer than the limit of %d letters", maxWordLength)
				}
				word.cells = append(word.cells, t.cells...)
				word.text, word.quoted, word.isReread = word.text+t.text, word.quoted+t.quoted, true
			} else {
				closed = append(closed, t)
			}
		}
		lines[i] = closed
	}
	return lines, nil
}

func readSpacedTimes(lines [][]token) error {
	all := slices.Concat(lines...)
	amongCapitals := xIsTheOnlyLowerCase(all) && strings.ContainsFunc(strings.Join(textsOf(all), ""), unicode.IsUpper)
	for i, line := range lines {
		if i == 0 || has(all, operatorToken) && !amongCapitals || i+1 == len(lines) ||
			len(line) < 2 || !endsTerm(lines[i-1][len(lines[i-1])-1]) {
			continue
		}
		isCapital := line[0].isLoneCapitalX()
		if !line[0].isLoneX() && !isCapital {
			continue
		}
		isLeftOf := func(rows [][]token) bool {
			return !slices.ContainsFunc(rows, func(row []token) bool { return !isRuleLine(row) && row[0].cell <= line[0].cell })
		}
		switch apart := line[1].cell-line[0].cell > narrowestStep(lines); {
		case isCapital && !apart:
		case !isCapital && (amongCapitals || apart || isLeftOf(lines[:i]) && isLeftOf(lines[i+1:])):
			line[0] = line[0].asTimes()
		case isCapital || isLeftOf(lines[:i]):
			return line[0].errorf("%v may be a letter or mean times; write × for times, or + before an addend", line[0])
		}
	}
	if !amongCapitals {
		return nil
	}
	for _, line := range lines {
		loneXToTimes(line, false)
		if at := slices.IndexFunc(line, token.isLoneX); at >= 0 {
			return line[at].errorf("%v is ambiguous, because the other letters are capitals and it is not between two terms; "+
				"write × for times, or a capital X for the letter", line[at])
		}
	}
	return nil
}

// narrowestStep returns the smallest distance between neighbouring letters.
func narrowestStep(lines [][]token) int {
	step := math.MaxInt
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if line[i-1].kind == wordToken && line[i].kind == wordToken {
				step = min(step, line[i].cell-line[i-1].cell)
			}
		}
	}
	return step
}

// refuseSideBySide refuses a puzzle with its solution beside it, which closing up would glue to it.
func refuseSideBySide(lines [][]token) error {
	rows := slices.DeleteFunc(slices.Clone(lines), isRuleLine)
	var gap *token
	longest := 0
	for _, row := range rows {
		left, right, hasHalves := halvesOf(row)
		if !hasHalves || isInDigits(left) == isInDigits(right) && !slices.Equal(textsOf(left), textsOf(right)) {
			return nil
		}
		if longest = max(longest, len(skeletonOf(left))); gap == nil && right[0].kind == wordToken &&
			(len(rows) > 2 || has(left, relationToken)) {
			gap = &right[0]
		}
	}
	if gap == nil || longest < 2 || isInDigits(slices.Concat(rows...)) {
		return nil
	}
	return gap.errorf("this looks like a puzzle and its solution side by side; leave the solution out, or write each word without spaces")
}

// halvesOf cuts a row between two words, into parts of the same skeleton.
func halvesOf(row []token) (left, right []token, ok bool) {
	symbols := strings.Count(skeletonOf(row), "w")
	for i, t := range row {
		if t.kind == wordToken {
			symbols -= 2 * t.length()
		}
		if symbols <= 0 {
			return row[:i+1], row[i+1:], symbols == 0 && t.kind == wordToken && skeletonOf(row[:i+1]) == skeletonOf(row[i+1:])
		}
	}
	return nil, nil, false
}

// skeletonOf spells each symbol of a word as w, and leaves out the signs at either end.
func skeletonOf(tokens []token) string {
	texts := textsOf(tokens)
	for i, t := range tokens {
		if t.kind == wordToken {
			texts[i] = strings.Repeat("w", t.length())
		}
	}
	return strings.TrimFunc(strings.Join(texts, ""), func(r rune) bool { return r != 'w' })
}

func isInDigits(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == wordToken && !t.isNumber() })
}
