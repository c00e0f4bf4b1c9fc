package alphametic

import (
	"slices"
	"strings"
	"unicode"
)

// People write x for times. This file tells it from the letter.

func isX(r rune) bool { return r == 'x' || r == 'х' } // Latin and Cyrillic

func (t token) isLoneX() bool { return t.text == "x" || t.text == "х" }

func (t token) isLoneCapitalX() bool { return t.text == "X" || t.text == "Х" }

func (t token) asTimes() token { return t.beside(operatorToken, "*") }

// xIsTheOnlyLowerCase reports whether no word has another lower-case letter.
func xIsTheOnlyLowerCase(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool {
		return t.kind == wordToken && strings.ContainsFunc(t.text, func(r rune) bool { return unicode.IsLower(r) && !isX(r) })
	})
}

// readTimes turns x into an operator where it stands alone between two terms. If
// it is the only lower-case letter and always lies between two, it does so everywhere.
func readTimes(lines [][]token) [][]token {
	all := slices.Concat(lines...)
	if !slices.ContainsFunc(all, func(t token) bool { return t.kind == wordToken && strings.ContainsFunc(t.text, isX) }) {
		return lines
	}
	if xIsTheOnlyLowerCase(all) {
		var cut []token
		for _, t := range all {
			cut = append(cut, cutAtX(t)...)
		}
		loneXToTimes(cut, !has(all, operatorToken, relationToken))
		if !slices.ContainsFunc(cut, token.isLoneX) {
			return byLine(cut)
		}
	}
	loneXToTimes(all, false)
	return byLine(all)
}

// loneXToTimes turns each x between two terms into an operator. An x that is attached to a word
// counts across a line end only if isOnlySign is set, since otherwise the lines may be complete as
// they are.
func loneXToTimes(tokens []token, isOnlySign bool) {
	for i := 1; i+1 < len(tokens); i++ {
		before, x, after := tokens[i-1], tokens[i], tokens[i+1]
		if !x.isLoneX() || !endsTerm(before) {
			continue
		}
		isAttached := x.isReread && (before.line != x.line || after.line != x.line)
		endsColumn := after.kind == ruleToken && before.line == x.line && (!x.isReread || isOnlySign)
		if endsColumn || startsTerm(after) && (!isAttached || isOnlySign) {
			tokens[i] = x.asTimes()
		}
	}
}

// capitalsToTimes turns each X that stands alone between two terms, or ends a row above a
// rule, into an operator. It reports whether there is any.
func capitalsToTimes(lines [][]token) (found bool) {
	all := slices.Concat(lines...)
	at := 0
	for _, line := range lines {
		for i, t := range line {
			if t.isLoneCapitalX() && !endsSpacedWord(line, i) && at > 0 && at+1 < len(all) &&
				endsTerm(all[at-1]) && (startsTerm(all[at+1]) || all[at+1].kind == ruleToken) {
				line[i], all[at], found = t.asTimes(), t.asTimes(), true
			}
			at++
		}
	}
	return found
}

// endsSpacedWord recognises the X of S I X, which is spaced like the letters before it.
func endsSpacedWord(line []token, at int) bool {
	return at > 1 && at == len(line)-1 && has(line[at-2:at-1], wordToken) &&
		line[at].cell-line[at-1].cell == line[at-1].cell-line[at-2].cell
}

func cutAtX(word token) (parts []token) {
	if word.kind != wordToken || word.isLoneX() || !strings.ContainsFunc(word.text, isX) {
		return []token{word}
	}
	symbols, cells := symbolsOf(word.text), word.cells
	for start, end := 0, 1; start < len(symbols); start, end = end, end+1 {
		for end < len(symbols) && !isX(firstRune(symbols[start])) && !isX(firstRune(symbols[end])) {
			end++
		}
		part := word.beside(wordToken, strings.Join(symbols[start:end], ""))
		part.column, part.cell, part.cells = word.column+start, cells[start], cells[start:end]
		part.quoted = strings.Join(symbolsOf(word.quoted)[start:end], "")
		parts = append(parts, part)
	}
	return parts
}

func byLine(tokens []token) (lines [][]token) {
	for i, t := range tokens {
		if i == 0 || t.line != tokens[i-1].line {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], t)
	}
	return lines
}
