package alphametic

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/text"
)

// ReadAnswer reads "No", "Yes", or substituted equations one a line, with or
// without "Yes" above them. It checks that each equation is right and none is
// repeated. It does not judge a bare Yes or No.
func (p *Puzzle) ReadAnswer(answer string) (solvable bool, solutions []Solution, err error) {
	lines, err := text.AllLines(answer)
	switch {
	case err != nil:
		return false, nil, err
	case len(lines) == 0:
		return false, nil, errors.New("the answer is empty")
	case lines[0].Is("No"):
		return false, nil, text.NothingAfter(lines, 1, "No")
	case lines[0].Is("Yes"):
		lines = lines[1:]
	}
	firstLine := map[string]int{}
	for _, line := range lines {
		tokens, err := lex(line)
		if err != nil {
			return false, nil, err
		}
		solution, err := p.readEquation(spell(tokens))
		if err != nil {
			return false, nil, text.Errorf(line.Number, "%v", err)
		}
		if earlier, repeated := firstLine[string(solution)]; repeated {
			return false, nil, text.Errorf(line.Number, "this solution is repeated from line %d", earlier)
		}
		firstLine[string(solution)] = line.Number
		solutions = append(solutions, solution)
	}
	return true, solutions, nil
}

// readEquation also takes a lone equation with its sides swapped.
func (p *Puzzle) readEquation(equation string) (Solution, error) {
	solution, err := p.match(equation)
	if err != nil && len(p.conditions) == 1 && p.conditions[0].Relation == Equal {
		left, right, _ := strings.Cut(equation, "=")
		if swapped, swappedErr := p.match(right + "=" + left); swappedErr == nil {
			return swapped, nil
		}
	}
	return solution, err
}

// match lays the equation over the puzzle, character by character.
func (p *Puzzle) match(equation string) (Solution, error) {
	mismatch := func() error {
		return fmt.Errorf("%s is not %s with digits for its letters", text.Quote(equation), text.Quote(p.spelling))
	}
	pattern, given := []rune(p.spelling), []rune(equation)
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
	if err := p.Check(solution); err != nil {
		return nil, err
	}
	return solution, nil
}
