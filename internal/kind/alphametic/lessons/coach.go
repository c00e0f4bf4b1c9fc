package lessons

import (
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file gives a player one line at a time.

const hintEffort = 20_000

// NewCoach is like New, but accepts any puzzle. For one that is too large, it knows only the
// letters.
func NewCoach(p *alphametic.Puzzle, rows []kind.Row) *Tutor {
	b := newModel(p, rows)
	if b.isTooLarge {
		b.constraints, b.propagators, b.carries, b.start = nil, [2][]*propagator{}, nil, b.start[:b.letters]
	}
	return &Tutor{b}
}

func (t *Tutor) known(insight kind.Insight) state {
	known := slices.Clone(t.start)
	for u, left := range insight {
		known[u] &= domain(left)
	}
	return known
}

// Left returns the digits that remain for each letter. It assumes that the entries are right, so it
// does not reveal which are.
func (t *Tutor) Left(insight kind.Insight, entries kind.Position) [][]int {
	at := t.known(insight)
	t.propagateAllDifferent(at)
	for _, e := range entries {
		for _, l := range t.distinct {
			if t.isDistinct(variable(e.Place)) {
				at[l] &^= only(int(e.Value))
			}
		}
	}
	for _, e := range entries {
		at[e.Place] = only(int(e.Value))
	}
	return t.digitsLeft(at)
}

// A standing is how a player's entries compare with the solutions.
type standing struct {
	truth        state // truth holds the values of the solutions that agree with the right entries.
	right, wrong []kind.Assignment
}

func (t *Tutor) standingOf(solutions []kind.Values, entries kind.Position) (s standing) {
	for _, e := range entries {
		agreeing := slices.DeleteFunc(slices.Clone(solutions), func(v kind.Values) bool { return v[e.Place] != e.Value })
		if len(agreeing) > 0 {
			solutions, s.right = agreeing, append(s.right, e)
		} else {
			s.wrong = append(s.wrong, e)
		}
	}
	s.truth = make(state, len(t.start))
	for _, solution := range solutions {
		for u, value := range t.truthOf(kind.Convert[alphametic.Digit](solution)) {
			s.truth[u] |= value
		}
	}
	return s
}

func (p state) allows(truth state) bool {
	for u := range p {
		if truth[u]&^p[u] != 0 {
			return false
		}
	}
	return true
}

// Hint refutes a wrong entry if there is one, and otherwise reasons on from the entries.
func (t *Tutor) Hint(
	ctx context.Context, solutions []kind.Values, entries kind.Position, earlier kind.Insight,
) (hint kind.Hint, err error) {
	s, known := t.standingOf(solutions, entries), t.known(earlier)
	if !known.allows(s.truth) { // The player is now heading for another of several solutions.
		known = t.known(nil)
	}
	at := slices.Clone(known)
	for _, e := range s.right {
		at[e.Place] = only(int(e.Value))
	}
	if len(s.wrong) > 0 {
		hint = t.correct(t.prover(ctx, hintEffort), at, s)
	} else if hint.Step = t.sayLeftOver(at, entries); hint.Text == "" {
		hint.Step, hint.Moves = t.nextStep(ctx, at, s.truth)
	}
	if !at.allows(s.truth) {
		return hint, fmt.Errorf("%w: this hint rules out a solution: %s", kind.ErrWrong, hint.Text)
	}
	hint.Rests = slices.DeleteFunc(s.right, func(e kind.Assignment) bool { return known[e.Place].isSingle() })
	for u := range variable(len(known)) {
		if _, isConcluded := hint.Digits[t.name(u)]; isConcluded || !t.isLetter(u) {
			known[u] &= at[u]
			if isConcluded && at[u].isSingle() {
				hint.Moves = append(hint.Moves, kind.Move{Assignment: kind.DigitAt(u, at[u].min())})
			}
		}
		hint.Insight = append(hint.Insight, uint64(known[u]))
	}
	if hint.Row > 0 || len(hint.Columns) > 0 || hint.Suppose != nil {
		hint.Legend = t.legend()
	}
	return hint, ctx.Err()
}

// sayLeftOver names the letters that have no entry, but only one digit left.
func (t *Tutor) sayLeftOver(at state, entries kind.Position) puzzle.Step {
	t.propagateAllDifferent(at)
	p := t.newDraft()
	var letters []variable
	for l := range variable(t.letters) {
		if at[l].isSingle() && !slices.ContainsFunc(entries, func(e kind.Assignment) bool { return variable(e.Place) == l }) {
			letters = append(letters, l)
			p.conclude(l, at[l])
		}
	}
	if letters != nil {
		p.say("Every other digit is taken or ruled out, so %s", t.facts(letters, at))
	}
	p.Spots = t.spotsOfLetters(letters)
	return p.done(at)
}

// nextStep advances the state by one line, found by the cheapest method that gives one. If several
// solutions remain and no line applies, it chooses a digit.
func (t *Tutor) nextStep(ctx context.Context, at, truth state) (puzzle.Step, []kind.Move) {
	isUnique := !slices.ContainsFunc(truth, func(s domain) bool { return !s.isSingle() })
	for _, find := range []func() []line{
		func() []line { return t.prover(ctx, 0).usefulStart(at) },
		func() []line { return t.prover(ctx, hintEffort).wayToRefute(at, truth) },
		func() (proof []line) {
			if isUnique {
				proof, _, _ = t.prover(ctx, effort).shortest(truth) // The caller checks the line against the solution.
			}
			return proof
		},
	} {
		for _, l := range find() {
			if after := slices.Clone(at); t.follow(l, slices.Clone(at)) {
				if step := t.stepOf(l, after); !isTooLong(step) && !slices.Equal(at, after) {
					copy(at, after)
					return step, nil
				}
			}
		}
	}
	p := t.newDraft()
	p.Trial = true
	open := variable(slices.IndexFunc(truth[:t.letters], func(s domain) bool { return !s.isSingle() }))
	if open < 0 {
		p.say("No short line of reasoning goes on from here. Try a digit, and ask again to have it checked")
		return p.done(at), nil
	}
	digit := truth[open].min()
	p.say("More than one solution fits from here, so this hint chooses %s. That is a choice, not a deduction", t.fact(open, only(digit)))
	p.Spots = t.spotsOfLetters([]variable{open})
	return p.done(at), []kind.Move{{Assignment: kind.DigitAt(open, digit)}}
}

// wayToRefute returns an assumption, after the lines that it needs.
func (p *prover) wayToRefute(from, truth state) []line {
	stuck := slices.Clone(from)
	lines := p.toFixpoint(stuck, true)
	u, values := p.choose(stuck, truth)
	if len(values) == 0 {
		return nil
	}
	assumption, ok := p.refute(stuck, u, values[0], maxLines)
	if !ok {
		return nil
	}
	return p.tidy(append(lines, assumption), from, func(at state) bool { return !at[u].has(values[0]) }, false)
}

// correct refutes the wrong entry that takes the fewest lines, and advances the state.
func (t *Tutor) correct(p *prover, at state, s standing) kind.Hint {
	var best line
	limit := maxLines
	for _, e := range slices.Backward(s.wrong) {
		u, value := variable(e.Place), int(e.Value)
		if step, ok := t.refuteAtSight(u, value, at); ok {
			return kind.Hint{Step: step, Moves: withdrawal(variable(e.Place))}
		}
		if l, ok := p.refute(at, u, value, limit); ok && length(l.inner) <= limit {
			l.inner = p.tidy(l.inner, t.narrowed(at, u, only(value)), state.isConflict, true)
			best, limit = l, length(l.inner)-1
		}
	}
	t.propagateAllDifferent(at)
	if limit < maxLines {
		return kind.Hint{Step: t.stepOf(best, at), Moves: withdrawal(best.assumed)}
	}
	draft, e := t.newDraft(), s.wrong[0]
	draft.say("No solution has %s here, but it takes trial and error to show why", t.fact(variable(e.Place), only(int(e.Value))))
	at[e.Place] &^= only(int(e.Value))
	draft.Spots = t.spotsOfLetters([]variable{variable(e.Place)})
	return kind.Hint{Step: draft.done(at), Moves: withdrawal(variable(e.Place))}
}

func withdrawal(l variable) []kind.Move {
	return []kind.Move{{Assignment: kind.Assignment{Place: kind.Place(l)}, IsWithdrawal: true}}
}

func (t *Tutor) refuteAtSight(l variable, value int, at state) (step puzzle.Step, ok bool) {
	p, struck := t.newDraft(), t.narrowed(at, l, at[l])
	owner := slices.IndexFunc(t.distinct, func(other variable) bool { return other != l && at[other] == only(value) })
	switch {
	case !t.start[l].has(value):
		p.say("%s", t.whyNotAtStart(l, value))
	case owner >= 0 && t.isDistinct(l):
		p.say("%s cannot be %s, because %s", t.name(l), t.digit(value), t.fact(t.distinct[owner], only(value)))
	case !at[l].has(value):
		p.say("%s cannot be %s: the hints so far show that it %s", t.name(l), t.digit(value), t.mustBe(l, at[l]))
	case !struck[l].has(value):
		p.say("%s cannot be %s: another letter has no other digit left", t.name(l), t.digit(value))
	default:
		return step, false
	}
	p.Spots = t.spotsOfLetters([]variable{l})
	return p.done(at), true
}
