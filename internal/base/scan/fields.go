package scan

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Field is one value of a line.
type Field struct {
	Line, Column int
	Text         string
}

// Errorf returns a *ParseError at the field.
func (f Field) Errorf(format string, args ...any) error {
	return &ParseError{Line: f.Line, Column: f.Column, Cause: fmt.Sprintf(format, args...)}
}

// Fields splits the line at spaces, tabs, commas and semicolons, and drops
// the quotes that spreadsheets put around values.
func (l Line) Fields() []Field {
	fields := make([]Field, 0, 5)
	at, column := 0, 1
	for part := range strings.FieldsFuncSeq(l.Text, isSeparator) {
		start := at + strings.Index(l.Text[at:], part)
		column += utf8.RuneCountInString(l.Text[at:start])
		fields = append(fields, Field{l.Number, column, part})
		at, column = start+len(part), column+utf8.RuneCountInString(part)
	}
	return fields
}

// Fields returns the fields of all the lines, in order.
func Fields(lines []Line) []Field {
	var fields []Field
	for _, line := range lines {
		fields = append(fields, line.Fields()...)
	}
	return fields
}

// Is reports whether the line holds just the given word, in any case.
func (l Line) Is(word string) bool {
	return strings.EqualFold(strings.TrimFunc(l.Text, isSeparator), word)
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"'
}

// IsNumber reports whether the field consists of decimal digits.
func (f Field) IsNumber() bool {
	return f.Text != "" && strings.Trim(f.Text, "0123456789") == ""
}

// Number reads a whole number of zero or more; what names it in the error.
func (f Field) Number(what string) (int, error) {
	if !f.IsNumber() {
		return 0, f.Errorf("%s must be a whole number, 0 or more, not %s", what, text.Quote(f.Text))
	}
	n, err := strconv.Atoi(f.Text)
	if err != nil {
		return 0, f.Errorf("%s is too large: %s is above %d", what, text.Quote(f.Text), math.MaxInt)
	}
	return n, nil
}
