package alphametic

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// ScanAnswer reads someone's answer to the puzzle: "No", "Yes", or solutions with or without "Yes"
// above them. A solution is the equation in digits, or its numbers on one line, or one number on
// each line, or pairs such as T=2. "true" counts as Yes, and "false", "impossible", "unsolvable"
// and "no solution" count as No.
//
// It checks that each solution is right and that none is repeated, but does not judge a bare Yes or
// No. It stops at the first error, which is a *puzzle.ParseError unless reading failed or the
// context ended.
func (p *Puzzle) ScanAnswer(ctx context.Context, answer io.Reader) (solvable bool, solutions []Solution, err error) {
	r := answerReader{puzzle: p, firstLine: map[string]int{}}
	if len(p.pattern) > 0 {
		r.pattern, r.words = p.numbersPattern()
	}
	denied, err := scan.Answer(answer, answerForm, func(line scan.Line) error { return r.line(ctx, line) })
	if err == nil && len(r.numbers) > 0 {
		err = scan.Errorf(r.lastLine, "the answer ends in the middle of a solution, after %s", text.Count(len(r.numbers), "number"))
	}
	if missing := slices.Index(r.paired, unset); err == nil && missing >= 0 {
		err = scan.Errorf(r.lastLine, "the answer ends without a digit for %s", p.names[missing])
	}
	err = cmp.Or(ctx.Err(), err)
	if denied || err != nil {
		return false, nil, err
	}
	return true, r.solutions, nil
}

var answerForm = scan.Form{
	Denial: "No",
	Sample: "the puzzle with digits for its letters, its numbers on one line or one per line, pairs such as T=2, T: 2 or T 2, Yes",
}

type answerReader struct {
	puzzle    *Puzzle
	started   bool
	numbers   []string // numbers holds an unfinished solution that has one number on each line.
	paired    Solution // paired holds an unfinished solution that is given as pairs.
	lastLine  int
	pattern   []mark // pattern is what numbers must match.
	words     int    // words is the number of words in pattern.
	solutions []Solution
	firstLine map[string]int // firstLine maps each solution to its line number.
}

func (r *answerReader) line(ctx context.Context, line scan.Line) error {
	isFirst := !r.started
	r.started = true
	if isFirst && line.Says("Yes", "true") {
		return nil
	}
	typed, err := lex(line, plainBlanks, new(0))
	if err != nil {
		return scan.Garbled(err)
	}
	tokens := slices.DeleteFunc(slices.Clone(typed), func(t token) bool { return t.kind == listToken || t.kind == separatorToken })
	if pairs := r.pairsIn(ctx, tokens, len(tokens) < len(typed)); pairs != nil {
		return r.takePairs(ctx, line.Number, pairs)
	}
	number := slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind != wordToken })
	isNumeral := isWrittenIn(r.puzzle.options.Base, number)
	switch shape := strings.Trim(shapeOf(tokens), "+-*/="); {
	case shape == "" && len(r.numbers) > 0: // The line is the rule above a total.
		return scan.ErrFiller
	case shape == "" || strings.Trim(shape, "w") != "" || !isNumeral:
		// A spreadsheet may put separators anywhere, so the match ignores them.
		solution, err := r.puzzle.readEquation(ctx, strings.Join(textsOf(tokens), ""))
		if errors.Is(err, errMismatch) && (!isNumeral || !has(tokens, relationToken, functionToken)) {
			return scan.Unreadable{Cause: "it is not an equation written in digits"}
		}
		return r.take(line.Number, solution, err)
	}
	if digits := strings.Join(textsOf(number), ""); len(r.numbers) == 0 && len(number) > 1 && len(digits) > r.firstWordLength() {
		// The line is too long to be the first number with spaces between its digits.
		solution, err := r.puzzle.match(ctx, r.pattern, strings.Join(textsOf(number), " ")+" ")
		return r.take(line.Number, solution, err)
	}
	r.numbers, r.lastLine = append(r.numbers, strings.Join(textsOf(number), "")+" "), line.Number
	if len(r.numbers) < r.words {
		return nil
	}
	solution, err := r.puzzle.match(ctx, r.pattern, strings.Join(r.numbers, ""))
	r.numbers = nil
	return r.take(line.Number, solution, err)
}

func (r *answerReader) firstWordLength() int {
	return slices.IndexFunc(r.pattern, func(m mark) bool { return m.text == " " })
}

func isWrittenIn(base int, words []token) bool {
	_, ok := new(big.Int).SetString(text.Shorten(strings.Join(textsOf(words), ""), maxWordLength), base)
	return ok
}

func (r *answerReader) take(line int, solution Solution, err error) error {
	if err != nil {
		return scan.Errorf(line, "%v", err)
	}
	if earlier, repeated := r.firstLine[string(solution)]; repeated {
		return scan.Errorf(line, "this solution repeats the one on line %d", earlier)
	}
	r.firstLine[string(solution)], r.solutions = line, append(r.solutions, solution)
	return nil
}
