// Package puzzle holds what the kinds of puzzle below it have in common.
package puzzle

import "fmt"

// A ParseError is a fault at a place in the text of a puzzle or an answer. Find
// it with errors.As. A fault of the whole text, such as its size, has no place
// and is a plain error.
type ParseError struct {
	Line   int // from 1
	Column int // in characters, from 1; 0 for the whole line
	Cause  string
}

func (e *ParseError) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
