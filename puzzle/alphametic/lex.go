package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/scan"
)

// signs lists longer spellings before their prefixes.
var signs = [...]struct {
	spellings []string
	kind      tokenKind
	text      string
}{
	{[]string{"+"}, operatorToken, "+"},
	{[]string{"-", "−", "–"}, operatorToken, "-"},
	{[]string{"^", "**"}, operatorToken, "^"},
	{[]string{"*", "×", "·", "⋅"}, operatorToken, "*"},
	{[]string{"/", "÷", ":"}, operatorToken, "/"},
	{[]string{"%"}, operatorToken, "%"},
	{[]string{"==", "="}, relationToken, "="},
	{[]string{"!=", "≠"}, relationToken, "!="},
	{[]string{"<=", "≤"}, relationToken, "<="},
	{[]string{">=", "≥"}, relationToken, ">="},
	{[]string{"<"}, relationToken, "<"},
	{[]string{">"}, relationToken, ">"},
	{[]string{"("}, openToken, "("},
	{[]string{")", "⟌"}, closeToken, ")"},
	{[]string{";", "&&"}, separatorToken, ";"},
	{[]string{"[", "{"}, listToken, "["},
	{[]string{"]", "}"}, listToken, "]"},
	{[]string{",", "、"}, listToken, ","},
	{[]string{"."}, listToken, "."},
	{[]string{`"`, "“", "”", "„"}, listToken, `"`},
	{[]string{"'", "‘", "’"}, listToken, "'"},
}

func lexAll(input string) ([][]token, error) {
	lines, err := scan.Lines(input)
	if err != nil {
		return nil, err
	}
	lexed := make([][]token, len(lines))
	for i, line := range lines {
		if lexed[i], err = lex(line); err != nil {
			return nil, err
		}
	}
	return lexed, nil
}

func lex(line scan.Line) ([]token, error) {
	typed := norm.NFC.String(line.Text)
	rest, cells := strings.Map(plain, typed), cellsOf(typed)
	if isRule(strings.Trim(strings.TrimSpace(rest), `,"`)) {
		return []token{{kind: ruleToken, text: "=", line: line.Number, column: 1}}, nil
	}
	var tokens []token
	for column := 1; rest != ""; {
		next := token{line: line.Number, column: column, cell: cells[column-1]}
		taken := leading(rest, unicode.IsSpace)
		if taken == "" {
			if taken = next.read(rest); taken == "" {
				return nil, next.badCharacter(rest)
			}
			if next.kind == wordToken {
				next.cells = slices.Clip(cells[column-1:][:next.length()])
			}
			tokens = append(tokens, next)
		}
		column += utf8.RuneCountInString(taken)
		rest = rest[len(taken):]
	}
	return tokens, nil
}

// plain narrows full-width signs and digits. Full-width letters stay letters of their own.
func plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case r == '□':
		return Wildcard
	case !isLetter(r) && width.LookupRune(r).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(r).Narrow()
	}
	return r
}

// cellsOf returns where each character stands on a screen.
func cellsOf(line string) []int {
	const tabStop = 8
	cells, cell := make([]int, 0, len(line)), 0
	for _, r := range line {
		if cells, cell = append(cells, cell), cell+text.Width(r); r == '\t' {
			cell += -cell & (tabStop - 1)
		}
	}
	return cells
}

// read fills in the token at the start of s and returns its spelling, or "".
func (t *token) read(s string) string {
	if typed, name := readFunction(s); typed != "" {
		t.kind, t.text = functionToken, name
		return typed
	}
	if word := leading(s, func(r rune) bool { return isLetter(r) || isDigit(r) || r == Wildcard }); word != "" {
		t.kind, t.text = wordToken, word
		return word
	}
	for _, sign := range signs {
		for _, spelling := range sign.spellings {
			if strings.HasPrefix(s, spelling) {
				t.kind, t.text, t.isStar, t.isReread = sign.kind, sign.text, s[0] == '*', s[0] == ':'
				return spelling
			}
		}
	}
	return ""
}

func (t token) badCharacter(s string) error {
	r := []rune(s)[0]
	if isInvisible(r) {
		return t.errorf("invisible character %U; delete it", r)
	}
	return t.errorf("unexpected character %q", r)
}

func leading(s string, belongs func(rune) bool) string {
	return s[:len(s)-len(strings.TrimLeftFunc(s, belongs))]
}

func isRule(s string) bool {
	return len([]rune(s)) >= 2 && s != "==" && strings.Trim(s, "-−–—―─━_= ") == ""
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool {
	if r < unicode.MaxASCII {
		return unicode.IsLetter(r)
	}
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !isInvisible(r)
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// lookAlikes warns of Cyrillic letters that pass for Latin ones in a puzzle
// that has both scripts, since each is a letter of its own.
func lookAlikes(letters []rune) []string {
	const latin, cyrillic = "ABCEHKMOPTXYIJS", "АВСЕНКМОРТХУІЈЅ"
	among := func(set string) []rune {
		return slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return !strings.ContainsRune(set, text.Fold(r)) })
	}
	a, b := among(latin), among(cyrillic)
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	return []string{fmt.Sprintf(
		"the puzzle mixes look-alike Latin (%s) and Cyrillic (%s) letters, which count as different", string(a), string(b))}
}
