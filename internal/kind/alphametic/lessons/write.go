package lessons

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// This file turns lines into steps.

// A page is one step in the making.
type page struct {
	*board
	kind.Step
	sentences []string
}

func (b *board) newPage() *page {
	return &page{board: b, Step: kind.Step{Columns: []int{}, Narrowing: newNarrowing()}}
}

func newNarrowing() kind.Narrowing {
	return kind.Narrowing{Digits: map[string][]int{}, Carries: map[int][]int{}}
}

func (p *page) say(format string, args ...any) {
	p.sentences = append(p.sentences, fmt.Sprintf(format, args...)+".")
}

func (p *page) record(n kind.Narrowing, u unknown, left set) {
	if p.isLetter(u) {
		n.Digits[p.name(u)] = left.values()
	} else {
		n.Carries[p.carryOf(u).column] = left.values()
	}
}

func (p *page) claim(u unknown, left set) { p.record(p.Narrowing, u, left) }

func (p *page) flush() string {
	said := strings.Join(p.sentences, " ")
	p.sentences = nil
	return said
}

func (p *page) done(at position) kind.Step {
	p.Text, p.Left = p.flush(), p.digitsLeft(at)
	p.Opening = p.Text
	return p.Step
}

func (b *board) digitsLeft(at position) [][]int {
	left := make([][]int, b.letters)
	for l := range left {
		left[l] = at[l].values()
	}
	return left
}

// strike takes away the digits that are taken, and says what that settles.
func (p *page) strike(at position, claims bool) {
	before := slices.Clone(at)
	p.strikeTaken(at)
	var settled []string
	for _, l := range p.distinct {
		if at[l].isSingle() && !before[l].isSingle() {
			if settled = append(settled, fmt.Sprintf("%d for %s", at[l].least(), p.name(l))); claims {
				p.claim(l, at[l])
			}
		}
	}
	if settled != nil {
		p.say("That leaves only %s", text.List(settled, "and"))
	}
	if empty := unknown(slices.Index(at, 0)); empty >= 0 && !before.isDead() {
		if p.say("But %s %s, and %s taken", p.name(empty), mustBe(before[empty]), text.Agree(before[empty].size(), "that is", "those are")); claims {
			p.claim(empty, 0)
		}
	}
}

// write holds the outermost lines against the truth, if there is one. It stops before a
// line that takes too many words.
func (b *board) write(lines []line, truth position) (steps []kind.Step, isWhole bool, err error) {
	at, first := slices.Clone(b.start), b.newPage()
	for l, left := range at[:b.letters] {
		if left == 0 {
			first.say("The clues leave no digit for %s%s", b.name(unknown(l)), b.ifLeading(unknown(l)))
			first.claim(unknown(l), 0)
			return []kind.Step{first.done(at)}, true, nil
		} else if left.isSingle() && !b.isGiven[l] {
			first.say("%s cannot be 0, so %s", b.name(unknown(l)), b.fact(unknown(l), left))
			first.claim(unknown(l), left)
		}
	}
	if first.strike(at, true); first.sentences != nil {
		first.sentences = slices.Insert(first.sentences, 0, "Different letters have different digits.")
		steps = append(steps, first.done(at))
	}
	for _, l := range lines {
		if at.isDead() {
			break
		}
		if !b.follow(l, slices.Clone(at)) {
			continue
		}
		step := b.stepOf(l, at)
		if !fits(step) {
			return steps, false, nil
		}
		for u := range truth {
			if at[u]&truth[u] == 0 {
				return nil, false, fmt.Errorf("%w: this line rules out the solution: %s", kind.ErrWrong, step.Text)
			}
		}
		steps = append(steps, step)
	}
	return steps, at.isDead() || truth != nil && b.isSettled(at), nil
}

func fits(s kind.Step) bool {
	return utf8.RuneCountInString(s.Text) <= mostCharacters && !slices.ContainsFunc(s.Steps, func(inner kind.Step) bool { return !fits(inner) })
}

// stepOf moves the position on.
func (b *board) stepOf(l line, at position) (step kind.Step) {
	if l.view == nil {
		return b.supposition(l, at)
	}
	before := slices.Clone(at)
	for _, brevity := range []brevity{full, terse, bare} {
		copy(at, before)
		p := b.newPage()
		p.reason(l, at, brevity)
		if step = p.done(at); fits(step) {
			break
		}
	}
	return step
}

