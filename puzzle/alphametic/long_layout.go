package alphametic

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file turns long multiplication and division, as laid out on paper, into
// their one-line forms. There a row that the school method skips is written 0.

// longForm reads a long multiplication or division, and returns nil for any other layout.
func (r *reader) longForm(lines [][]token) ([]token, error) {
	if !slices.ContainsFunc(lines, isRuleLine) {
		return nil, nil
	}
	rows := slices.DeleteFunc(slices.Clone(lines), isRuleLine)
	for at, row := range rows[:min(2, len(rows))] {
		if shape := strings.ReplaceAll(shapeOf(row), "|", ")"); shape == "w)w" && at == 1 && shapeOf(rows[0]) == "w" {
			return longDivision(row[0], row[2], rows[0][0], rows[2:])
		} else if shape == "w)w(w" && at == 0 {
			return longDivision(row[0], row[2], row[4], rows[1:])
		}
	}
	rule := slices.IndexFunc(lines, isRuleLine)
	factors, below := slices.Concat(lines[:rule]...), rows[rule:]
	if shape := shapeOf(factors); shape != "w*w" && shape != "ww*" || len(below) < 2 {
		return nil, nil
	}
	if total := below[len(below)-1]; total[0].kind == operatorToken { // The result continues on this row.
		return nil, nil
	}
	words, err := wordsOfRows(below, "+=")
	if err != nil || below[len(below)-2][len(below[len(below)-2])-1].kind == operatorToken && !isRuleLine(lines[len(lines)-2]) {
		return nil, nil //nolint:nilerr // it may still be ordinary columns
	}
	factors = slices.DeleteFunc(factors, func(t token) bool { return t.kind != wordToken })
	return r.longMultiplication(factors[0], factors[1], words[:len(words)-1], words[len(words)-1])
}

const divisionForms = "write the quotient above DIVISOR ) DIVIDEND, or DIVIDEND : DIVISOR = QUOTIENT, " +
	"and below that, for each step, the product, a line of dashes and the remainder"

// divisionUnderItsEquation reads the German layout.
func divisionUnderItsEquation(lines [][]token) ([][]token, error) {
	first := lines[0]
	working, conditions := cutConditions(lines[1:])
	rows := slices.DeleteFunc(slices.Clone(working), isRuleLine)
	isWrapped, last := len(rows) == len(working), first[len(first)-1]
	for _, row := range rows {
		isWrapped, last = isWrapped && (len(row) > 1 || !endsTerm(last) || !startsTerm(row[0])), row[len(row)-1]
	}
	if !strings.HasPrefix(shapeOf(first), "w/w=w") || len(rows) == 0 || isWrapped || len(first) > 5 && first[5].kind != wordToken {
		return nil, nil
	}
	if len(first) > 5 || len(rows) == len(working) {
		return nil, first[0].errorf("this long division cannot be read: %s", divisionForms)
	}
	if rows[0][0].text != "-" && len(rows) > 1 && rows[1][0].text == "-" { // The start of the dividend is written again.
		return nil, rows[0][0].errorf("this long division must start with its first product: %s", divisionForms)
	}
	tokens, err := longDivision(first[2], first[0], first[4], rows)
	return append([][]token{tokens}, conditions...), err
}

// barsElsewhere refuses the French layout and its like.
func barsElsewhere(lines [][]token) ([][]token, error) {
	all := slices.Concat(lines...)
	if at := slices.IndexFunc(all, func(t token) bool { return t.kind == barToken }); at >= 0 {
		return nil, all[at].errorf("%v is read only as the bracket of a long division: %s", all[at], divisionForms)
	}
	return nil, nil
}

// shapeOf spells tokens with w for each word, and | for each bar.
func shapeOf(tokens []token) string {
	texts := textsOf(tokens)
	for i, t := range tokens {
		switch t.kind {
		case wordToken:
			texts[i] = "w"
		case barToken:
			texts[i] = "|"
		}
	}
	return strings.Join(texts, "")
}

func wordsOfRows(rows [][]token, signs string) (words []token, err error) {
	for _, row := range rows {
		word, ok := bareWord(row, signs)
		if !ok {
			return nil, row[0].errorf("expected one word in this row of the working")
		}
		words = append(words, word)
	}
	return words, nil
}

// shiftUnder returns how many symbols of the guide lie to the right of the row.
func shiftUnder(guide, row token) (shift int, aligned bool) {
	cells, rowCells := guide.cells, row.cells
	at := slices.Index(cells, rowCells[len(rowCells)-1])
	return len(cells) - 1 - at, at >= 0
}

// longDivision builds the one-line form from rows that alternate between a product and a remainder.
func longDivision(divisor, dividend, quotient token, lines [][]token) ([]token, error) {
	rows, err := wordsOfRows(lines, "-=")
	digits, products := quotient.length(), (len(rows)+1)/2
	switch {
	case err != nil:
		return nil, err
	case products == 0 || products > digits:
		return nil, quotient.errorf("the working subtracts %s, which does not fit the %d digits of the quotient %v",
			text.Count(products, "product"), digits, quotient)
	}
	tokens := []token{dividend, dividend.beside(operatorToken, "/"), divisor, quotient.beside(relationToken, "="), quotient}
	isUnindented := products > 1 && startTogether(rows)
	done := 0 // done counts the digits of the quotient that have a product.
	skipTo := func(place int, near token) {
		for ; done < place; done++ {
			tokens = append(tokens, near.beside(operatorToken, "-"), near.beside(wordToken, "0"))
		}
	}
	for i, row := range rows {
		if i%2 == 1 {
			if i == len(rows)-1 {
				skipTo(digits, row)
			}
			tokens = append(tokens, row.beside(relationToken, "="), row)
			continue
		}
		if shift, aligned := shiftUnder(dividend, row); products < digits {
			if place := digits - 1 - shift; !aligned || isUnindented || place < done || i == 0 && place > 0 {
				return nil, row.errorf("a digit of the quotient has no row, but the indentation does not say which; "+
					"line %v up under the dividend", row)
			}
			skipTo(digits-1-shift, row)
		}
		tokens, done = append(tokens, row.beside(operatorToken, "-"), row), done+1
	}
	skipTo(digits, rows[len(rows)-1])
	return tokens, nil
}

// startTogether reports whether all rows start in one column, so that their indentation says
// nothing.
func startTogether(rows []token) bool {
	return !slices.ContainsFunc(rows, func(row token) bool { return row.cell != rows[0].cell })
}
