package alphametic

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file reads an answer such as T=2 O=1 G=8 U=0, on any number of lines.

// arePairs is false for a substituted equation, which above base 10 may look the same.
func (p *Puzzle) arePairs(ctx context.Context, tokens []token) bool {
	shape := strings.ReplaceAll(shapeOf(tokens), "/", "=") // a colon
	if shape == "" || strings.ReplaceAll(shape, "w=w", "") != "" || tokens[0].length() > 1 || tokens[0].isNumber() {
		return false
	}
	_, err := p.readEquation(ctx, strings.Join(textsOf(tokens), ""))
	return err != nil
}

func (r *answerReader) takePairs(ctx context.Context, line int, tokens []token) error {
	p := r.puzzle
	for pair := range slices.Chunk(tokens, 3) {
		if r.lastLine = line; r.paired == nil {
			r.paired = slices.Repeat(Solution{unset}, len(p.letters))
		}
		l, known := p.letterOf[text.Identity(pair[0].text)]
		for blank := l; known && p.letters[l] == Wildcard && blank >= 0; blank-- { // blanks go in order
			if p.letters[blank] == Wildcard && r.paired[blank] == unset {
				l = blank
			}
		}
		digit, err := strconv.ParseUint(pair[2].text, 10, 8)
		if err != nil {
			digit, err = strconv.ParseUint(pair[2].text, 36, 8)
		}
		switch {
		case !known:
			return pair[0].errorf("%v is not a letter of the puzzle", pair[0])
		case err != nil || int(digit) >= p.options.Base:
			return pair[2].errorf("%v is no digit in base %d", pair[2], p.options.Base)
		case r.paired[l] != unset:
			return pair[0].errorf("%v has a digit already", pair[0])
		}
		if r.paired[l] = Digit(digit); !slices.Contains(r.paired, unset) {
			if err := r.take(line, r.paired, p.CheckContext(ctx, r.paired)); err != nil {
				return err
			}
			r.paired = nil
		}
	}
	return nil
}
