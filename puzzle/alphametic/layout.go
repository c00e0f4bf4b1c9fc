package alphametic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// This file turns each way of laying out a puzzle into one run of tokens in
// the language of equations.

func has(tokens []token, kinds ...tokenKind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(kinds, t.kind) })
}

func hasText(tokens []token, text string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.text == text })
}

// A layout reads one form of puzzle into lines of conditions. It returns nil for any other form.
type layout struct {
	read   func(lines [][]token) ([][]token, error)
	isLong bool
}

// layouts lists the layouts in the order in which they are tried. Text that is in none of them
// already consists of conditions.
func (r *reader) layouts() []layout {
	return []layout{
		{read: divisionUnderItsEquation, isLong: true},
		{read: prose},
		{read: decimalPoints},
		{read: beforeConditions(r.longForm), isLong: true},
		{read: barsElsewhere},
		{read: r.ruledColumns},
		{read: r.columnsWithoutRule},
	}
}

// arrange finds the layout of the lines and rewrites them as equations. It sets r.Long for a long
// multiplication or division.
func (r *reader) arrange(lines [][]token) (tokens []token, err error) {
	if len(lines) == 1 {
		lines[0] = r.dropListDash(lines[0])
	}
	lines = dropLabel(lines)
	if all := slices.Concat(lines...); isStatement(all) {
		return statementForm(all)
	}
	lines = r.dropDecoration(lines)
	if isGrid(lines) {
		r.isLaidOut = true
		return gridForm(lines)
	}
	if err := cmp.Or(refuseSideBySide(lines), refuseCarries(lines)); err != nil {
		return nil, err
	}
	isArithmetic := has(slices.Concat(lines...), operatorToken, relationToken, rootToken, openToken, closeToken, ruleToken, barToken)
	if isSpaced(lines) && (isArithmetic || len(lines) > 2) || isArithmetic && isUnevenlySpaced(lines) {
		lines, err = closeUpRows(lines, r.LetterX)
		if err != nil {
			return nil, err
		}
	} else if isArithmetic && !r.LetterX {
		lines = readTimes(lines)
	}
	if !isArithmetic {
		if _, err := decimalPoints(lines); err != nil {
			return nil, err
		}
		return r.wordsAlone(lines)
	}
	for _, l := range r.layouts() {
		conditions, err := l.read(lines)
		if err != nil {
			return nil, err
		}
		if conditions != nil {
			lines, r.Long, r.isLaidOut = conditions, r.Long || l.isLong, true
			break
		}
	}
	return separateAtCommas(joinLines(lines))
}

// beforeConditions extends the reader of a layout so that further conditions may follow the layout.
func beforeConditions(read func([][]token) ([]token, error)) func([][]token) ([][]token, error) {
	return func(lines [][]token) ([][]token, error) {
		working, conditions := cutConditions(lines)
		tokens, err := read(working)
		if tokens == nil {
			return nil, err
		}
		return append([][]token{tokens}, conditions...), err
	}
}

func decimalError(at token) error {
	return at.errorf("a decimal point is not supported: give all numbers of a sum the same number of decimal places, " +
		"and leave the points out, as in AB+BA=CC; for times, write ×")
}

// decimalPoints refuses numbers with a decimal point. A full stop that numbers or ends a line has
// already been removed.
func decimalPoints(lines [][]token) ([][]token, error) {
	for _, line := range lines {
		for i, t := range line[:len(line)-1] {
			if t.text == "." && line[i+1].kind == wordToken && (t.touches(line[i+1]) || !has(line[:i], relationToken)) {
				return nil, decimalError(t)
			}
		}
	}
	return nil, nil
}

// dropDecoration removes quotes, commas or a full stop that end a line, and the numbers of a list.
func (r *reader) dropDecoration(lines [][]token) [][]token {
	depth, isList := 0, len(lines) > 1 && isList(lines)
	for i, line := range lines {
		line = slices.DeleteFunc(line, func(t token) bool { return t.text == `"` })
		for at := 0; at+2 < len(line); at++ {
			if line[at].text == "'" && line[at+1].isNumber() && line[at+2].text == "'" {
				line = slices.Replace(line, at, at+3, line[at+1])
			}
		}
		for len(line) > 0 && line[len(line)-1].text == "," {
			line = line[:len(line)-1]
		}
		if n := len(line); n > 1 && line[n-1].text == "." && endsTerm(line[n-2]) {
			line = line[:n-1]
		}
		switch {
		case depth > 0 || !isNumbered(line):
		case isList:
			line = line[2:]
		default:
			line = r.dropListMark(line)
		}
		for _, t := range line {
			depth += strings.Count(t.text, "(") - strings.Count(t.text, ")")
		}
		lines[i] = line
	}
	return slices.DeleteFunc(lines, func(line []token) bool { return len(line) == 0 })
}

