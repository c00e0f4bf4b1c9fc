package alphametic

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/text"
)

// readEquation also takes a lone equation with its sides swapped.
func (p *Puzzle) readEquation(ctx context.Context, equation string) (Solution, error) {
	solution, err := p.match(ctx, equation)
	if err != nil && len(p.conditions) == 1 && p.conditions[0].Relation == Equal {
		left, right, _ := strings.Cut(equation, "=")
		if swapped, swappedErr := p.match(ctx, right+"="+left); swappedErr == nil {
			return swapped, nil
		}
	}
	return solution, err
}

// match lays the equation over the puzzle, character by character. It has no
// separators, since a spreadsheet may put those anywhere.
func (p *Puzzle) match(ctx context.Context, equation string) (Solution, error) {
	mismatch := func() error {
		return fmt.Errorf("%s is not %s with digits for its letters", text.Quote(equation), text.Quote(p.spelling))
	}
	pattern, given := []rune(strings.ReplaceAll(p.spelling, ";", "")), []rune(equation)
	if len(pattern) != len(given) {
		return nil, mismatch()
	}
	const unset = Digit(255)
	solution := slices.Repeat(Solution{unset}, len(p.letters))
	for i, r := range pattern {
		if !isLetter(r) {
			if given[i] != r {
				return nil, mismatch()
			}
			continue
		}
		value, err := strconv.ParseUint(string(given[i]), p.options.Base, 8)
		if err != nil {
			return nil, mismatch()
		}
		l := p.letterOf[text.Fold(r)]
		if solution[l] != unset && solution[l] != Digit(value) {
			return nil, fmt.Errorf("%c stands for both %v and %v", p.letters[l], solution[l], Digit(value))
		}
		solution[l] = Digit(value)
	}
	if err := p.CheckContext(ctx, solution); err != nil {
		return nil, err
	}
	return solution, nil
}
