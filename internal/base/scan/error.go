package scan

import "fmt"

// A ParseError is an error at a place in a text. Package puzzle exports it.
type ParseError struct {
	Line   int // Line counts from 1.
	Column int // Column counts visible characters from 1. It is 0 for the whole line.
	Cause  string
}

func (e *ParseError) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
