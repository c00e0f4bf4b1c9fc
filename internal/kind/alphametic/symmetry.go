package alphametic

import (
	"iter"
	"maps"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// reduce breaks the symmetry of interchangeable letters by requiring their digits to ascend.
func (p adapter) reduce() []kind.Reduction {
	groups, ordered := p.swappable(), p.System
	if len(groups) == 0 {
		return nil
	}
	for _, group := range groups {
		for i, l := range group[1:] {
			ordered = ordered.Where(equations.Letter(group[i]), alphametic.Less, equations.Letter(l))
		}
	}
	return []kind.Reduction{{Puzzle: adapter{ordered}.table(), MapBack: func(values kind.Values) iter.Seq[kind.Values] {
		return func(yield func(kind.Values) bool) { permute(values, groups, 0, yield) }
	}}}
}

// swappable returns groups of letters that stand equally often in each column of
// each sum, and nowhere else.
func (p adapter) swappable() (groups [][]alphametic.Letter) {
	type place struct{ condition, column int }
	counts, isFixed := make([]map[place]int, len(p.Letters())), make([]bool, len(p.Letters()))
	for l := range counts {
		counts[l], isFixed[l] = map[place]int{}, p.Letters()[l] == alphametic.Wildcard
	}
	var visit func(e alphametic.Expr, condition, sign int)
	visit = func(e alphametic.Expr, condition, sign int) {
		for i, s := range e.Symbols {
			if !s.IsDigit {
				counts[s.Letter][place{condition, len(e.Symbols) - i}] += sign
				isFixed[s.Letter] = isFixed[s.Letter] || sign == 0
			}
		}
		if e.Op == alphametic.Negation {
			sign = -sign
		} else if e.Op != alphametic.Sum {
			sign = 0
		}
		for _, arg := range e.Args {
			visit(arg, condition, sign)
		}
	}
	for i, c := range p.Conditions() {
		visit(c.Left, i, 1)
		visit(c.Right, i, -1)
	}
	for l := range alphametic.Letter(len(p.Letters())) {
		at := slices.IndexFunc(groups, func(g []alphametic.Letter) bool {
			return p.Nonzero(g[0]) == p.Nonzero(l) && maps.Equal(counts[g[0]], counts[l])
		})
		switch {
		case isFixed[l]:
		case at < 0:
			groups = append(groups, []alphametic.Letter{l})
		default:
			groups[at] = append(groups[at], l)
		}
	}
	return slices.DeleteFunc(groups, func(g []alphametic.Letter) bool { return len(g) < 2 })
}

// permute yields every permutation of each group's values among its letters, starting at the given
// letter of the first group. It reports whether to go on.
func permute(values kind.Values, groups [][]alphametic.Letter, from int, yield func(kind.Values) bool) bool {
	switch {
	case len(groups) == 0:
		return yield(slices.Clone(values))
	case from == len(groups[0]):
		return permute(values, groups[1:], 0, yield)
	}
	l := groups[0][from]
	for _, other := range groups[0][from:] {
		values[l], values[other] = values[other], values[l]
		more := permute(values, groups, from+1, yield)
		values[l], values[other] = values[other], values[l]
		if !more {
			return false
		}
	}
	return true
}