// isList reports whether the lines are numbered consecutively, so that the numbers cannot be
// factors.
func isList(lines [][]token) bool {
	first, _ := strconv.Atoi(lines[0][0].text)
	for i, line := range lines {
		if !isNumbered(line) || line[0].text != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// isNumbered reports whether "1." or "1)" stands before a whole equation. It is false for 1.5.
func isNumbered(line []token) bool {
	if len(line) < 3 || !line[0].isNumber() || !has(line, relationToken, functionToken) {
		return false
	}
	isDecimal := line[1].touches(line[2]) && isDigit(rune(line[2].text[0]))
	return line[1].text == ")" || line[1].text == "." && !isDecimal
}

// cutConditions splits off the whole conditions that follow a layout.
func cutConditions(lines [][]token) (working, conditions [][]token) {
	at := slices.IndexFunc(lines, func(line []token) bool {
		return has(line[1:], relationToken) && line[len(line)-1].kind != relationToken ||
			has(line, functionToken) || line[0].kind == separatorToken
	})
	if at < 0 {
		return lines, nil
	}
	return lines[:at:at], lines[at:]
}

func separateAtCommas(tokens []token) ([]token, error) {
	for i, t := range tokens {
		if t.text != "," {
			continue
		}
		if mayMarkThousands(tokens, i) && tokens[i-1].isNumber() && tokens[i+1].isNumber() {
			return nil, t.errorf(thousandsComma)
		}
		if err := squeezedComma(tokens, i); err != nil {
			return nil, err
		}
		tokens[i].kind, tokens[i].isReread = separatorToken, true
	}
	return tokens, nil
}

const thousandsComma = "a thousands comma is not supported: write each number without commas, and put no other text beside the puzzle; " +
	"if the comma separates two conditions, put a space after it"

// mayMarkThousands reports whether a comma could separate thousands, as in 1,NN4.
func mayMarkThousands(tokens []token, at int) bool {
	if at == 0 || at+1 == len(tokens) || tokens[at].text != "," {
		return false
	}
	before, after := tokens[at-1], tokens[at+1]
	return before.kind == wordToken && before.length() <= 3 && tokens[at].touches(after) && after.kind == wordToken && after.length() == 3
}

// squeezedComma refuses a comma that stands between two words without a space and cuts off
// something that is no condition. That is a decimal comma, or a further cell of a spreadsheet's
// row.
func squeezedComma(tokens []token, at int) error {
	if at == 0 || at+1 == len(tokens) || !has(tokens[at-1:at], wordToken) || !has(tokens[at+1:at+2], wordToken) ||
		!tokens[at].touches(tokens[at+1]) {
		return nil
	}
	isBreak := func(t token) bool { return t.kind == separatorToken || t.text == "," }
	from, to := at, at+1
	for from > 0 && !isBreak(tokens[from-1]) {
		from--
	}
	for to < len(tokens) && !isBreak(tokens[to]) {
		to++
	}
	before, after := tokens[from:at], tokens[at+1:to]
	isCondition := func(part []token) bool { return has(part, relationToken, functionToken) }
	isInNumber := tokens[at-1].isNumber() && tokens[at+1].isNumber()
	isCell := func(part []token) bool {
		return len(part) == 1 && !isInNumber && (part[0].isNumber() || part[0].length() > 2)
	}
	switch {
	case isCondition(before) && isCondition(after):
		return nil
	case mayMarkThousands(tokens, at) && has(tokens, relationToken):
		return tokens[at].errorf(thousandsComma)
	case isCell(before) && (isCondition(after) || isCell(after)) || isCondition(before) && isCell(after):
		return tokens[at].errorf("%s", spreadsheetRow)
	}
	return decimalError(tokens[at])
}

// sumOf makes the last word the sum of the others.
func sumOf(words []token) []token {
	var tokens []token
	for i, word := range words {
		if i == len(words)-1 {
			tokens = append(tokens, word.beside(relationToken, "="))
		} else if i > 0 {
			tokens = append(tokens, word.beside(operatorToken, "+"))
		}
		tokens = append(tokens, word)
	}
	return tokens
}

// joinLines puts a separator at each line end that has a whole condition on
// both sides.
func joinLines(lines [][]token) []token {
	var tokens []token
	depth, related := 0, false
	for _, line := range lines {
		if related && depth == 0 && endsTerm(tokens[len(tokens)-1]) && startsCondition(line) {
			tokens = append(tokens, line[0].beside(separatorToken, "\n"))
			related = false
		}
		for _, t := range line {
			switch t.kind {
			case openToken:
				depth++
			case closeToken:
				depth--
			case relationToken, functionToken:
				related = true
			case separatorToken, listToken:
				related = false
			}
		}
		tokens = append(tokens, line...)
	}
	return tokens
}

func startsTerm(t token) bool {
	return t.kind == wordToken || t.kind == openToken || t.kind == rootToken
}
func endsTerm(t token) bool { return t.kind == wordToken || t.kind == closeToken }

func startsCondition(line []token) bool {
	continues := has(line[:1], operatorToken, relationToken) && line[0].text != "-"
	return has(line, relationToken, functionToken) && !continues
}
