package alphametic

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// signs lists longer spellings before their prefixes.
var signs = [...]struct {
	spellings []string
	kind      tokenKind
	text      string
}{
	{[]string{"+", "➕"}, operatorToken, "+"},
	{[]string{"-", "−", "–", "➖"}, operatorToken, "-"},
	{[]string{"^", "**"}, operatorToken, "^"},
	{[]string{"*", "×", "·", "⋅", "∙", "•", "∗", "⨯", "✖", "✕"}, operatorToken, "*"},
	{[]string{"/", "÷", ":", "➗"}, operatorToken, "/"},
	{[]string{"%"}, operatorToken, "%"},
	{[]string{"==", "=", "🟰"}, relationToken, "="},
	{[]string{"!=", "≠"}, relationToken, "!="},
	{[]string{"<=", "≤"}, relationToken, "<="},
	{[]string{">=", "≥"}, relationToken, ">="},
	{[]string{"<"}, relationToken, "<"},
	{[]string{">"}, relationToken, ">"},
	{[]string{"√"}, rootToken, "√"},
	{[]string{"("}, openToken, "("},
	{[]string{")", "⟌"}, closeToken, ")"},
	{[]string{";", "&&"}, separatorToken, ";"},
	{[]string{"[", "{"}, listToken, "["},
	{[]string{"]", "}"}, listToken, "]"},
	{[]string{",", "、"}, listToken, ","},
	{[]string{".", "。"}, listToken, "."},
	{[]string{`"`, "“", "”", "„"}, listToken, `"`},
	{[]string{"'", "‘", "’"}, listToken, "'"},
}

func isSign(r rune) bool {
	for _, sign := range signs {
		if slices.Contains(sign.spellings, string(r)) {
			return true
		}
	}
	return false
}

// isStroke reports whether r is a box-drawing character or looks like one.
func isStroke(r rune) bool {
	return r >= '─' && r <= '╿' || strings.ContainsRune("‾¯⎯▁▔", r)
}

func isBar(r rune) bool { return strings.ContainsRune(`|\‖∣`, r) }

func lexAll(lines []scan.Line, blanks blankSet) (lexed [][]token, err error) {
	lexed = make([][]token, len(lines))
	count := 0
	for i, line := range lines {
		lexed[i], err = lex(line, blanks, &count)
		if err != nil {
			return nil, err
		}
	}
	return lexed, nil
}

// lex splits a line into tokens. It adds their number to count, and fails if that passes the limit.
func lex(line scan.Line, blanks blankSet, count *int) ([]token, error) {
	typed := dropSelectors(norm.NFC.String(line.Text), blanks)
	rest, unread, cells := strings.Map(blanks.plain, typed), []rune(typed), cellsOf(typed)
	if rule := strings.Trim(strings.TrimSpace(rest), `,"`); isRule(rule) {
		return []token{{kind: ruleToken, text: "=", typed: rule, quoted: strings.TrimSpace(typed), line: line.Number, column: 1}}, nil
	}
	var tokens []token
	for column := 1; rest != ""; {
		next := token{source: typed, line: line.Number, column: column, cell: cells[column-1]}
		taken := leading(rest, unicode.IsSpace)
		if taken == "" {
			taken = next.read(rest)
			if taken == "" {
				return nil, next.badCharacter(unread[0])
			}
			next.typed, next.quoted = taken, string(unread[:utf8.RuneCountInString(taken)])
			if next.kind == exponentToken {
				tokens, next.kind = append(tokens, next.beside(operatorToken, "^")), wordToken
			}
			if next.kind == wordToken {
				next.cells = slices.Clip(cells[column-1:][:next.length()])
			}
			*count++
			if *count > maxTokens {
				return nil, next.errorf("the puzzle has more than the limit of %d signs, words and spaced letters", maxTokens)
			}
			tokens = append(tokens, next)
		}
		column += len(symbolsOf(taken))
		rest, unread = rest[len(taken):], unread[utf8.RuneCountInString(taken):]
	}
	return tokens, nil
}

// dropSelectors removes the mark that asks for the emoji form of a sign.
func dropSelectors(line string, blanks blankSet) string {
	var before rune
	return strings.Map(func(r rune) rune {
		if r == '\ufe0f' && (isSign(before) || blanks.plain(before) == Wildcard) {
			return -1
		}
		before = r
		return r
	}, line)
}

// plain spells each blank alike, and narrows full-width signs and digits. Full-width letters stay letters of their own.
func (blanks blankSet) plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case strings.ContainsRune(string(blanks), r):
		return Wildcard
	case !isLetter(r) && !isPictogram(r) && width.LookupRune(r).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(r).Narrow()
	}
	return r
}

// cellsOf returns where each character stands on a screen.
func cellsOf(line string) []int {
	const tabStop = 8
	cells, cell := make([]int, 0, len(line)), 0
	for _, symbol := range symbolsOf(line) {
		cells, cell = append(cells, cell), cell+text.Width(symbol)
		if symbol == "\t" {
			cell += -cell & (tabStop - 1)
		}
	}
	return cells
}

// read fills in the token at the start of s and returns its spelling, or "".
func (t *token) read(s string) string {
	if typed, name := readFunction(s); typed != "" {
		t.kind, t.text = functionToken, name
		if name == "sqrt" {
			t.kind = rootToken
		}
		return typed
	}
	if word := leadingWord(s); word != "" {
		t.kind, t.text = wordToken, word
		return word
	}
	if raised := leading(s, func(r rune) bool { return strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹", r) }); raised != "" {
		t.kind, t.text = exponentToken, norm.NFKC.String(raised)
		return raised
	}
	if r := firstRune(s); isBar(r) || isStroke(r) || strings.HasPrefix(s, "__") {
		t.kind, t.text = barToken, leading(s, func(r rune) bool { return isBar(r) || isStroke(r) || r == '_' })
		return t.text
	}
	for _, sign := range signs {
		for _, spelling := range sign.spellings {
			if strings.HasPrefix(s, spelling) {
				t.kind, t.text, t.isReread = sign.kind, sign.text, s[0] == ':'
				return spelling
			}
		}
	}
	return ""
}

func (t token) badCharacter(r rune) error {
	if isInvisible(r) {
		return t.errorf("invisible character %U; delete it", r)
	}
	if r == '!' || r == '！' {
		return t.errorf(`unexpected "%c": factorials are not supported, and "differs" is written A != B`, r)
	}
	if r == '_' || r == '…' {
		return t.errorf("unexpected character %q; write ? for each missing digit", r)
	}
	return t.errorf("unexpected character %q", r)
}

func leading(s string, belongs func(rune) bool) string {
	return s[:len(s)-len(strings.TrimLeftFunc(s, belongs))]
}

func isRule(s string) bool {
	isDash := func(r rune) bool { return isStroke(r) || strings.ContainsRune("-−–—―_=‖ \t", r) }
	return leading(s, isDash) == s && s != "==" && (utf8.RuneCountInString(s) >= 2 || isStroke(firstRune(s)))
}
