package lessons

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// This file turns lines into steps.

// A draft is one step in the making.
type draft struct {
	*model
	puzzle.Step
	sentences []string
}

func (b *model) newDraft() *draft {
	return &draft{model: b, Step: newStep([]int{})}
}

func newStep(columns []int) puzzle.Step {
	return puzzle.Step{Columns: columns, Digits: map[string][]int{}, Carries: map[int][]int{}}
}

func (p *draft) say(format string, args ...any) {
	p.sentences = append(p.sentences, fmt.Sprintf(format, args...)+".")
}

func (p *draft) record(n puzzle.Step, u variable, left domain) {
	if p.isLetter(u) {
		n.Digits[p.name(u)] = left.values()
	} else {
		values := left.values()
		for i := range values {
			values[i] -= p.loanOf(u) // The loan appears only in the text.
		}
		n.Carries[p.carryOf(u).column] = values
	}
}

func (p *draft) conclude(u variable, left domain) { p.record(p.Step, u, left) }

func (p *draft) flush() string {
	said := strings.Join(p.sentences, " ")
	p.sentences = nil
	return said
}

func (p *draft) done(at state) puzzle.Step {
	p.Text, p.Left, p.Carried = p.flush(), p.digitsLeft(at), p.carried(at)
	p.Opening = p.Text
	return p.Step
}

func (b *model) digitsLeft(at state) [][]int {
	left := make([][]int, b.letters)
	for l := range left {
		left[l] = at[l].values()
	}
	return left
}

// strike removes the digits of settled letters from the others, and says what that settles.
func (p *draft) strike(at state, concludes bool) {
	before := slices.Clone(at)
	p.propagateAllDifferent(at)
	var settled []string
	for _, l := range p.distinct {
		if at[l].isSingle() && !before[l].isSingle() {
			settled = append(settled, p.digit(at[l].min())+" for "+p.name(l))
			if concludes {
				p.conclude(l, at[l])
			}
		}
	}
	if settled != nil {
		p.say("That leaves only %s", text.List(settled, "and"))
	}
	if empty := variable(slices.Index(at, 0)); empty >= 0 && !before.isConflict() {
		p.say("But %s %s, and %s taken", p.name(empty), p.mustBe(empty, before[empty]),
			text.Agree(before[empty].size(), "that is", "those are"))
		if concludes {
			p.conclude(empty, 0)
		}
	}
}

// write turns lines into steps, and checks the outermost ones against the solution, if there is
// one. It stops before a line whose text is too long.
func (b *model) write(lines []line, truth state) (steps []puzzle.Step, isWhole bool, err error) {
	at, first := slices.Clone(b.start), b.newDraft()
	for l, left := range at[:b.letters] {
		if left == 0 {
			first.say("The clues leave no digit for %s%s", b.name(variable(l)), b.ifLeading(variable(l)))
			first.conclude(variable(l), 0)
			return []puzzle.Step{first.done(at)}, true, nil
		} else if left.isSingle() && !b.isGiven[l] {
			first.say("%s cannot be 0, so %s", b.name(variable(l)), b.fact(variable(l), left))
			first.conclude(variable(l), left)
		}
	}
	first.strike(at, true)
	if first.sentences != nil {
		first.sentences = slices.Insert(first.sentences, 0, "Different letters have different digits.")
		steps = append(steps, first.done(at))
	}
	for _, l := range lines {
		if at.isConflict() {
			break
		}
		if !b.follow(l, slices.Clone(at)) {
			continue
		}
		next := b.stepsOf(l, at)
		if slices.ContainsFunc(next, isTooLong) {
			return steps, false, nil
		}
		for u := range truth {
			if at[u]&truth[u] == 0 {
				return nil, false, fmt.Errorf("%w: this line rules out the solution: %s", kind.ErrWrong, next[0].Text)
			}
		}
		steps = append(steps, next...)
	}
	return steps, at.isConflict() || truth != nil && b.isSettled(at), nil
}

func isTooLong(s puzzle.Step) bool {
	return utf8.RuneCountInString(s.Text) > maxCharacters || slices.ContainsFunc(s.Steps, isTooLong)
}

// stepsOf is like stepOf, but splits a line that bounds more letters than its text has room for.
func (b *model) stepsOf(l line, at state) []puzzle.Step {
	parted := slices.Clone(at)
	whole := b.stepOf(l, at)
	if !isTooLong(whole) || l.propagator == nil || l.propagator.method != byBounds {
		return []puzzle.Step{whole}
	}
	letters := slices.DeleteFunc(changesBetween(parted, at), func(u variable) bool {
		return !b.isLetter(u) || !slices.Contains(l.propagator.variables, u) || slices.Contains(l.skipped, u)
	})
	if len(letters) < 2 {
		return []puzzle.Step{whole}
	}
	var steps []puzzle.Step
	for _, skipped := range [][]variable{letters[len(letters)/2:], letters[:len(letters)/2]} {
		half := line{propagator: l.propagator, skipped: slices.Concat(l.skipped, skipped)}
		if !parted.isConflict() && b.follow(half, slices.Clone(parted)) {
			steps = append(steps, b.stepsOf(half, parted)...)
		}
	}
	if !parted.isConflict() && !at.allows(parted) { // The later lines would lack a conclusion.
		return []puzzle.Step{whole}
	}
	copy(at, parted)
	return steps
}

