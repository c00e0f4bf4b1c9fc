package lessons

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Clashes looks only at what is filled in, and so gives nothing away.
func (t *Tutor) Clashes(entries kind.Position) (clashes []kind.Clash) {
	at, owners := slices.Clone(t.start), map[cnf.Value][]variable{}
	digits, isFilled := make(alphametic.Solution, t.letters), make([]bool, t.letters)
	for _, e := range entries {
		l := variable(e.Place)
		if !t.start[l].has(int(e.Value)) {
			clashes = append(clashes, t.clashOf([]variable{l}, t.whyNotAtStart(l, int(e.Value))))
		}
		at[l], digits[l], isFilled[l] = only(int(e.Value)), alphametic.Digit(e.Value), true
		if t.isDistinct(l) {
			owners[e.Value] = append(owners[e.Value], l)
		}
	}
	for _, digit := range slices.Sorted(maps.Keys(owners)) {
		if letters := owners[digit]; len(letters) > 1 {
			clashes = append(clashes, t.clashOf(letters, text.List(t.names(letters), "and")+" cannot share the digit "+kind.Digit(digit)))
		}
	}
	isOpen := func(u variable) bool { return t.isLetter(u) && !isFilled[u] }
	for _, r := range t.constraints {
		if r.columns == nil && !slices.ContainsFunc(lettersOf(r.condition), isOpen) && !t.holds(r.condition, digits) {
			clashes = append(clashes, kind.Clash{Text: "It is not true that " + t.spellCondition(r.condition) + ".", Spots: spotsOf(r, nil)})
		}
		for i, column := range r.columns {
			if !slices.ContainsFunc(t.withCancelled(nil, r, []int{i + 1}), isOpen) && !t.carryOn(column, at) {
				clashes = append(clashes, kind.Clash{Text: whereIn(r, fmt.Sprint("column ", i+1)) + " does not work out.", Spots: spotsOf(r, []int{i + 1})})
			}
		}
	}
	return clashes
}

// Stuck marks a letter wherever it stands.
func (t *Tutor) Stuck(place kind.Place) kind.Clash {
	return t.clashOf([]variable{variable(place)}, "No digit that is left works for "+t.name(variable(place)))
}

func (b *model) clashOf(letters []variable, rule string) kind.Clash {
	return kind.Clash{Text: rule + ".", Places: kind.Convert[kind.Place](letters), Spots: b.spotsOfLetters(letters)}
}

// carryOn narrows the carries of a full column, if any fit.
func (b *model) carryOn(column equation, at state) bool {
	t := b.casesOf([]equation{column.given(at)}, at, math.MaxInt)
	for i := 0; i < len(t.variables) && len(t.cases) > 0 && t.isWhole; i++ {
		at[t.variables[i]] = 0
		for _, values := range t.cases {
			at[t.variables[i]] |= only(values[i])
		}
	}
	return len(t.cases) > 0 || !t.isWhole
}

func (b *model) whyNotAtStart(l variable, value int) string {
	if value == 0 && b.puzzle.Nonzero(alphametic.Letter(l)) {
		return b.name(l) + " starts a number, so it cannot be 0"
	}
	return fmt.Sprintf("The puzzle as it is written does not let %s be %s", b.name(l), b.digit(value))
}
