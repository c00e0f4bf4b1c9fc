package alphametic

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/backtrack"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Stuck says what rules out each digit that is still free. Only the tuned search leaves any
// untried.
func (ps positions) Stuck(ctx context.Context, at kind.Position, place kind.Place) (kind.Clash, error) {
	p, name := ps.adapter, ps.adapter.slotName(cnf.Slot(place))
	isWild := func(place kind.Place) bool { return p.Letters()[place] == alphametic.Wildcard }
	var left []int
	var reasons []string
	for digit := range p.Options().Base {
		switch {
		case !isWild(place) && slices.ContainsFunc(at, func(c kind.Assignment) bool { return int(c.Value) == digit && !isWild(c.Place) }):
		case digit == 0 && p.Nonzero(alphametic.Letter(place)):
			reasons = append(reasons, "It cannot be 0, since it starts a number.")
		default:
			left = append(left, digit)
		}
	}
	if left != nil {
		objections, err := backtrack.Objections(ctx, p.System, at, left)
		if err != nil {
			return kind.Clash{}, err
		}
		reasons = append(reasons, ps.inWords(left, objections)...)
	}
	return ps.tutor.Mark(place, strings.Join(append([]string{"No digit that is left works for " + name + "."}, reasons...), " ")), nil
}

// Refute names a condition that no digits satisfy, whatever the other conditions are.
func (ps positions) Refute(ctx context.Context) string {
	if c, ok := backtrack.Unsatisfiable(ctx, ps.adapter.System); ok {
		return "it is never true that " + ps.spellCondition(c)
	}
	return ""
}

func (ps positions) spellCondition(c alphametic.Condition) string {
	const maxWidth = 60
	return text.Shorten(ps.tutor.Spell(c), maxWidth)
}

// inWords returns a sentence for each set of digits that fail for the same reason. It quotes the
// smallest of their gaps, so that the sentence is true of all of them.
func (ps positions) inWords(digits []int, objections []backtrack.Objection) (sentences []string) {
	var kinds []backtrack.Objection
	failing, gaps := map[backtrack.Objection][]string{}, map[backtrack.Objection][]int64{}
	for i, o := range objections {
		gap := o.Gap
		if o.Gap = 0; failing[o] == nil {
			kinds = append(kinds, o)
		}
		failing[o], gaps[o] = append(failing[o], kind.Digit(cnf.Value(digits[i]))), append(gaps[o], gap)
	}
	for _, o := range kinds {
		conditions, of := ps.adapter.Conditions(), ""
		condition := ps.spellCondition(conditions[o.Condition])
		if len(conditions) > 1 {
			of = " of " + condition
		}
		reason := "it is not true that " + condition
		switch size := map[int]string{-1: "less", 1: "more"}[o.Sign]; {
		case o.Columns == 1:
			reason = "the two sides" + of + " end in different digits"
		case o.Columns > 1:
			reason = fmt.Sprintf("the two sides%s differ in their last %d digits", of, o.Columns)
		case size != "" && slices.Min(gaps[o]) > 0:
			reason = fmt.Sprintf("the left side%s is at least %d %s than the right", of, slices.Min(gaps[o]), size)
		case size != "":
			reason = fmt.Sprintf("the left side%s is %s than the right", of, size)
		}
		sentences = append(sentences, fmt.Sprintf("With %s, %s.", text.List(failing[o], "or"), reason))
	}
	return sentences
}
