// Package puzzle holds the types that the three kinds of puzzle share: [ParseError] for bad input,
// and [Reasons] for explanations.
//
// The puzzles themselves are in the packages jigsaw, primes and alphametic below this one. Each of
// those parses a puzzle and checks a solution, and none of them searches. To solve a puzzle, pass
// it to package solve, or to packages encode, sat and decode in turn.
package puzzle

import "github.com/satpuzzle/satpuzzle/internal/base/scan"

// A ParseError is an error at a place in the text of a puzzle or an answer. Find it with errors.As.
// An error that concerns the whole text, such as a text that is too long, is a plain error instead.
// The fields are:
//
//	Line   int // from 1
//	Column int // in characters, from 1; 0 for the whole line
//	Cause  string
type ParseError = scan.ParseError
