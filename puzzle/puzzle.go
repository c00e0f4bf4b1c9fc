// Package puzzle holds what the kinds of puzzle below it have in common.
package puzzle

import "github.com/satpuzzle/satpuzzle/internal/base/scan"

// A ParseError is a fault at a place in the text of a puzzle or an answer. Find
// it with errors.As. A fault of the whole text, such as its size, has no place
// and is a plain error. Its fields are:
//
//	Line   int // from 1
//	Column int // in characters, from 1; 0 for the whole line
//	Cause  string
type ParseError = scan.ParseError
