package alphametic

import "fmt"

// A cursor walks over tokens, and then stays on an end token.
type cursor struct {
	tokens []token
	at     int
}

func newCursor(tokens []token) *cursor {
	last := tokens[len(tokens)-1]
	end := token{kind: endToken, source: last.source, line: last.line, column: last.column + last.length()}
	return &cursor{tokens: append(tokens, end)}
}

func (c *cursor) peek() token { return c.tokens[c.at] }

// take moves past the next token if it has the given text.
func (c *cursor) take(text string) bool { return c.advanceIf(c.peek().text == text) }

// takeKind moves past the next token if it is of the given kind.
func (c *cursor) takeKind(kind tokenKind) bool { return c.advanceIf(c.peek().kind == kind) }

func (c *cursor) advanceIf(matches bool) bool {
	if matches {
		c.at++
	}
	return matches
}

// afterLineEnd names the previous line if the next token starts a new one. A title causes an error
// only on the line after it, so the message must point back.
func (c *cursor) afterLineEnd() string {
	if c.at == 0 || c.tokens[c.at-1].line == c.peek().line {
		return ""
	}
	return fmt.Sprintf(" after %v on line %d", c.tokens[c.at-1], c.tokens[c.at-1].line)
}
