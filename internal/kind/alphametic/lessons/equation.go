package lessons

import "slices"

// A term is a multiple of one variable, or of the product of two letters.
type term struct {
	factor int
	x, y   variable // y may be none
}

func (t term) has(u variable) bool { return t.x == u || t.y == u }

// An equation says that its terms and constant add up to 0. Terms with a positive
// factor make its left side.
type equation struct {
	terms    []term
	constant int
	isAtMost bool // isAtMost is true if they may also add up to less than 0.
}

func (e *equation) add(t term) {
	if t.x == none || t.y != none && t.y < t.x {
		t.x, t.y = t.y, t.x
	}
	at := slices.IndexFunc(e.terms, func(other term) bool { return other.x == t.x && other.y == t.y })
	switch {
	case t.x == none:
		e.constant += t.factor
	case t.factor == 0:
	case at < 0:
		e.terms = append(e.terms, t)
	case e.terms[at].factor+t.factor == 0:
		e.terms = slices.Delete(e.terms, at, at+1)
	default:
		e.terms[at].factor += t.factor
	}
}

func (e equation) plus(other equation, sign int) equation {
	e.terms, e.constant = slices.Clone(e.terms), e.constant+sign*other.constant
	for _, t := range other.terms {
		e.add(term{sign * t.factor, t.x, t.y})
	}
	return e
}

// given returns the equation with the known values substituted.
func (e equation) given(at state) equation {
	rest := equation{make([]term, 0, len(e.terms)), e.constant, e.isAtMost}
	for _, t := range e.terms {
		if at[t.x].isSingle() {
			t.factor, t.x = t.factor*at[t.x].min(), none
		}
		if t.y != none && at[t.y].isSingle() {
			t.factor, t.y = t.factor*at[t.y].min(), none
		}
		rest.add(t)
	}
	return rest
}

func variablesOf(equations ...equation) (variables []variable) {
	for _, e := range equations {
		for _, t := range e.terms {
			for _, u := range [2]variable{t.x, t.y} {
				if u != none && !slices.Contains(variables, u) {
					variables = append(variables, u)
				}
			}
		}
	}
	return variables
}

// span returns the minimum and the maximum of a term.
func (t term) span(at state) (lo, hi int) {
	lo, hi = t.factor*at[t.x].min(), t.factor*at[t.x].max()
	if t.y != none {
		lo, hi = lo*at[t.y].min(), hi*at[t.y].max()
	}
	return min(lo, hi), max(lo, hi)
}

// mayHold tests the bounds of the terms alone, so it is exact only when all variables are settled.
func (e equation) mayHold(at state) bool {
	lo, hi := e.constant, e.constant
	for _, t := range e.terms {
		low, high := t.span(at)
		lo, hi = lo+low, hi+high
	}
	return lo <= 0 && (hi >= 0 || e.isAtMost)
}
