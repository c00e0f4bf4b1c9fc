package alphametic

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// This file reads an answer such as T=2 O=1 G=8 U=0, on any number of lines. A colon or
// a space may stand for each "=".

// pairsIn returns letters and digits alternately, or nil for another form. Above base 10, pairs
// can look just like an equation, or like a number with a digit in each cell of a spreadsheet.
func (r *answerReader) pairsIn(ctx context.Context, tokens []token, hasCells bool) []token {
	p := r.puzzle
	shape := strings.ReplaceAll(shapeOf(tokens), "/", "=") // The lexer reads a colon as "/".
	words := slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind != wordToken })
	if shape == "" || len(r.numbers) > 0 || len(words)%2 == 1 || strings.NewReplacer("w=w", "", "ww", "").Replace(shape) != "" {
		return nil
	}
	_, isLetter := r.letterNamed(words[0].text)
	if len(words) == len(tokens) {
		if !isLetter || hasCells && r.paired == nil && isWrittenIn(p.options.Base, words) {
			return nil
		}
		return words
	}
	if !isLetter && (words[0].length() > 1 || words[0].isNumber()) {
		return nil
	}
	if _, err := p.readEquation(ctx, strings.Join(textsOf(tokens), "")); err == nil {
		return nil
	}
	return words
}

// letterNamed looks up a letter. The name ?2 means the second blank, and a bare ? means the first
// blank that has no digit yet.
func (r *answerReader) letterNamed(name string) (l Letter, isKnown bool) {
	p := r.puzzle
	for l := range Letter(len(p.letters)) {
		isOpenBlank := name == "?" && p.letters[l] == Wildcard && (r.paired == nil || r.paired[l] == unset)
		if isOpenBlank || p.letters[l] == Wildcard && name == p.names[l] {
			return l, true
		}
	}
	l, isKnown = p.letterOf[text.Identity(name)]
	return l, isKnown
}

func (r *answerReader) takePairs(ctx context.Context, line int, words []token) error {
	p := r.puzzle
	for pair := range slices.Chunk(words, 2) {
		r.lastLine = line
		if r.paired == nil {
			r.paired = slices.Repeat(Solution{unset}, len(p.letters))
		}
		l, known := r.letterNamed(pair[0].text)
		digit, err := strconv.ParseUint(pair[1].text, 10, 8)
		if err != nil {
			digit, err = strconv.ParseUint(pair[1].text, 36, 8)
		}
		switch {
		case !known:
			return pair[0].errorf("%v is not a letter of the puzzle", pair[0])
		case err != nil && !pair[1].isNumber():
			return scan.Unreadable{Cause: fmt.Sprintf("%v is not a digit", pair[1])}
		case err != nil || int(digit) >= p.options.Base:
			return pair[1].errorf("%v is not a digit in base %d", pair[1], p.options.Base)
		case r.paired[l] != unset:
			return pair[0].errorf("%v was already given a digit", pair[0])
		}
		r.paired[l] = Digit(digit)
		if !slices.Contains(r.paired, unset) {
			if err := r.take(line, r.paired, p.CheckContext(ctx, r.paired)); err != nil {
				return err
			}
			r.paired = nil
		}
	}
	return nil
}
