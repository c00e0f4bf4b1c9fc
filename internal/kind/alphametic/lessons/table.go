package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const (
	mostCases   = 6
	mostTries   = 12 // cases that a reader must form to find those
	mostEntries = 24 // cases times unknowns
	mostOpen    = 5  // unknowns in a table for two columns
)

// A table lists the ways in which some unknowns fit.
type table struct {
	unknowns []unknown
	cases    [][]int
	isWhole  bool // it is short enough for a line
	isFew    bool // or at least for going through
}

func (b *board) tabulate(v *view, at position) table {
	if v.method == byTrying {
		return b.tryEach(v, at)
	}
	equations := make([]equation, len(v.equations))
	for i, e := range v.equations {
		equations[i] = e.given(at)
	}
	if len(equations) == 2 {
		open := unknownsOf(equations...)
		if len(open) > mostOpen || slices.ContainsFunc(v.unknowns, func(u unknown) bool { return !at[u].isSingle() && !slices.Contains(open, u) }) {
			return table{}
		}
		if !b.look(v.parts[0], at, nil).isFew {
			if slices.Reverse(equations); !b.look(v.parts[1], at, nil).isFew {
				return table{}
			}
		}
	}
	most := mostCases
	if len(v.columns) == 1 {
		most = mostTries
	}
	t := b.casesOf(equations, at, most)
	t.isFew, t.isWhole = t.isWhole, t.isWhole && len(t.cases) <= mostCases && len(t.cases)*len(t.unknowns) <= mostEntries
	return t
}

func (b *board) casesOf(equations []equation, at position, most int) table {
	const mostUnknowns = 6 // of one equation
	if len(unknownsOf(equations[0])) > mostUnknowns {
		return table{}
	}
	for _, e := range equations { // heavy terms first cut the most
		slices.SortStableFunc(e.terms, func(a, b term) int { return max(b.factor, -b.factor) - max(a.factor, -a.factor) })
	}
	return b.list(unknownsOf(equations...), at, most, func(at position) bool {
		return equations[0].mayHold(at) && (len(equations) == 1 || equations[1].mayHold(at))
	})
}

func (b *board) tryEach(v *view, at position) table {
	open := slices.DeleteFunc(slices.Clone(v.unknowns), func(u unknown) bool { return at[u].isSingle() })
	t := b.list(open, at, max(mostTries, b.base), func(position) bool { return true })
	if !t.isWhole {
		return t
	}
	digits := make(alphametic.Solution, b.letters)
	for _, u := range v.unknowns {
		digits[u] = alphametic.Digit(at[u].least())
	}
	t.cases = slices.DeleteFunc(t.cases, func(values []int) bool {
		for i, u := range open {
			digits[u] = alphametic.Digit(values[i])
		}
		return !b.holds(v.relation.condition, digits)
	})
	t.isWhole = len(t.cases) <= mostCases || len(open) == 1
	return t
}

// list gives different letters different digits, and gives up past so many cases.
func (b *board) list(unknowns []unknown, from position, most int, mayFit func(position) bool) table {
	const mostSteps = 2000 // more would be a search that the line hides
	t, at, steps := table{unknowns: unknowns}, slices.Clone(from), 0
	var extend func(depth int, taken set) bool
	extend = func(depth int, taken set) bool {
		if steps++; !mayFit(at) {
			return steps < mostSteps
		}
		if depth == len(unknowns) {
			values := make([]int, depth)
			for i, u := range unknowns {
				values[i] = at[u].least()
			}
			t.cases = append(t.cases, values)
			return len(t.cases) <= most
		}
		u, apart := unknowns[depth], set(0)
		if b.isDistinct(u) {
			apart = ^apart
		}
		for rest := from[u] &^ (taken & apart); rest != 0; rest &= rest - 1 {
			if at[u] = rest & -rest; !extend(depth+1, taken|at[u]&apart) {
				return false
			}
		}
		at[u] = from[u]
		return true
	}
	t.isWhole = extend(0, 0)
	return t
}

func (t table) outcome(b *board, at position) *outcome {
	silence := nothing
	if t.isFew {
		silence = nothingButFew
	}
	if !t.isWhole || len(t.cases) > 0 && len(t.unknowns) == 0 {
		return silence
	}
	o := &outcome{isFew: true, isDead: len(t.cases) == 0, used: ^set(0), narrowings: make([]narrowing, len(t.unknowns))}
	for _, values := range t.cases {
		var used set
		for i, u := range t.unknowns {
			if o.narrowings[i] = (narrowing{u, o.narrowings[i].left | only(values[i])}); b.isDistinct(u) {
				used |= only(values[i])
			}
		}
		o.used &= used
	}
	if !o.isDead && o.used == 0 && !slices.ContainsFunc(o.narrowings, func(n narrowing) bool { return n.left != at[n.unknown] }) {
		return silence
	}
	return o
}

// sorted puts letters before carries, and the cases in order.
func (t table) sorted() table {
	sorted := table{unknowns: slices.Sorted(slices.Values(t.unknowns))}
	for _, values := range t.cases {
		var next []int
		for _, u := range sorted.unknowns {
			next = append(next, values[slices.Index(t.unknowns, u)])
		}
		sorted.cases = append(sorted.cases, next)
	}
	slices.SortFunc(sorted.cases, slices.Compare)
	return sorted
}
