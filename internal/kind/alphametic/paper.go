package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file presents a puzzle to someone who solves it by hand.

func (p adapter) rows() []kind.Row { return working(p.Puzzle) }

func (p adapter) carries() []kind.Carry { return lessons.NewCoach(p.Puzzle, p.rows()).Carries() }

func (p adapter) rules() (rules []string) {
	if slices.ContainsFunc(p.Letters(), func(r rune) bool { return r != alphametic.Wildcard }) {
		rules = append(rules, "Each letter stands for one digit, and different letters for different digits.")
	}
	if slices.Contains(p.Letters(), alphametic.Wildcard) {
		rules = append(rules, "Each ? stands for any one digit, even one that is used elsewhere.")
	}
	if p.Options().LeadingZeros {
		rules = append(rules, "A number may start with 0.")
	} else {
		rules = append(rules, "No number starts with 0, unless it has only one digit.")
	}
	if base := p.Options().Base; base > 10 {
		rules = append(rules, fmt.Sprintf("The numbers are in base %d: after 9, the digits go on from A for 10 to %v for %d.",
			base, alphametic.Digit(base-1), base-1))
	} else if base < 10 {
		rules = append(rules, fmt.Sprintf("The numbers are in base %d: the digits are 0 to %d, and a column carries at %d.",
			base, base-1, base))
	}
	return rules
}

func (p adapter) inOneCase() *kind.Puzzle {
	var spelled string
	for _, s := range p.Statements() {
		spelled += strings.Join(slices.Concat(s.Spellings...), "")
	}
	if !strings.ContainsFunc(spelled, unicode.IsUpper) || !strings.ContainsFunc(spelled, unicode.IsLower) {
		return p.table()
	}
	oneCase := unicode.ToUpper
	// In Turkish the capital of i is not I, so each letter stays as it is first written.
	if strings.ContainsAny(spelled, "İı") {
		oneCase = func(r rune) rune {
			return append(slices.DeleteFunc(slices.Clone(p.Letters()), func(l rune) bool { return text.Fold(l) != text.Fold(r) }), r)[0]
		}
	}
	capitals, err := p.with([]string{strings.Map(oneCase, p.String())})
	if err != nil || capitals.Slots != len(p.Letters()) {
		return p.table()
	}
	return capitals
}

func (p adapter) coach() kind.Coach { return lessons.NewCoach(p.Puzzle, p.rows()) }
