package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file sets a condition in columns, as on paper.

// addendsOf splits a condition into addends. It fails on anything but words, and products of two
// words, that are added or subtracted.
func addendsOf(c alphametic.Condition) (addends []addend, ok bool) {
	var collect func(e alphametic.Expr, sign int, isTaken bool) bool
	collect = func(e alphametic.Expr, sign int, isTaken bool) bool {
		factors := e.Args
		switch {
		case e.Op == alphametic.Negation:
			return collect(e.Args[0], -sign, !isTaken)
		case e.Op == alphametic.Sum:
			return !slices.ContainsFunc(e.Args, func(arg alphametic.Expr) bool { return !collect(arg, sign, isTaken) })
		case e.Op == alphametic.Word:
			factors = []alphametic.Expr{e}
		case e.Op == alphametic.Power && e.Exponent == 2:
			factors = []alphametic.Expr{e.Args[0], e.Args[0]}
		case e.Op != alphametic.Product || len(factors) > 2:
			return false
		}
		next := addend{sign: sign, isTaken: isTaken}
		for _, factor := range factors {
			next.words = append(next.words, factor.Symbols)
		}
		addends = append(addends, next)
		return !slices.ContainsFunc(factors, func(factor alphametic.Expr) bool { return factor.Op != alphametic.Word })
	}
	ok = collect(c.Left, 1, false) && collect(c.Right, -1, false)
	return addends, ok
}

// asProduct turns A/B=C into B×C=A, and √A=B into B×B=A.
func (b *model) asProduct(c alphametic.Condition) alphametic.Condition {
	for _, sides := range [][2]alphametic.Expr{{c.Left, c.Right}, {c.Right, c.Left}} {
		switch e, result := sides[0], sides[1]; {
		case result.Op != alphametic.Word:
		case e.Op == alphametic.Root:
			c.Left, c.Right = equations.Apply(alphametic.Product, result, result), e.Args[0]
		case e.Op == alphametic.Product && len(e.Args) == 2 && e.Args[1].Op == alphametic.Reciprocal:
			divisor := e.Args[1].Args[0]
			if len(divisor.Symbols) == 1 && !divisor.Symbols[0].IsDigit {
				b.start[divisor.Symbols[0].Letter] &^= only(0)
			}
			c.Left, c.Right = equations.Apply(alphametic.Product, result, divisor), e.Args[0]
		}
	}
	return c
}

func (a addend) columns() int {
	if len(a.words) == 2 {
		return len(a.words[0]) + len(a.words[1]) - 1
	}
	return len(a.words[0])
}

// in returns what an addend puts in a column: a symbol, or products of two.
func (a addend) in(column int) (products [][]alphametic.Symbol) {
	for place := 1; place <= column; place++ {
		x, hasX := a.words[0].At(column - place + 1)
		if len(a.words) == 1 && hasX {
			return [][]alphametic.Symbol{{x}}
		} else if y, hasY := a.words[len(a.words)-1].At(place); len(a.words) == 2 && hasX && hasY {
			products = append(products, []alphametic.Symbol{x, y})
		} else if len(a.words) == 1 {
			break
		}
	}
	return products
}

func termOf(factor int, symbols []alphametic.Symbol) term {
	t := term{factor, none, none}
	for _, s := range symbols {
		if s.IsDigit {
			t.factor *= int(s.Digit)
		} else {
			t.x, t.y = variable(s.Letter), t.x
		}
	}
	return t
}

// setInColumns gives a constraint its equations and carries, if it is a sum of words or of their products.
func (b *model) setInColumns(r *constraint) {
	if r.condition.Relation != alphametic.Equal || r.remark == noRow {
		return
	}
	addends, ok := addendsOf(b.asProduct(r.condition))
	if !ok {
		return
	}
	if len(addends) > maxWords || slices.ContainsFunc(addends, func(a addend) bool { return a.columns() > maxColumns }) {
		b.isTooLarge = true
		return
	}
	// The total, if there is one, goes on the right, so that no carry is negative.
	left := slices.DeleteFunc(slices.Clone(addends), func(a addend) bool { return a.sign < 0 })
	if len(left) == 1 && len(left[0].words) == 1 {
		for i := range addends {
			addends[i].sign *= -1
		}
	}
	addends[0].isTaken = addends[0].isTaken || r.borrows
	totals := slices.DeleteFunc(slices.Clone(addends), func(a addend) bool { return a.sign > 0 })
	r.borrows = len(totals) == 1 && !totals[0].isTaken && slices.ContainsFunc(addends, func(a addend) bool { return a.isTaken })
	r.addends, r.carries = addends, []variable{none}
	last := slices.MaxFunc(addends, func(a, b addend) int { return a.columns() - b.columns() }).columns()
	for column := 1; column <= last; column++ {
		var terms []term
		for _, a := range addends {
			for _, symbols := range a.in(column) {
				terms = append(terms, termOf(a.sign, symbols))
			}
		}
		if in := r.carries[column-1]; in != none {
			terms = append(terms, term{1, in, none})
		}
		owed := b.loanOf(r.carries[column-1])
		e, out := equation{constant: -owed}, none
		for _, t := range terms {
			e.add(t)
		}
		if lo, hi := b.carriesOf(r, terms, owed); column < last && lo < hi {
			out, b.start, b.carries = variable(len(b.start)), append(b.start, between(0, hi-lo)), append(b.carries, carry{r, column, -lo})
			e.add(term{-b.base, out, none})
			e.constant -= b.base * lo
		}
		r.columns, r.carries = append(r.columns, e), append(r.carries, out)
	}
}

// carriesOf returns the range of a column's carry that is obvious without a line of reasoning. It
// therefore lets no terms cancel.
func (b *model) carriesOf(r *constraint, column []term, owed int) (lo, hi int) {
	if sum, ok := equations.SumOf(r.condition); ok && r.row == 0 {
		return 0, len(sum.Addends) - 1
	}
	anything := slices.Concat(slices.Repeat(state{between(0, b.base-1)}, b.letters), b.start[b.letters:])
	lo, hi = -owed, -owed
	for _, t := range column {
		low, high := min(0, t.factor), max(0, t.factor)
		if t.x != none {
			low, high = t.span(anything)
		}
		lo, hi = lo+low, hi+high
	}
	lo, hi = min(0, lo/b.base), max(0, hi/b.base)
	b.isTooLarge = b.isTooLarge || hi-lo > maxValue
	return lo, hi
}

// asInequality returns a comparison of sums as one equation, with the places' weights.
func (b *model) asInequality(c alphametic.Condition) (e equation, ok bool) {
	const longest = 10 // A longer word could overflow.
	addends, ok := addendsOf(c)
	if !ok || c.Relation.Holds(1) == c.Relation.Holds(-1) || len(addends) > maxWords ||
		slices.ContainsFunc(addends, func(a addend) bool { return a.columns() > longest }) {
		return e, false
	}
	e.isAtMost = true
	if !c.Relation.Holds(0) {
		e.constant = 1
	}
	for _, a := range addends {
		weight := a.sign
		if c.Relation.Holds(1) {
			weight = -weight
		}
		for column := 1; column <= a.columns(); column, weight = column+1, weight*b.base {
			for _, symbols := range a.in(column) {
				e.add(termOf(weight, symbols))
			}
		}
	}
	return e, true
}
