package alphametic

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

const unset = Digit(255)

var errMismatch = errors.New("with digits for its letters")

// readEquation reads a solution that is written as the puzzle in digits. The sides of a single
// equation may be swapped.
func (p *Puzzle) readEquation(ctx context.Context, equation string) (Solution, error) {
	pattern := slices.DeleteFunc(slices.Clone(p.pattern), func(m mark) bool { return m.text == ";" })
	solution, err := p.match(ctx, pattern, equation)
	if err != nil && len(p.conditions) == 1 && p.conditions[0].Relation == Equal {
		left, right, _ := strings.Cut(equation, "=")
		if swapped, swappedErr := p.match(ctx, pattern, right+"="+left); swappedErr == nil {
			return swapped, nil
		}
	}
	return solution, err
}

// numbersPattern returns the puzzle's words, each with a space after it, up to
// the end of the condition by which every letter has appeared.
func (p *Puzzle) numbersPattern() (pattern []mark, words int) {
	seen, isExponent := Letter(0), false
	for _, m := range append(slices.Clip(p.pattern), mark{";", notALetter}) {
		if m.letter != notALetter || isDigit(firstRune(m.text)) {
			seen = max(seen, m.letter+1)
			if !isExponent {
				pattern = append(pattern, m)
			}
			continue
		}
		isExponent = m.text == "^"
		if len(pattern) > 0 && pattern[len(pattern)-1].text != " " {
			pattern, words = append(pattern, mark{" ", notALetter}), words+1
		}
		if m.text == ";" && int(seen) == len(p.letters) {
			break
		}
	}
	return pattern, words
}

// match compares a text with a pattern, character by character, and returns the checked solution.
func (p *Puzzle) match(ctx context.Context, pattern []mark, equation string) (Solution, error) {
	mismatch := func() error {
		return fmt.Errorf("%s is not %s %w", text.Quote(strings.TrimSpace(equation)), text.Quote(p.spelling), errMismatch)
	}
	given := []rune(equation)
	if len(pattern) != len(given) {
		return nil, mismatch()
	}
	solution := slices.Repeat(Solution{unset}, len(p.letters))
	for i, m := range pattern {
		if m.letter == notALetter {
			if string(given[i]) != m.text && (m.text != "*" || !isX(given[i])) {
				return nil, mismatch()
			}
			continue
		}
		value, err := strconv.ParseUint(string(given[i]), p.options.Base, 8)
		if err != nil {
			return nil, mismatch()
		}
		if l := m.letter; solution[l] != unset && solution[l] != Digit(value) {
			return nil, fmt.Errorf("%s stands for both %v and %v", p.names[l], solution[l], Digit(value))
		}
		solution[m.letter] = Digit(value)
	}
	if err := p.CheckContext(ctx, solution); err != nil {
		return nil, err
	}
	return solution, nil
}