func (p *page) reason(l line, at position, b brevity) {
	v, before := l.view, slices.Clone(at)
	o := p.look(v, at, l.skipped)
	if !o.isDead {
		p.apply(o, at, l.skipped)
	}
	switch v.method {
	case byDigits:
		p.sayShared(v, o, before, at)
		p.Places = p.placesOfLetters(v.unknowns)
	case bySize:
		p.sayEquations(v, before, b > full)
		p.sayInferences(v, before, l.skipped, b)
	case byTable, byTrying:
		p.sayEquations(v, before, b > full)
		p.sayTable(v, o, before, at, b)
	}
	if v.relation != nil {
		p.Row, p.Columns, p.Places = v.relation.row, append(p.Columns, v.columns...), placesOf(v.relation, v.columns)
	}
	if o.isDead {
		blamed := append(slices.DeleteFunc(slices.Clone(v.unknowns), func(u unknown) bool { return at[u].isSingle() }), v.unknowns...)
		at[append(blamed, 0)[0]] = 0
	}
	for u := range at {
		if at[u] != before[u] {
			p.claim(unknown(u), at[u])
		}
	}
	if !at.isDead() {
		p.strike(at, true)
	}
}

func (b *board) placesOfLetters(letters []unknown) (places []kind.Place) {
	for r, row := range b.rows {
		for i, c := range slices.Concat(row.Divisor, row.Cells) {
			if slices.Contains(letters, unknown(c.Slot)) {
				places = append(places, kind.Place{Row: r, Cell: i})
			}
		}
	}
	return places
}

func (b *board) supposition(l line, at position) kind.Step {
	p, u, within := b.newPage(), l.supposed, slices.Clone(at)
	p.Suppose, p.Places = new(newNarrowing()), b.placesOfLetters([]unknown{u})
	where := ""
	if !b.isLetter(u) {
		c := b.carryOf(u)
		if p.Row, p.Places = c.relation.row, placesOf(c.relation, []int{c.column}); p.Row > 0 {
			where = fmt.Sprintf(" in row %d", p.Row)
		}
	}
	within[u] = only(l.value)
	p.record(*p.Suppose, u, within[u])
	p.say("Suppose %s%s", b.fact(u, within[u]), where)
	p.Within = b.digitsLeft(within)
	if b.narrowed(within, u, within[u]).isDead() {
		last := b.newPage()
		last.strike(within, true)
		p.Steps = append(p.Steps, last.done(within))
	} else {
		p.strike(within, false)
		p.Within = b.digitsLeft(within)
	}
	p.Opening = p.flush()
	for _, inner := range l.inner {
		if !within.isDead() && b.follow(inner, slices.Clone(within)) {
			p.Steps = append(p.Steps, b.stepOf(inner, within))
		}
	}
	at[u] &^= only(l.value)
	p.claim(u, at[u])
	if at[u].isSingle() {
		p.say("So %s is not %d, and %s%s", b.name(u), l.value, b.fact(u, at[u]), where)
	} else {
		p.say("So %s is not %d%s", b.name(u), l.value, where)
	}
	p.strike(at, true)
	p.Closing, p.Left = p.flush(), b.digitsLeft(at)
	p.Text = p.Opening + " That ends in a contradiction. " + p.Closing
	return p.Step
}

func (b *board) endInTrial(steps []kind.Step, truth position) []kind.Step {
	steps = steps[:min(len(steps), mostLines-1)]
	p := b.newPage()
	if p.Trial = true; truth == nil {
		p.say("The rest takes trial, and no digits fit")
		return append(steps, p.done(make(position, b.letters)))
	}
	var rest []string
	for l := range unknown(b.letters) {
		if !b.isGiven[l] && !slices.ContainsFunc(steps, func(s kind.Step) bool { return len(s.Digits[b.name(l)]) == 1 }) {
			rest = append(rest, b.fact(l, truth[l]))
			p.claim(l, truth[l])
		}
	}
	if ending := "The rest takes trial, which gives " + text.List(rest, "and"); utf8.RuneCountInString(ending) < mostCharacters {
		p.say("%s", ending)
	} else {
		p.say("The rest takes trial")
	}
	return append(steps, p.done(truth))
}
