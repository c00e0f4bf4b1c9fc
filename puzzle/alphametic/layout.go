package alphametic

import (
	"slices"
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

// arrange sets options.Long if the text is long multiplication or division.
func arrange(lines [][]token, options *Options) (tokens []token, err error) {
	if all := slices.Concat(lines...); hasText(all, "[") && has(all, relationToken) && (hasText(all, `"`) || hasText(all, "'")) {
		return statementForm(all)
	}
	lines = dropDecoration(lines)
	all := slices.Concat(lines...)
	isArithmetic := has(all, operatorToken, relationToken, openToken, closeToken, ruleToken)
	if isSpaced(lines) && (isArithmetic || len(lines) > 2) {
		if lines, err = closeUpRows(lines, options.LetterX); err != nil {
			return nil, err
		}
	} else if isArithmetic && !options.LetterX {
		lines = readTimes(lines)
	}
	if !isArithmetic {
		return wordsAlone(lines)
	}
	working, conditions := cutConditions(lines)
	switch tokens, err = longForm(working); {
	case err != nil:
		return nil, err
	case tokens != nil:
		options.Long = true
		lines = append([][]token{tokens}, conditions...)
	case has(all, ruleToken):
		lines, err = columnForm(lines)
	case isColumnsWithoutRule(working):
		lines, err = columnForm(slices.Concat(withRule(working), conditions))
	}
	if err != nil {
		return nil, err
	}
	return separateAtCommas(joinLines(lines))
}

// dropDecoration removes quotes, commas that end a line, and the numbers of a list.
func dropDecoration(lines [][]token) [][]token {
	depth := 0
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
		if depth == 0 && isNumbered(line) {
			line = line[2:]
		}
		for _, t := range line {
			depth += strings.Count(t.text, "(") - strings.Count(t.text, ")")
		}
		lines[i] = line
	}
	return slices.DeleteFunc(lines, func(line []token) bool { return len(line) == 0 })
}

// isNumbered holds for "1." or "1)" before a whole equation, but not for 1.5.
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
		return has(line[1:], relationToken) && line[len(line)-1].kind != relationToken || has(line, functionToken) || line[0].kind == separatorToken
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
		if i > 0 && i+1 < len(tokens) && tokens[i-1].isNumber() && tokens[i+1].isNumber() && len(tokens[i+1].text) == 3 && t.touches(tokens[i+1]) {
			return nil, t.errorf("write a number without commas; between conditions, put a space after the comma")
		}
		tokens[i].kind, tokens[i].isReread = separatorToken, true
	}
	return tokens, nil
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

func startsTerm(t token) bool { return t.kind == wordToken || t.kind == openToken }
func endsTerm(t token) bool   { return t.kind == wordToken || t.kind == closeToken }

func startsCondition(line []token) bool {
	continues := has(line[:1], operatorToken, relationToken) && line[0].text != "-"
	return has(line, relationToken, functionToken) && !continues
}
