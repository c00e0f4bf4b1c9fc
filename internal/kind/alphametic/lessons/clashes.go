package lessons

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// Clashes returns the rules that the entries break. It looks only at what is filled in, so it gives
// nothing of the solution away.
func (t *Tutor) Clashes(entries kind.Position) []kind.Clash {
	clashes, _ := t.work(entries)
	return clashes
}

// Carried returns the carries that full columns settle, by their names.
func (t *Tutor) Carried(entries kind.Position) map[string]int {
	_, at := t.work(entries)
	return t.carried(at)
}

func (t *Tutor) work(entries kind.Position) (clashes []kind.Clash, _ state) {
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
			words := "It is not true that " + t.spellCondition(r.condition) + "."
			clashes = append(clashes, kind.Clash{Text: words, Spots: spotsOf(r, nil)})
		}
		for i, column := range r.columns {
			if !slices.ContainsFunc(t.withCancelled(nil, r, []int{i + 1}), isOpen) && !t.carryOn(column, at) {
				words := fmt.Sprintf("%s does not work out: %s.", whereIn(r, fmt.Sprint("column ", i+1)), t.arithmetic(r, i+1, at))
				clashes = append(clashes, kind.Clash{Text: words, Spots: spotsOf(r, []int{i + 1})})
			}
		}
	}
	return clashes, at
}

// Mark returns a clash with the given text that highlights a letter wherever it stands.
func (t *Tutor) Mark(place kind.Place, words string) kind.Clash {
	return t.clashOf([]variable{variable(place)}, strings.TrimSuffix(words, "."))
}

// Spell writes a condition as a pupil would.
func (t *Tutor) Spell(c alphametic.Condition) string { return t.spellCondition(c) }

// arithmetic shows why a full column fails, as in "2 + 2 ends in 4, not 1".
func (b *model) arithmetic(r *constraint, column int, at state) string {
	known := func(u variable) string {
		if b.isLetter(u) || at[u].isSingle() {
			return b.valuesOf(u, at[u])
		}
		return b.name(u)
	}
	var parts []string
	var totals []int
	sum, in := 0, r.carries[column-1]
	isPlain := b.loanOf(in) == 0 && b.loanOf(r.carries[column]) == 0
	for _, a := range r.addends {
		for _, symbols := range a.in(column) {
			value := 1
			for _, s := range symbols {
				if s.IsDigit {
					value *= int(s.Digit)
				} else {
					value *= at[s.Letter].min()
				}
			}
			if a.sign < 0 {
				totals, isPlain = append(totals, value), isPlain && len(symbols) == 1
			} else {
				parts, sum = append(parts, spellSymbols(symbols, "×", known)), sum+value
			}
		}
	}
	carries := only(0)
	if in != none {
		carries = at[in]
	}
	if !isPlain || len(totals) > 1 {
		return b.spellColumn(r, column, known) + " cannot hold"
	}
	if carries != only(0) || parts == nil {
		parts = append(parts, "a carry of "+spellValues(carries, "or", strconv.Itoa))
	}
	var ends domain
	for carry := range carries.each {
		ends |= only((sum + carry) % b.base)
	}
	total := append(totals, 0)[0]
	if ends.has(total) {
		return strings.Join(parts, " + ") + " is more than the column holds, and nothing can be carried"
	}
	return fmt.Sprintf("%s ends in %s, not %s", strings.Join(parts, " + "), spellValues(ends, "or", b.digit), b.digit(total))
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