// stepOf words one line, as fully as its length allows, and advances the state.
func (b *model) stepOf(l line, at state) (step puzzle.Step) {
	if l.propagator == nil {
		return b.assumption(l, at)
	}
	before := slices.Clone(at)
	for _, brevity := range []brevity{full, terse, bare} {
		copy(at, before)
		p := b.newDraft()
		p.reason(l, at, brevity)
		step = p.done(at)
		if !isTooLong(step) {
			break
		}
	}
	return step
}

// reason words one use of a propagator, and advances the state.
func (p *draft) reason(l line, at state, b brevity) {
	v, before := l.propagator, slices.Clone(at)
	o := p.propagate(v, at, l.skipped)
	if !o.isConflict {
		p.apply(o, at, l.skipped)
	}
	switch v.method {
	case byHallSet:
		p.sayShared(v, o, before, at)
		p.Spots = p.spotsOfLetters(v.variables)
	case byBounds:
		p.sayEquations(v, before, b > full)
		p.sayInferences(v, before, l.skipped, b)
	case byTable, byTrying:
		p.sayEquations(v, before, b > full)
		p.sayTable(v, o, before, at, b)
	}
	if v.constraint != nil {
		p.Row, p.Columns, p.Spots = v.constraint.row, append(p.Columns, v.columns...), spotsOf(v.constraint, v.columns)
	}
	if o.isConflict {
		blamed := append(slices.DeleteFunc(slices.Clone(v.variables), func(u variable) bool { return at[u].isSingle() }), v.variables...)
		at[append(blamed, 0)[0]] = 0
	}
	for u := range at {
		if at[u] != before[u] {
			p.conclude(variable(u), at[u])
		}
	}
	if !at.isConflict() {
		p.strike(at, true)
	}
}

func (b *model) spotsOfLetters(letters []variable) (spots []puzzle.Spot) {
	for r, row := range b.rows {
		for i, c := range slices.Concat(row.Divisor, row.Cells) {
			if slices.Contains(letters, variable(c.Slot)) {
				spots = append(spots, puzzle.Spot{Row: r, Cell: i})
			}
		}
	}
	return spots
}

// assumption words a refuted assumption with its inner lines, and takes its value out of the state.
func (b *model) assumption(l line, at state) puzzle.Step {
	p, u, within := b.newDraft(), l.assumed, slices.Clone(at)
	p.Suppose, p.Spots = new(newStep(nil)), b.spotsOfLetters([]variable{u})
	where := ""
	if !b.isLetter(u) {
		c := b.carryOf(u)
		p.Row, p.Spots = c.constraint.row, spotsOf(c.constraint, []int{c.column})
		if p.Row > 0 {
			where = fmt.Sprintf(" in row %d", p.Row)
		}
	}
	within[u], p.Suppose.Row = only(l.value), p.Row
	p.record(*p.Suppose, u, within[u])
	p.say("Suppose %s%s", b.fact(u, within[u]), where)
	p.Within = b.digitsLeft(within)
	if b.narrowed(within, u, within[u]).isConflict() {
		last := b.newDraft()
		last.strike(within, true)
		p.Steps = append(p.Steps, last.done(within))
	} else {
		p.strike(within, false)
		p.Within = b.digitsLeft(within)
	}
	p.Opening = p.flush()
	for _, inner := range l.inner {
		if !within.isConflict() && b.follow(inner, slices.Clone(within)) {
			p.Steps = append(p.Steps, b.stepsOf(inner, within)...)
		}
	}
	at[u] &^= only(l.value)
	p.conclude(u, at[u])
	if at[u].isSingle() {
		p.say("So %s is not %s, and %s%s", b.name(u), b.valuesOf(u, only(l.value)), b.fact(u, at[u]), where)
	} else {
		p.say("So %s is not %s%s", b.name(u), b.valuesOf(u, only(l.value)), where)
	}
	p.strike(at, true)
	p.Closing, p.Left, p.Carried = p.flush(), b.digitsLeft(at), b.carried(at)
	p.Text = p.Opening + " That ends in a contradiction. " + p.Closing
	return p.Step
}

func (b *model) endInTrial(steps []puzzle.Step, truth state) []puzzle.Step {
	steps = steps[:min(len(steps), maxLines-1)]
	p := b.newDraft()
	p.Trial = true
	if truth == nil {
		p.say("The rest takes trial and error, and no digits fit")
		return append(steps, p.done(make(state, b.letters)))
	}
	var rest []string
	for l := range variable(b.letters) {
		if !b.isGiven[l] && !slices.ContainsFunc(steps, func(s puzzle.Step) bool { return len(s.Digits[b.name(l)]) == 1 }) {
			rest = append(rest, b.fact(l, truth[l]))
			p.conclude(l, truth[l])
		}
	}
	if ending := "The rest takes trial and error, which gives " + text.List(rest, "and"); utf8.RuneCountInString(ending) < maxCharacters {
		p.say("%s", ending)
	} else {
		p.say("The rest takes trial and error")
	}
	return append(steps, p.done(truth))
}
