package lessons_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// This file replays steps by brute force. It shares nothing with the package, not even the parser.

// A word holds names and decimal digits. A product holds one word or two.
type (
	word    []string
	product []word
)

// A rule says that two sums are equal, or that the left one is less.
type rule struct {
	left, right []product
	isLess      bool
}

// A state holds what is left of each letter, and of each carry that a step has named.
type state map[string][]int

type checker struct {
	base    int
	letters []string
	rules   map[int][]rule // by row
}

var unreadable = regexp.MustCompile(`is \d+ = \d+\.|Likewise|-\d`)

var symbol = regexp.MustCompile(`\?\d+ ?|.`)

func (c *checker) side(text string) (sum []product) {
	for addend := range strings.SplitSeq(text, "+") {
		var p product
		for factor := range strings.SplitSeq(addend, "*") {
			var w word
			for _, s := range symbol.FindAllString(factor, -1) {
				if s = strings.TrimSpace(s); (s > "9" || s < "0") && !slices.Contains(c.letters, s) {
					c.letters = append(c.letters, s)
				}
				w = append(w, s)
			}
			p = append(p, w)
		}
		sum = append(sum, p)
	}
	return sum
}

// newChecker takes each row's rules, with ";" between them and the total on the right.
func newChecker(base int, rows map[int]string) *checker {
	c := &checker{base: base, rules: map[int][]rule{}}
	for row, rules := range rows {
		for text := range strings.SplitSeq(rules, ";") {
			at := strings.IndexAny(text, "=<")
			c.rules[row] = append(c.rules[row], rule{c.side(text[:at]), c.side(text[at+1:]), text[at] == '<'})
		}
	}
	slices.Sort(c.letters)
	return c
}

func upTo(n int) (values []int) {
	for v := range n {
		values = append(values, v)
	}
	return values
}

func (c *checker) start(nonzero []string) state {
	s := state{}
	for _, letter := range c.letters {
		if s[letter] = upTo(c.base); slices.Contains(nonzero, letter) {
			s[letter] = s[letter][1:]
		}
	}
	return s
}

func carryName(row, column int) string { return fmt.Sprint(" carry ", row, " ", column) }

func isLetter(name string) bool { return name[0] != ' ' && name[0] != '?' }

// narrowed also takes each settled letter's digit from the others.
func (s state) narrowed(by state) state {
	s = maps.Clone(s)
	for name, values := range by {
		if old, ok := s[name]; ok {
			values = slices.DeleteFunc(slices.Clone(old), func(v int) bool { return !slices.Contains(values, v) })
		}
		s[name] = values
	}
	for hasChanged := true; hasChanged && !s.isDead(); {
		hasChanged = false
		for a := range s {
			for b := range s {
				if a != b && isLetter(a) && isLetter(b) && len(s[a]) == 1 && slices.Contains(s[b], s[a][0]) {
					s[b], hasChanged = slices.DeleteFunc(slices.Clone(s[b]), func(v int) bool { return v == s[a][0] }), true
				}
			}
		}
	}
	return s
}

func (s state) isDead() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(s)), func(values []int) bool { return len(values) == 0 })
}

// An equation is a list of products that add up to 0, or to less.
type equation struct {
	terms  []term
	isLess bool
}

type term struct {
	factor int
	names  []string
}

// column returns one column of a rule, without its carries.
func (r rule) column(n int) (e equation, last int) {
	for sign, sum := range map[int][]product{1: r.left, -1: r.right} {
		for _, p := range sum {
			if len(p) == 1 {
				p = product{p[0], word{"1"}}
			}
			last = max(last, len(p[0])+len(p[1])-1)
			for i, x := range p[0] {
				for j, y := range p[1] {
					if len(p[0])-i+len(p[1])-j-1 == n {
						e.terms = append(e.terms, term{sign, []string{x, y}})
					}
				}
			}
		}
	}
	return e, last
}

// equations returns what a step may use, and gives the carries in them their first values.
func (c *checker) equations(step puzzle.Step, s state) (equations []equation) {
	for _, r := range c.rules[step.Row] {
		_, last := r.column(0)
		if r.isLess && len(step.Columns) == 0 {
			whole := equation{isLess: true}
			for n, weight := 1, 1; n <= last; n, weight = n+1, weight*c.base {
				e, _ := r.column(n)
				for _, t := range e.terms {
					whole.terms = append(whole.terms, term{weight * t.factor, t.names})
				}
			}
			equations = append(equations, whole)
		}
		for _, n := range step.Columns {
			if e, _ := r.column(n); !r.isLess {
				for at, factor := range map[int]int{n - 1: 1, n: -c.base} {
					if at > 0 && at < last {
						e.terms = append(e.terms, term{factor, []string{c.carry(s, step.Row, at)}})
					}
				}
				equations = append(equations, e)
			}
		}
	}
	return equations
}

