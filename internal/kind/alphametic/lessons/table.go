package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file narrows domains by listing every case in which one or two equations hold. A value that
// is in no case is removed, and a digit that every case uses is removed from the other letters.

const (
	maxCases   = 6      // maxCases limits the cases that a line lists.
	maxTries   = 12     // maxTries limits the cases that a reader must form to find those.
	maxEntries = 24     // maxEntries limits cases times variables.
	maxUnseen  = 10_000 // maxUnseen limits the combinations of which a line may say that none fits.
	maxOpen    = 5      // maxOpen limits the variables in a table for two columns.
)

// A table lists the ways in which some variables fit.
type table struct {
	variables []variable
	cases     [][]int
	isWhole   bool // isWhole is true if it is short enough for a line.
	isFew     bool // isFew is true if it is at least short enough to go through.
}

// tabulate lists two columns together only if one of them alone has few cases, which is how a reader would start.
func (b *model) tabulate(v *propagator, at state) table {
	if v.method == byTrying {
		return b.tryEach(v, at)
	}
	equations := make([]equation, len(v.equations))
	for i, e := range v.equations {
		equations[i] = e.given(at)
	}
	if len(equations) == 2 {
		open := variablesOf(equations...)
		isCancelled := func(u variable) bool { return !at[u].isSingle() && !slices.Contains(open, u) }
		if len(open) > maxOpen || slices.ContainsFunc(v.variables, isCancelled) {
			return table{}
		}
		if !b.propagate(v.parts[0], at, nil).isFew {
			slices.Reverse(equations)
			if !b.propagate(v.parts[1], at, nil).isFew {
				return table{}
			}
		}
	}
	limit := maxCases
	if len(v.columns) == 1 {
		limit = maxTries
	}
	t := b.casesOf(equations, at, limit)
	if len(t.cases) == 0 && combinations(t.variables, at) > maxUnseen {
		return table{}
	}
	t.isFew, t.isWhole = t.isWhole, t.isWhole && len(t.cases) <= maxCases && len(t.cases)*len(t.variables) <= maxEntries
	return t
}

func combinations(variables []variable, at state) int {
	product := 1
	for _, u := range variables {
		product *= at[u].size()
	}
	return product
}

func (b *model) casesOf(equations []equation, at state, limit int) table {
	const maxVariables = 6 // This limits the variables of one equation.
	if len(variablesOf(equations[0])) > maxVariables {
		return table{}
	}
	for _, e := range equations { // Trying heavy terms first prunes the most.
		slices.SortStableFunc(e.terms, func(a, b term) int { return max(b.factor, -b.factor) - max(a.factor, -a.factor) })
	}
	return b.list(variablesOf(equations...), at, limit, func(at state) bool {
		return equations[0].mayHold(at) && (len(equations) == 1 || equations[1].mayHold(at))
	})
}

// tryEach tests every remaining case of a condition without columns, such as prime(AB).
func (b *model) tryEach(v *propagator, at state) table {
	open := slices.DeleteFunc(slices.Clone(v.variables), func(u variable) bool { return at[u].isSingle() })
	t := b.list(open, at, max(maxTries, b.base), func(state) bool { return true })
	if !t.isWhole {
		return t
	}
	digits := make(alphametic.Solution, b.letters)
	for _, u := range v.variables {
		digits[u] = alphametic.Digit(at[u].min())
	}
	t.cases = slices.DeleteFunc(t.cases, func(values []int) bool {
		for i, u := range open {
			digits[u] = alphametic.Digit(values[i])
		}
		return !b.holds(v.constraint.condition, digits)
	})
	t.isWhole = len(t.cases) <= maxCases || len(open) == 1
	return t
}

// list enumerates the cases in which different letters have different digits, and gives up beyond
// limit cases.
func (b *model) list(variables []variable, from state, limit int, mayFit func(state) bool) table {
	const maxSteps = 2000 // More would be a search that the line hides from its reader.
	t, at, steps := table{variables: variables}, slices.Clone(from), 0
	var extend func(depth int, taken domain) bool
	extend = func(depth int, taken domain) bool {
		steps++
		if !mayFit(at) {
			return steps < maxSteps
		}
		if depth == len(variables) {
			values := make([]int, depth)
			for i, u := range variables {
				values[i] = at[u].min()
			}
			t.cases = append(t.cases, values)
			return len(t.cases) <= limit
		}
		u, apart := variables[depth], domain(0)
		if b.isDistinct(u) {
			apart = ^apart
		}
		for rest := from[u] &^ (taken & apart); rest != 0; rest &= rest - 1 {
			at[u] = rest & -rest
			if !extend(depth+1, taken|at[u]&apart) {
				return false
			}
		}
		at[u] = from[u]
		return true
	}
	t.isWhole = extend(0, 0)
	return t
}

func (t table) outcome(b *model, at state) *outcome {
	silence := nothing
	if t.isFew {
		silence = nothingButFew
	}
	if !t.isWhole || len(t.cases) > 0 && len(t.variables) == 0 {
		return silence
	}
	o := &outcome{isFew: true, isConflict: len(t.cases) == 0, used: ^domain(0), narrowings: make([]narrowing, len(t.variables))}
	for _, values := range t.cases {
		var used domain
		for i, u := range t.variables {
			o.narrowings[i] = narrowing{u, o.narrowings[i].left | only(values[i])}
			if b.isDistinct(u) {
				used |= only(values[i])
			}
		}
		o.used &= used
	}
	if !o.isConflict && o.used == 0 && !slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return n.left != at[n.variable] }) {
		return silence
	}
	return o
}

// sorted puts letters before carries, and the cases in order.
func (t table) sorted() table {
	sorted := table{variables: slices.Sorted(slices.Values(t.variables))}
	for _, values := range t.cases {
		var next []int
		for _, u := range sorted.variables {
			next = append(next, values[slices.Index(t.variables, u)])
		}
		sorted.cases = append(sorted.cases, next)
	}
	slices.SortFunc(sorted.cases, slices.Compare)
	return sorted
}
