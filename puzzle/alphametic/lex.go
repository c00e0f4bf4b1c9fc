package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/satpuzzle/satpuzzle/internal/text"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

type tokenKind int

const (
	wordToken      tokenKind = iota
	operatorToken            // + - * / ^
	relationToken            // = != < <= > >=
	openToken                // (
	closeToken               // )
	separatorToken           // ; or &&
	listToken                // the brackets, commas and quotes of a word list
	ruleToken                // the line under the column form
	endToken
)

type token struct {
	kind         tokenKind
	text         string // operators in their ASCII spelling
	line, column int
}

func (t token) errorf(format string, args ...any) error {
	return &puzzle.ParseError{Line: t.line, Column: t.column, Cause: fmt.Sprintf(format, args...)}
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end"
	}
	return text.Quote(t.text)
}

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
	{[]string{"/", "÷"}, operatorToken, "/"},
	{[]string{"==", "="}, relationToken, "="},
	{[]string{"!=", "≠"}, relationToken, "!="},
	{[]string{"<=", "≤"}, relationToken, "<="},
	{[]string{">=", "≥"}, relationToken, ">="},
	{[]string{"<"}, relationToken, "<"},
	{[]string{">"}, relationToken, ">"},
	{[]string{"("}, openToken, "("},
	{[]string{")"}, closeToken, ")"},
	{[]string{";", "&&"}, separatorToken, ";"},
	{[]string{"[", "{"}, listToken, "["},
	{[]string{"]", "}"}, listToken, "]"},
	{[]string{","}, listToken, ","},
	{[]string{`"`, "“", "”", "„"}, listToken, `"`},
	{[]string{"'", "‘", "’"}, listToken, "'"},
}

func lex(line text.Line) ([]token, error) {
	rest := norm.NFC.String(line.Text)
	if isRule(strings.TrimSpace(rest)) {
		return []token{{ruleToken, "=", line.Number, 1}}, nil
	}
	var tokens []token
	for column := 1; rest != ""; {
		next := token{line: line.Number, column: column}
		taken := leading(rest, unicode.IsSpace)
		if taken == "" {
			if taken = next.read(rest); taken == "" {
				return nil, next.badCharacter(rest)
			}
			tokens = append(tokens, next)
		}
		column += len([]rune(taken))
		rest = rest[len(taken):]
	}
	return tokens, nil
}

// read fills in the token at the start of s and returns its spelling, or "".
func (t *token) read(s string) string {
	if word := leading(s, func(r rune) bool { return isLetter(r) || isDigit(r) }); word != "" {
		t.kind, t.text = wordToken, word
		return word
	}
	for _, sign := range signs {
		for _, spelling := range sign.spellings {
			if strings.HasPrefix(s, spelling) {
				t.kind, t.text = sign.kind, sign.text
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
	return len([]rune(s)) >= 2 && s != "==" && strings.Trim(s, "-−–—─_= ") == ""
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
