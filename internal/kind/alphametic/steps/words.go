package steps

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func (u *pupil) write(ctx context.Context) (steps []kind.Step, err error) {
	for at, f := range u.findings {
		known := u.before(at, nil)
		premises, needsOthers, err := u.premises(ctx, f, known)
		if err != nil {
			return nil, err
		}
		step := newStep(f.columns)
		for _, n := range f.narrowings {
			u.record(&step, n.unknown, n.left)
		}
		var equations []string
		for _, column := range f.columns {
			equations = append(equations, u.equation(column, known))
		}
		step.Text = fmt.Sprintf("%s: %s", columnsName(f.columns), strings.Join(equations, "; "))
		if len(premises) > 0 {
			step.Text += ". We know that " + text.List(premises, "and")
		}
		if step.Text += ", so "; needsOthers {
			step.Text += "with the digits still free, "
		}
		step.Text += u.conclusions(f, known, u.before(at+1, nil)) + "."
		steps = append(steps, step)
	}
	return steps, nil
}

func newStep(columns []int) kind.Step {
	return kind.Step{Columns: columns, Digits: map[string][]int{}, Carries: map[int][]int{}}
}

func (r *rules) record(step *kind.Step, u unknown, left valueSet) {
	if r.isLetter(u) {
		step.Digits[r.name(u)] = left.values()
	} else {
		step.Carries[int(u)-r.letters+1] = left.values()
	}
}

func (u *pupil) trialStep(solution alphametic.Solution) kind.Step {
	step := newStep(valueSet(1<<(u.sum.Columns()+1) - 2).values())
	var found []string
	for l, digit := range solution {
		if !u.isTold[l] {
			u.record(&step, unknown(l), 1<<digit)
			found = append(found, fmt.Sprintf("%s = %d", u.name(unknown(l)), digit))
		}
	}
	step.Text = "No three columns teach anything more, so the rest takes trial. It ends with " + text.List(found, "and") + "."
	return step
}

func columnsName(columns []int) string {
	if len(columns) == 1 {
		return fmt.Sprint("Column ", columns[0])
	}
	return "Columns " + list(columns, "and")
}

func list(numbers []int, conjunction string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return text.List(words, conjunction)
}

func (r *rules) name(u unknown) string {
	if r.isLetter(u) {
		return r.puzzle.Name(alphametic.Letter(u))
	}
	return fmt.Sprint("the carry from column ", int(u)-r.letters+1)
}

func (r *rules) symbolName(s alphametic.Symbol) string {
	if s.IsDigit {
		return strconv.Itoa(int(s.Digit))
	}
	return r.name(unknown(s.Letter))
}

// equation says what a column demands, with the carries that are known filled in.
func (r *rules) equation(column int, known state) string {
	var terms []string
	for _, word := range r.sum.Addends {
		if s, ok := word.At(column); ok {
			terms = append(terms, r.symbolName(s))
		}
	}
	if column > 1 {
		switch into := known[r.carry(column-1)]; {
		case into.size() > 1:
			terms = append(terms, r.name(r.carry(column-1)))
		case into != 1 || len(terms) == 0:
			terms = append(terms, fmt.Sprint("the carried ", into.values()[0]))
		}
	}
	written, _ := r.sum.Total.At(column)
	sum, digit := strings.Join(terms, " + "), r.symbolName(written)
	switch isLast := column == r.sum.Columns(); {
	case isLast && len(terms) == 1:
		return digit + " is " + sum
	case isLast || known[r.carry(column)] == 1:
		return sum + " = " + digit
	case known[r.carry(column)].size() == 1:
		return fmt.Sprintf("%s = %s + %d", sum, digit, known[r.carry(column)].values()[0]*r.puzzle.Options().Base)
	}
	return sum + " ends in " + digit
}

// premises says what the step needs to know besides its equations, and whether
// it matters which digits the letters in other columns have.
func (u *pupil) premises(ctx context.Context, f finding, known state) (premises []string, needsOthers bool, err error) {
	const otherLetters unknown = -1
	own, anyDigit := u.lettersIn(f.columns), valueSet(1)<<u.puzzle.Options().Base-1
	narrowed := slices.DeleteFunc(u.touched(f.columns), func(t unknown) bool {
		if u.isLetter(t) {
			return !slices.Contains(own, t) || known[t] == anyDigit
		}
		return known[t] == u.start[t] || known[t].size() == 1
	})
	used, err := minimal.Subset(append([]unknown{otherLetters}, narrowed...), func(some []unknown) (bool, error) {
		from := slices.Clone(known)
		for t := range unknown(len(from)) {
			isOther := u.isLetter(t) && !slices.Contains(own, t)
			if isOther && !slices.Contains(some, otherLetters) || slices.Contains(narrowed, t) && !slices.Contains(some, t) {
				from[t] = 1<<len(u.lits[t]) - 1
			}
		}
		return u.follows(ctx, f, from)
	})
	for _, t := range used {
		if t != otherLetters {
			premises = append(premises, u.describe(t, known[t], u.open(t, known)))
		}
	}
	return premises, slices.Contains(used, otherLetters), err
}

// open returns the values that an unknown would have if nothing but taken digits were known.
func (r *rules) open(u unknown, s state) valueSet {
	all := valueSet(1)<<len(r.lits[u]) - 1
	if r.isLetter(u) {
		return all &^ r.taken(s)
	}
	return all
}

func (u *pupil) conclusions(f finding, before, after state) string {
	var own, others []string
	for _, n := range f.narrowings {
		switch left := n.left.values(); {
		case len(left) == 0:
			return "no digit is left for " + u.name(n.unknown)
		case !u.isLetter(n.unknown):
			own = append(own, fmt.Sprintf("column %d carries %s", int(n.unknown)-u.letters+1, list(left, "or")))
		case len(left) == 1 && !slices.Contains(u.lettersIn(f.columns), n.unknown):
			others = append(others, fmt.Sprintf("%s = %d", u.name(n.unknown), left[0]))
		default:
			own = append(own, u.describe(n.unknown, n.left, before[n.unknown]&u.open(n.unknown, after)))
		}
	}
	switch {
	case len(others) == 0:
		return text.List(own, "and")
	case len(own) == 0:
		return text.List(others, "and")
	}
	return text.List(own, "and") + ". That leaves " + text.List(others, "and")
}

// describe says what is left of some open values, in the shortest way.
func (r *rules) describe(u unknown, left, open valueSet) string {
	const evens = valueSet(0x5555555555555555)
	if left.size() > 1 {
		left &= open
	}
	name, values, lost := r.name(u), left.values(), (open &^ left).values()
	switch {
	case len(values) == 1:
		return fmt.Sprintf("%s = %d", name, values[0])
	case len(values) == 0 || len(lost) == 0 || len(values) <= min(3, len(lost)):
	case slices.Equal(lost, []int{0}):
		return name + " cannot be 0"
	case left == open&evens:
		return name + " is even"
	case left == open&^evens:
		return name + " is odd"
	case lost[0] > values[len(values)-1]:
		return fmt.Sprintf("%s is at most %d", name, values[len(values)-1])
	case lost[len(lost)-1] < values[0]:
		return fmt.Sprintf("%s is at least %d", name, values[0])
	case !slices.ContainsFunc(lost, func(v int) bool { return values[0] < v && v < values[len(values)-1] }):
		return fmt.Sprintf("%s is from %d to %d", name, values[0], values[len(values)-1])
	case len(lost) < len(values):
		return name + " cannot be " + list(lost, "or")
	}
	return name + " is " + list(values, "or")
}