// carry starts as whatever the largest digits could make it.
func (c *checker) carry(s state, row, column int) string {
	largest := 0
	for n := 1; n <= column; n++ {
		e, _ := c.rules[row][0].column(n)
		for _, t := range e.terms {
			if size := max(0, t.factor); size > 0 {
				for _, name := range t.names {
					digit, err := strconv.Atoi(name)
					if err != nil {
						digit = c.base - 1
					}
					size *= digit
				}
				largest += size
			}
		}
		largest /= c.base
	}
	name := carryName(row, column)
	if _, ok := s[name]; !ok {
		s[name] = upTo(largest + 1)
	}
	return name
}

func (e equation) holds(values map[string]int) bool {
	total := 0
	for _, t := range e.terms {
		size := t.factor
		for _, name := range t.names {
			value, ok := values[name]
			if !ok {
				value = int(name[0] - '0')
			}
			size *= value
		}
		total += size
	}
	return total == 0 && !e.isLess || total < 0 && e.isLess
}

// combinations counts the ways to fill in the names that do not cancel.
func combinations(e equation, s state) int {
	factors, product := map[string]int{}, 1
	for _, t := range e.terms {
		isZero := slices.ContainsFunc(t.names, func(name string) bool { return slices.Equal(s[name], []int{0}) })
		for _, name := range t.names {
			if !isZero {
				factors[name] += t.factor
			}
		}
	}
	for name, factor := range factors {
		if factor != 0 {
			product *= max(1, len(s[name]))
		}
	}
	return product
}

// fits reports whether the equations can hold with different digits for the letters in
// them and in also.
func fits(equations []equation, s state, also []string) bool {
	var names []string
	due := map[int][]equation{}
	for _, e := range equations {
		for _, t := range e.terms {
			for _, name := range t.names {
				if _, ok := s[name]; ok && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		due[len(names)] = append(due[len(names)], e)
	}
	names = append(names, slices.DeleteFunc(slices.Clone(also), func(name string) bool { return slices.Contains(names, name) })...)
	values := map[string]int{}
	var assign func(i, taken int) bool
	assign = func(i, taken int) bool {
		if slices.ContainsFunc(due[i], func(e equation) bool { return !e.holds(values) }) {
			return false
		}
		return i == len(names) || slices.ContainsFunc(s[names[i]], func(v int) bool {
			if values[names[i]] = v; !isLetter(names[i]) {
				return assign(i+1, taken)
			}
			return taken>>v&1 == 0 && assign(i+1, taken|1<<v)
		})
	}
	return !s.isDead() && assign(0, 0)
}

func (c *checker) assignments(step puzzle.Step, s state) state {
	assignments := state(maps.Clone(step.Digits))
	for column, values := range step.Carries {
		assignments[c.carry(s, step.Row, column)] = values
	}
	return assignments
}

// follow returns an error at the first step that drops a value which it has not ruled out.
func (c *checker) follow(steps []puzzle.Step, s state) (state, error) {
	for _, step := range steps {
		if step.Trial {
			return s.narrowed(step.Digits), nil
		}
		assignments, equations, also := c.assignments(step, s), c.equations(step, s), []string(nil)
		if len(step.Columns) == 0 && step.Row == 0 {
			also = slices.DeleteFunc(slices.Clone(c.letters), func(name string) bool { return !isLetter(name) })
			slices.SortStableFunc(also, func(a, b string) int { return len(s[a]) - len(s[b]) })
		}
		if strings.Contains(step.Text, "Nothing fits") && len(equations) == 1 && combinations(equations[0], s) > 10_000 {
			return s, fmt.Errorf("%q hides a search", step.Text)
		}
		if step.Suppose != nil {
			supposed := c.assignments(*step.Suppose, s)
			end, err := c.follow(step.Steps, s.narrowed(supposed))
			if err != nil || !end.isDead() || len(supposed) != 1 {
				return s, cmp.Or(err, fmt.Errorf("%q is not refuted", step.Text))
			}
			for name, values := range supposed {
				isListed := func(v int) bool { return slices.Contains(values, v) }
				s = s.narrowed(state{name: slices.DeleteFunc(slices.Clone(s[name]), isListed)})
			}
			equations, also = nil, nil
		}
		// Some conclusions follow from the columns, and others from the digits that those take.
		shown := state{}
		for name := range assignments {
			shown[name] = slices.DeleteFunc(slices.Clone(s[name]), func(v int) bool {
				supposed := maps.Clone(s)
				supposed[name] = []int{v}
				return !slices.Contains(assignments[name], v) && !fits(equations, supposed, append([]string{name}, also...))
			})
		}
		s = s.narrowed(shown)
		for name, values := range assignments {
			if !s.isDead() && slices.ContainsFunc(s[name], func(v int) bool { return !slices.Contains(values, v) }) {
				return s, fmt.Errorf("%q leaves %v of %s, but %v are possible", step.Text, values, name, s[name])
			}
		}
		if unreadable.MatchString(step.Text) {
			return s, fmt.Errorf("%q cannot be checked by hand", step.Text)
		}
		if len(step.Columns) > 2 || utf8.RuneCountInString(step.Text) >= 360 {
			return s, fmt.Errorf("%q is too much for a line", step.Text)
		}
	}
	return s, nil
}
