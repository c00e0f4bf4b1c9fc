package scan

import "fmt"

// A ParseError is a fault at a place in a text. Package puzzle offers it to users.
type ParseError struct {
	Line   int // from 1
	Column int // in characters as a reader sees them, from 1; 0 for the whole line
	Cause  string
}

func (e *ParseError) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
