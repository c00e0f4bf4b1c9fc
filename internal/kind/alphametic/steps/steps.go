// Package steps works a sum out as a person would, a few columns at a time. The
// SAT solver makes each deduction, on the columns' own clauses.
package steps

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/sums"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const (
	// Every three columns are tried, and a column's clauses grow with the square
	// of its addends.
	mostColumns, mostAddends = 16, 16

	widestStep = 3

	// Trial is the grade of a sum that no steps of up to three columns solve.
	Trial = widestStep + 1
)

// A finding is a step: some columns, and what they leave of some unknowns.
type finding struct {
	columns    []int
	narrowings []*narrowing
}

type narrowing struct {
	unknown  unknown
	left     valueSet
	isNeeded bool
}

// A pupil applies the smallest step that teaches anything, again and again.
type pupil struct {
	*rules
	known    state
	isTold   []bool // by unknown: a step has given its last value
	findings []finding
	ways     map[string][]state // by columns: witnesses that may still stand
	grade    int
}

// sumOf returns the puzzle as a sum, or else an excuse if it is one but too large.
func sumOf(p *alphametic.Puzzle) (sum sums.Sum, ok bool, excuse string) {
	sum, ok = sums.Of(p.Conditions()[0])
	switch {
	case !ok || len(p.Conditions()) > 1 || len(p.Letters()) == 0 || slices.Contains(p.Letters(), alphametic.Wildcard):
		return sum, false, ""
	case sum.Columns() > mostColumns || len(sum.Addends) > mostAddends:
		return sum, false, fmt.Sprintf("the sum is too large to explain in steps: the limit is %d addends and %d columns", mostAddends, mostColumns)
	}
	return sum, true, ""
}

func study(ctx context.Context, p *alphametic.Puzzle, sum sums.Sum, solution alphametic.Solution) (*pupil, error) {
	r, err := newRules(ctx, p, sum)
	if err != nil {
		return nil, err
	}
	u := &pupil{rules: r, known: slices.Clone(r.start), isTold: make([]bool, len(r.start)), ways: map[string][]state{}}
	for width := 1; !slices.Contains(u.known, 0) && (solution == nil || slices.Contains(u.isTold[:r.letters], false)); {
		if width > widestStep {
			u.grade = Trial
			break
		}
		switch taught, err := u.learn(ctx, width); {
		case err != nil:
			return nil, err
		case taught:
			u.grade, width = max(u.grade, width), 1
		default:
			width++
		}
	}
	for l, digit := range solution {
		if !u.known[l].has(int(digit)) {
			return nil, fmt.Errorf("%w: a step rules out the solution", kind.ErrWrong)
		}
	}
	return u, nil
}

// Grade returns the most columns that a step needs, for a sum with this one
// solution. It returns 0 for a puzzle that has no steps.
func Grade(ctx context.Context, p *alphametic.Puzzle, solution alphametic.Solution) (int, error) {
	sum, ok, _ := sumOf(p)
	if !ok {
		return 0, nil
	}
	u, err := study(ctx, p, sum, solution)
	if err != nil {
		return 0, err
	}
	return u.grade, nil
}

// Teach returns the steps to a sum's only solution or, given nil, to a contradiction.
func Teach(ctx context.Context, p *alphametic.Puzzle, solution alphametic.Solution) (kind.Lesson, error) {
	sum, ok, excuse := sumOf(p)
	if !ok {
		return kind.Lesson{Excuse: excuse}, nil
	}
	u, err := study(ctx, p, sum, solution)
	if err != nil || solution == nil && u.grade == Trial {
		return kind.Lesson{}, err
	}
	if err := u.dropUnneeded(ctx); err != nil {
		return kind.Lesson{}, err
	}
	var lesson kind.Lesson
	if lesson.Steps, err = u.write(ctx); solution != nil {
		lesson.Grade = u.grade
	}
	if u.grade == Trial {
		lesson.Steps = append(lesson.Steps, u.trialStep(solution))
	}
	return lesson, err
}

