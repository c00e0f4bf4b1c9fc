package alphametic

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

type tokenKind int

const (
	wordToken      tokenKind = iota
	operatorToken            // + - * / % ^
	relationToken            // = != < <= > >=
	functionToken            // prime and its like, before "("
	rootToken                // √, or sqrt before "("
	exponentToken            // raised digits, which lex turns into ^ and a word
	barToken                 // an upright or a piece of a rule, within a line
	openToken                // (
	closeToken               // )
	separatorToken           // ; or &&
	listToken                // brackets, commas, quotes and full stops
	ruleToken                // the line under the column form
	endToken
)

type token struct {
	kind         tokenKind
	text         string // text has operators in their ASCII spelling.
	typed        string // typed has full-width signs narrowed. It is "" if the layout implies the token.
	quoted       string // quoted holds the user's own characters, for messages.
	source       string // source is the whole line, in which an error's column is counted in graphemes.
	line, column int

	cell  int   // cell is the screen column of its start, allowing for tabs and wide characters.
	cells []int // cells holds the screen column of each symbol of a word.

	isReread bool // isReread is true if the token differs from what was typed.
}

// beside returns a token that the layout implies at t's place.
func (t token) beside(kind tokenKind, text string) token {
	return token{kind: kind, text: text, quoted: t.quoted, source: t.source, line: t.line, column: t.column, cell: t.cell, isReread: true}
}

func (t token) length() int { return len(symbolsOf(t.text)) }

func (t token) isStar() bool { return strings.HasPrefix(t.typed, "*") }

func (t token) isNumber() bool { return t.kind == wordToken && leading(t.text, isDigit) == t.text }

func (t token) touches(next token) bool {
	return next.line == t.line && next.column == t.column+t.length()
}

func (t token) errorf(format string, args ...any) error {
	symbols := symbolsOf(t.source)
	column := uniseg.GraphemeClusterCount(strings.Join(append(symbols, " ")[:min(t.column, len(symbols)+1)], ""))
	return &puzzle.ParseError{Line: t.line, Column: column, Cause: fmt.Sprintf(format, args...)}
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end"
	}
	return text.Quote(t.quoted)
}
