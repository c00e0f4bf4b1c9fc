package alphametic

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

func isRuleLine(line []token) bool { return line[0].kind == ruleToken }

// bareWord returns the one word of a row, which may have the given signs around it.
func bareWord(row []token, signs string) (word token, ok bool) {
	words := 0
	for _, t := range row {
		if t.kind == wordToken {
			word, words = t, words+1
		} else if t.kind == ruleToken || !strings.Contains(signs+",", t.text) {
			return word, false
		}
	}
	return word, words == 1
}

func (r *reader) ruledColumns(lines [][]token) ([][]token, error) {
	if !slices.ContainsFunc(lines, isRuleLine) {
		return nil, nil
	}
	return r.columnForm(lines)
}

func (r *reader) columnsWithoutRule(lines [][]token) ([][]token, error) {
	working, conditions := cutConditions(lines)
	if !isColumnsWithoutRule(working) {
		return nil, nil
	}
	return r.columnForm(slices.Concat(withRule(working), conditions))
}

// isColumnsWithoutRule recognises rows of single words that are no equation as they stand, because
// a sign is missing between two of them.
func isColumnsWithoutRule(rows [][]token) bool {
	lacksSign := false
	for i, row := range rows {
		signs := "+-*/"
		if i >= len(rows)-2 {
			signs += "="
		}
		if _, ok := bareWord(row, signs); !ok {
			return false
		}
		lacksSign = lacksSign || i > 0 && endsTerm(rows[i-1][len(rows[i-1])-1]) && startsTerm(row[0])
	}
	return lacksSign && len(rows) > 2 && rows[len(rows)-1][0].kind != operatorToken
}

func withRule(rows [][]token) [][]token {
	last := len(rows) - 1
	above := slices.DeleteFunc(rows[last-1], func(t token) bool { return t.text == "=" })
	return slices.Concat(rows[:last-1], [][]token{above, {rows[last][0].beside(ruleToken, "=")}, rows[last]})
}

// columnForm reads the first rule as an equals sign.
func (r *reader) columnForm(lines [][]token) ([][]token, error) {
	at := slices.IndexFunc(lines, isRuleLine)
	rule, above, below := lines[at][0], lines[:at], lines[at+1:]
	for i := range lines[:min(at+2, len(lines))] { // This drops a spreadsheet's empty cells.
		if _, ok := bareWord(lines[i], "+-*/="); ok {
			lines[i] = slices.DeleteFunc(lines[i], func(t token) bool { return t.text == "," })
		}
	}
	if len(below) > 0 && len(below[0]) > 1 && below[0][0].text == "=" {
		below[0] = below[0][1:]
	}
	if rest := slices.Concat(below...); at == 1 && len(above[0]) == 1 &&
		(has(rest, relationToken) || len(below) > 2 && has(rest, ruleToken)) {
		return nil, above[0][0].errorf("%v looks like an underlined title; start this line and the next with #", above[0][0])
	}
	if at == 0 || len(below) == 0 || has(slices.Concat(above...), relationToken) ||
		has(below[0][:min(2, len(below[0]))], operatorToken, relationToken, ruleToken) {
		if rule.typed == "" {
			return nil, rule.errorf("in a column layout, write the terms first and then the result, as one word in the last row")
		}
		return nil, rule.errorf("the line %v must come between the terms and the result, which must be one word", rule)
	}
	terms, err := r.signTerms(above, below[0][0])
	if len(below) > 1 && isRuleLine(below[1]) { // The result is underlined.
		below = slices.Delete(below, 1, 2)
	}
	return slices.Concat([][]token{terms, {rule.beside(relationToken, "=")}}, below), err
}

// signTerms joins the rows above the rule, and supplies the signs that people leave out.
func (r *reader) signTerms(rows [][]token, result token) (terms []token, err error) {
	isSigned := has(slices.Concat(rows...), operatorToken)
	if len(rows[0]) > 1 && rows[0][0].text == "+" {
		rows[0] = rows[0][1:]
	}
	signs := slices.DeleteFunc(slices.Concat(rows...), func(t token) bool { return t.kind != operatorToken })
	sign := cmp.Or(strings.Join(slices.Compact(textsOf(signs)), ""), "+")
	if last := rows[len(rows)-1]; len(rows) > 1 && len(last) > 1 && last[len(last)-1].text == sign {
		// A star that touches a word may be a missing digit.
		if star := last[len(last)-1]; !star.isStar() || !last[len(last)-2].touches(star) {
			rows[len(rows)-1] = last[:len(last)-1]
		}
	}
	for i, row := range rows {
		if i > 0 && endsTerm(terms[len(terms)-1]) && startsTerm(row[0]) {
			switch {
			case strings.HasPrefix(sign, "*") && i > 1 && len(rows) > 3:
				return nil, row[0].errorf("a long multiplication needs a line of dashes under its factors and another above its total; "+
					"in any other product, %v needs a sign", row[0])
			case sign != "+" && (len(rows) > 2 || len(signs) > 1 || len(terms) > 1):
				return nil, row[0].errorf("%v needs a sign: only + can be left out", row[0])
			case i == 1 && sign == "+" && looksLikeTitle(terms, slices.Concat(rows[1:]...), result):
				return nil, terms[0].errorf("%v may be a title, which must start with #; "+
					"if it is an addend, put + before the next row", terms[0])
			case len(rows) == 2 && !isSigned:
				return append(terms, r.signBefore(row)...), nil
			}
			terms = append(terms, row[0].beside(operatorToken, sign))
		}
		terms = append(terms, row...)
	}
	return terms, nil
}

func looksLikeTitle(first, others []token, result token) bool {
	hasLowerCase := func(tokens ...token) bool {
		return strings.ContainsFunc(strings.Join(textsOf(tokens), ""), unicode.IsLower)
	}
	return first[0].length() > result.length() || hasLowerCase(first...) && !hasLowerCase(append(others, result)...)
}

func textsOf(tokens []token) []string {
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return texts
}