// learn takes the best step of so many columns, and reports whether there is any.
func (u *pupil) learn(ctx context.Context, width int) (taught bool, err error) {
	var best finding
	var bestLeft state
	bestGain := -1.0
	for _, columns := range subsets(u.sum.Columns(), width) {
		left, err := u.leftBy(ctx, columns)
		if err != nil {
			return false, err
		}
		next := u.findingOf(columns, left)
		if gain := u.gain(next); len(next.narrowings) > 0 && gain > bestGain {
			best, bestLeft, bestGain = next, left, gain
		}
		// Wide steps are many and costly to try, so one that settles something will do.
		if width == widestStep && bestGain >= 1 {
			break
		}
	}
	for _, n := range best.narrowings {
		u.isTold[n.unknown] = n.left.size() == 1
	}
	if bestLeft != nil {
		u.known, u.findings = bestLeft, append(u.findings, best)
	}
	return bestLeft != nil, nil
}

// subsets returns the sets of so many columns: neighbours first, and from the left.
func subsets(columns, width int) (all [][]int) {
	for mask := uint(1)<<columns - 1; mask > 0; mask-- {
		if bits.OnesCount(mask) == width {
			all = append(all, valueSet(mask<<1).values())
		}
	}
	slices.SortStableFunc(all, func(a, b []int) int { return a[width-1] - a[0] - (b[width-1] - b[0]) })
	return all
}

// leftBy returns what is known, less what the columns rule out. Each model is a
// witness for all the values that it shows, for as long as those are left.
func (u *pupil) leftBy(ctx context.Context, columns []int) (state, error) {
	key, touched, left := fmt.Sprint(columns), u.touched(columns), slices.Clone(u.known)
	for _, t := range touched {
		left[t] = 0
	}
	show := func(way state) {
		for _, t := range touched {
			left[t] |= way[t]
		}
	}
	u.ways[key] = slices.DeleteFunc(u.ways[key], func(way state) bool {
		return slices.ContainsFunc(touched, func(t unknown) bool { return way[t]&u.known[t] == 0 })
	})
	for _, way := range u.ways[key] {
		show(way)
	}
	var unseen []choice
	for _, t := range touched {
		unseen = appendChoices(unseen, t, u.known[t]&^left[t])
	}
	return left, u.witnesses(ctx, columns, u.known, unseen, func(way state) bool {
		show(way)
		u.ways[key] = append(u.ways[key], way)
		return true
	})
}

func appendChoices(choices []choice, u unknown, values valueSet) []choice {
	for _, value := range values.values() {
		choices = append(choices, choice{u, value})
	}
	return choices
}

// findingOf leaves out the letters that only lose digits which others have taken.
func (u *pupil) findingOf(columns []int, left state) finding {
	f := finding{columns: columns}
	if left[0] == 0 { // nothing is left of anything, so one letter stands for all
		blamed := append(u.lettersIn(columns), 0)
		at := slices.IndexFunc(blamed, func(l unknown) bool { return u.known[l].size() > 1 })
		f.narrowings = []*narrowing{{unknown: blamed[max(at, 0)]}}
		return f
	}
	taken := u.taken(left)
	for _, t := range u.touched(columns) {
		expected := u.known[t]
		if u.isLetter(t) {
			expected &^= taken
		}
		if isNews := left[t] != expected; left[t].size() == 1 && !u.isTold[t] || left[t].size() > 1 && isNews {
			f.narrowings = append(f.narrowings, &narrowing{unknown: t, left: left[t]})
		}
	}
	return f
}

func (r *rules) taken(s state) (digits valueSet) {
	for _, left := range s[:r.letters] {
		if left.size() == 1 {
			digits |= left
		}
	}
	return digits
}

// lettersIn returns the letters that stand in the columns, each once.
func (r *rules) lettersIn(columns []int) (letters []unknown) {
	for _, column := range columns {
		for _, word := range append(slices.Clip(r.sum.Addends), r.sum.Total) {
			if s, _ := word.At(column); !s.IsDigit && !slices.Contains(letters, unknown(s.Letter)) {
				letters = append(letters, unknown(s.Letter))
			}
		}
	}
	return letters
}

// gain ranks steps by what they settle, letters before carries, and then by how
// much they narrow.
func (u *pupil) gain(f finding) (gain float64) {
	for _, n := range f.narrowings {
		switch size := n.left.size(); {
		case size == 0:
			return math.Inf(1)
		case size == 1 && u.isLetter(n.unknown):
			gain += 10
		case size == 1:
			gain++
		default:
			gain += 0.1 * (1 - float64(size)/float64(u.known[n.unknown].size()))
		}
	}
	return gain
}
