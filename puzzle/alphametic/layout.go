package alphametic

import "slices"

// This file turns each way of laying out a puzzle into one run of tokens in
// the language of equations.

func has(tokens []token, kinds ...tokenKind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(kinds, t.kind) })
}

func hasText(tokens []token, text string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.text == text })
}

// arrange also reports whether the text was bare words, which may hide a title.
func arrange(lines [][]token) (tokens []token, bareWords bool, err error) {
	if all := slices.Concat(lines...); hasText(all, "[") && has(all, relationToken) && (hasText(all, `"`) || hasText(all, "'")) {
		tokens, err = statementForm(all)
		return tokens, false, err
	}
	for i, line := range lines {
		lines[i] = dropSpreadsheetMarks(line)
	}
	lines = slices.DeleteFunc(lines, func(line []token) bool { return len(line) == 0 })
	switch all := slices.Concat(lines...); {
	case has(all, ruleToken):
		tokens, err = columnForm(lines)
		return tokens, false, err
	case has(all, operatorToken, relationToken, openToken, closeToken):
		return joinLines(lines), false, nil
	}
	tokens, err = wordsAlone(lines)
	return tokens, true, err
}

// dropSpreadsheetMarks removes double quotes, and commas that end the line.
func dropSpreadsheetMarks(line []token) []token {
	line = slices.DeleteFunc(line, func(t token) bool { return t.text == `"` })
	for len(line) > 0 && line[len(line)-1].text == "," {
		line = line[:len(line)-1]
	}
	return line
}

// sumOf makes the last word the sum of the others.
func sumOf(words []token) []token {
	var tokens []token
	for i, word := range words {
		if i == len(words)-1 {
			tokens = append(tokens, token{relationToken, "=", word.line, word.column})
		} else if i > 0 {
			tokens = append(tokens, token{operatorToken, "+", word.line, word.column})
		}
		tokens = append(tokens, word)
	}
	return tokens
}

// statementForm reads `name[] = {"SEND", "MORE"}, name = "MONEY"`.
func statementForm(tokens []token) ([]token, error) {
	in := newCursor(tokens)
	var words []token
	name := func() bool {
		if !in.takeKind(wordToken) {
			return false
		}
		for in.take("[") {
			if !in.take("]") {
				return false
			}
		}
		return in.take("=")
	}
	quote := func() bool { return in.take(`"`) || in.take("'") }
	word := func() bool {
		if !quote() {
			return false
		}
		words = append(words, in.peek())
		return in.takeKind(wordToken) && quote()
	}
	ok := name() && in.take("[") && word()
	for ok && in.take(",") {
		ok = word()
	}
	if ok = ok && in.take("]"); ok {
		_ = in.take(",") || in.take(";")
		ok = name() && word()
		in.take(";")
	}
	if !ok || in.peek().kind != endToken {
		return nil, in.peek().errorf(`unexpected %v%s; a word list reads: words = ["SEND", "MORE"], result = "MONEY"`,
			in.peek(), in.afterLineEnd())
	}
	return sumOf(words), nil
}

// columnForm reads the first rule as an equals sign.
func columnForm(lines [][]token) ([]token, error) {
	at := slices.IndexFunc(lines, func(line []token) bool { return line[0].kind == ruleToken })
	rule, below := lines[at][0], lines[at+1:]
	if at == 0 || len(below) == 0 || has(slices.Concat(lines[:at]...), relationToken) || has(below[0][:min(2, len(below[0]))], operatorToken, relationToken, ruleToken) {
		return nil, rule.errorf("a line of dashes belongs between the terms and the one word of their result")
	}
	lines[at][0].kind = relationToken
	if len(below) > 1 && below[1][0].kind == ruleToken { // the result is underlined
		lines = slices.Delete(lines, at+2, at+3)
	}
	return joinLines(lines), nil
}

func wordsAlone(lines [][]token) ([]token, error) {
	var words []token
	for _, line := range lines {
		before := len(words)
		for _, t := range line {
			switch {
			case t.text == "," || t.kind == separatorToken:
			case t.kind != wordToken:
				return nil, t.errorf("unexpected %v", t)
			case len(lines) > 1 && len(words) > before:
				return nil, t.errorf("words alone go all on one line or one a line; a title must start with #")
			default:
				words = append(words, t)
			}
		}
	}
	if len(words) == 1 {
		return nil, words[0].errorf("%v alone is no puzzle: expected an equation such as SEND+MORE=MONEY", words[0])
	}
	return sumOf(words), nil
}

// joinLines puts a separator at each line end that has a whole condition on
// both sides.
func joinLines(lines [][]token) []token {
	var tokens []token
	depth, related := 0, false
	for _, line := range lines {
		if related && depth == 0 && isWhole(tokens[len(tokens)-1]) && startsCondition(line) {
			tokens = append(tokens, token{separatorToken, "\n", line[0].line, line[0].column})
			related = false
		}
		for _, t := range line {
			switch t.kind {
			case openToken:
				depth++
			case closeToken:
				depth--
			case relationToken, separatorToken:
				related = t.kind == relationToken
			}
		}
		tokens = append(tokens, line...)
	}
	return tokens
}

func isWhole(last token) bool { return last.kind == wordToken || last.kind == closeToken }

func startsCondition(line []token) bool {
	continues := has(line[:1], operatorToken, relationToken) && line[0].text != "-"
	return has(line, relationToken) && !continues
}
