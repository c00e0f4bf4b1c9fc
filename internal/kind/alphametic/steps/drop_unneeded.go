package steps

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
)

// dropUnneeded drops what the end does not need. Going backwards, each step keeps only
// those earlier narrowings without which it would not follow.
func (u *pupil) dropUnneeded(ctx context.Context) error {
	u.needTheEnd()
	for at := len(u.findings) - 1; at >= 0; at-- {
		f := &u.findings[at]
		if f.narrowings = slices.DeleteFunc(f.narrowings, func(n *narrowing) bool { return !n.isNeeded }); len(f.narrowings) == 0 {
			u.findings = slices.Delete(u.findings, at, at+1)
			continue
		}
		kept, err := minimal.Subset(u.doubtful(at), func(some []*narrowing) (bool, error) { return u.follows(ctx, *f, u.before(at, some)) })
		if err != nil {
			return err
		}
		for _, n := range kept {
			n.isNeeded = true
		}
	}
	return nil
}

// needTheEnd marks the contradiction, or the last word on each letter. Before
// trial, that on each carry is needed too: it is why no step teaches more.
func (u *pupil) needTheEnd() {
	last := map[unknown]*narrowing{}
	for _, f := range u.findings {
		for _, n := range f.narrowings {
			last[n.unknown] = n
		}
	}
	for _, n := range last {
		n.isNeeded = n.left == 0 || !slices.Contains(u.known, 0) && (u.isLetter(n.unknown) || u.grade == Trial)
	}
}

// doubtful returns the narrowings before a step that nothing needs yet. Those
// come first whose loss may save a whole step.
func (u *pupil) doubtful(at int) []*narrowing {
	var alone, inCompany []*narrowing
	for _, f := range u.findings[:at] {
		open := slices.DeleteFunc(slices.Clone(f.narrowings), func(n *narrowing) bool { return n.isNeeded })
		if len(open) == len(f.narrowings) {
			alone = append(alone, open...)
		} else {
			inCompany = append(inCompany, open...)
		}
	}
	return append(alone, inCompany...)
}

// before returns what is known ahead of a step, from the needed narrowings and some more.
func (u *pupil) before(at int, more []*narrowing) state {
	s := slices.Clone(u.start)
	for _, f := range u.findings[:at] {
		for _, n := range f.narrowings {
			if n.isNeeded || slices.Contains(more, n) {
				s[n.unknown] &= n.left
			}
		}
	}
	return s
}

// follows reports whether the step's columns rule out all that it drops from a state.
func (u *pupil) follows(ctx context.Context, f finding, from state) (bool, error) {
	var dropped []choice
	for _, n := range f.narrowings {
		dropped = appendChoices(dropped, n.unknown, from[n.unknown]&^n.left)
	}
	follows := true
	err := u.witnesses(ctx, f.columns, from, dropped, func(state) bool {
		follows = false
		return false
	})
	return follows, err
}
