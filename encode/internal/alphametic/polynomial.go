package alphametic

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A polynomial is a whole number: a constant, plus each letter times its
// weight, plus some products. It never changes once it is used.
type polynomial struct {
	// constant is the term without any unknown.
	constant *big.Int
	// weights holds the coefficient of each unknown. Unknowns past its end have the weight 0.
	weights []*big.Int
	// products lists the terms that are not linear.
	products []product

	// min and max cache the result of bounds.
	min, max *big.Int
}

// A product is scale times x times y.
type product struct {
	scale *big.Int
	x, y  *polynomial
}

// A comparison demands that a polynomial has some relation to zero.
type comparison struct {
	value    *polynomial
	relation alphametic.Relation
}

// comparedLetters returns x and y if the comparison's value is x-y.
func (c comparison) comparedLetters() (x, y int, ok bool) {
	weights := c.value.weights
	x = slices.IndexFunc(weights, func(w *big.Int) bool { return w.Cmp(one) == 0 })
	y = slices.IndexFunc(weights, func(w *big.Int) bool { return w.Cmp(minusOne) == 0 })
	return x, y, x >= 0 && y >= 0 && c.value.constant.Sign() == 0 && len(c.value.products) == 0 && len(heaviestFirst(c.value)) == 2
}

// A fraction is top divided by bottom. A nil bottom stands for 1.
type fraction struct{ top, bottom *polynomial }

// An algebra clears the fractions from a puzzle's conditions.
type algebra struct {
	// builder is used only to poll the context and to stop.
	builder *emit.Builder
	// puzzle supplies the letters and the base.
	puzzle equations.System
	// base is the puzzle's number base.
	base *big.Int
	// powers caches the powers of the base.
	powers []*big.Int
	// words caches the polynomial of each word, so that equal words share their circuits.
	words map[string]*polynomial
	// unknowns lists the letters, and then the auxiliary digits.
	unknowns []unknown
	// auxiliaries counts the auxiliary numbers, whose names are numbered.
	auxiliaries int
	// comparisons lists what must hold.
	comparisons []comparison
	// primes lists the polynomials that must be prime.
	primes []*polynomial
	// listed holds the conditions that are stated case by case, and not as comparisons.
	listed []alphametic.Condition
}

var one, minusOne = big.NewInt(1), big.NewInt(-1)

func newAlgebra(b *emit.Builder, p equations.System, conditions []alphametic.Condition) *algebra {
	a := &algebra{
		builder: b, unknowns: lettersOf(p), puzzle: p, base: big.NewInt(int64(p.Options().Base)),
		powers: []*big.Int{one}, words: map[string]*polynomial{},
	}
	for _, c := range conditions {
		if !b.Recipe.Unpruned && a.hasFewCases(c) {
			a.listed = append(a.listed, c)
			continue
		}
		difference := a.fraction(alphametic.Expr{Op: alphametic.Sum, Args: []alphametic.Expr{
			c.Left, {Op: alphametic.Negation, Args: []alphametic.Expr{c.Right}},
		}})
		value := difference.top
		if ordered := c.Relation.Holds(1) != c.Relation.Holds(-1); ordered && difference.bottom != nil {
			if minimum, _ := a.bounds(difference.bottom); minimum.Sign() < 0 {
				value = a.times(value, difference.bottom) // This has the sign of the fraction.
			}
		}
		a.comparisons = append(a.comparisons, comparison{value: value, relation: c.Relation})
	}
	for _, c := range a.comparisons {
		a.bounds(c.value)
	}
	return a
}

func (a *algebra) fraction(e alphametic.Expr) (f fraction) {
	if e.Op != alphametic.Word && e.Op != alphametic.Sum {
		f = a.fraction(e.Args[0])
	}
	switch e.Op {
	case alphametic.Word:
		f.top = a.word(e.Symbols)
	case alphametic.Sum:
		f = a.sum(e.Args)
	case alphametic.Negation:
		f.top = a.zero().add(minusOne, f.top)
	case alphametic.Reciprocal:
		if lo, hi := a.bounds(f.top); lo.Sign() <= 0 && hi.Sign() >= 0 {
			a.comparisons = append(a.comparisons, comparison{value: f.top, relation: alphametic.NotEqual})
		}
		f.top, f.bottom = a.orOne(f.bottom), f.top
	case alphametic.Power:
		f.top, f.bottom = a.orOne(a.power(f.top, e.Exponent)), a.power(f.bottom, e.Exponent)
	case alphametic.Remainder:
		f = fraction{top: a.remainder(a.whole(f), a.whole(a.fraction(e.Args[1])))}
	case alphametic.Prime:
		a.requirePrime(a.whole(f))
		f = fraction{top: a.orOne(nil)}
	case alphametic.Square:
		a.root(a.whole(f), 2)
		f = fraction{top: a.orOne(nil)}
	case alphametic.Cube:
		a.root(a.whole(f), 3)
		f = fraction{top: a.orOne(nil)}
	case alphametic.Root:
		f = fraction{top: a.root(a.whole(f), 2)}
	case alphametic.Product:
		for _, arg := range e.Args[1:] {
			g := a.fraction(arg)
			f.top, f.bottom = a.times(f.top, g.top), a.times(f.bottom, g.bottom)
		}
	}
	return f
}

func (a *algebra) sum(args []alphametic.Expr) fraction {
	total := fraction{top: a.zero()}
	for _, arg := range args {
		f := a.fraction(arg)
		if f.bottom != nil {
			total.top = a.zero().add(one, a.times(total.top, f.bottom))
		}
		total.top.add(one, a.times(f.top, total.bottom))
		total.bottom = a.times(total.bottom, f.bottom)
	}
	return total
}

func (a *algebra) word(symbols []alphametic.Symbol) *polynomial {
	var key []rune
	for _, s := range symbols {
		key = append(key, rune(s.Digit))
		if !s.IsDigit {
			key[len(key)-1] = 'a' + rune(s.Letter)
		}
	}
	if known := a.words[string(key)]; known != nil {
		return known
	}
	for len(a.powers) < len(symbols) {
		a.powers = append(a.powers, new(big.Int).Mul(a.powers[len(a.powers)-1], a.base))
	}
	p := a.zero()
	for i, s := range symbols {
		if place := a.powers[len(symbols)-1-i]; s.IsDigit {
			p.constant.Add(p.constant, times(place, int(s.Digit)))
		} else {
			p.weights[s.Letter].Add(p.weights[s.Letter], place)
		}
	}
	a.words[string(key)] = p
	return p
}

func (a *algebra) zero() *polynomial {
	a.builder.Poll()
	numbers := make([]big.Int, len(a.unknowns)+1)
	p := &polynomial{constant: &numbers[0], weights: make([]*big.Int, len(numbers)-1)}
	for l := range p.weights {
		p.weights[l] = &numbers[l+1]
	}
	return p
}

func (a *algebra) orOne(p *polynomial) *polynomial {
	if p == nil {
		p = a.zero()
		p.constant.SetInt64(1)
	}
	return p
}

// add adds scale times q to p, and returns p.
func (p *polynomial) add(scale *big.Int, q *polynomial) *polynomial {
	var term big.Int
	p.constant.Add(p.constant, term.Mul(scale, q.constant))
	for len(p.weights) < len(q.weights) {
		p.weights = append(p.weights, new(big.Int))
	}
	for l, weight := range q.weights {
		p.weights[l].Add(p.weights[l], term.Mul(scale, weight))
	}
	for _, t := range q.products {
		p.products = append(p.products, product{new(big.Int).Mul(scale, t.scale), t.x, t.y})
	}
	return p
}

func (p *polynomial) isConstant() bool {
	return len(p.products) == 0 && !slices.ContainsFunc(p.weights, func(w *big.Int) bool { return w.Sign() != 0 })
}

func (p *polynomial) linearPart() *polynomial {
	return &polynomial{constant: p.constant, weights: p.weights}
}

func (p *polynomial) isZero() bool { return p.isConstant() && p.constant.Sign() == 0 }

// times returns the product of x and y. A nil polynomial stands for 1.
func (a *algebra) times(x, y *polynomial) *polynomial {
	switch {
	case x == nil:
		return y
	case y == nil:
		return x
	case x.isConstant():
		return a.zero().add(x.constant, y)
	case y.isConstant():
		return a.zero().add(y.constant, x)
	}
	p, scale := a.zero(), big.NewInt(1)
	// Positive factors have their own letters for digits, and have logarithms.
	positive := func(factor *polynomial) *polynomial {
		if lo, hi := a.bounds(factor); lo.Sign() >= 0 || hi.Sign() > 0 {
			return factor
		}
		scale.Neg(scale)
		return a.zero().add(minusOne, factor)
	}
	p.products = []product{{scale, positive(x), positive(y)}}
	return p
}

// power raises p to a power by repeated squaring. A nil polynomial stands for 1.
func (a *algebra) power(p *polynomial, exponent int) *polynomial {
	if exponent == 0 {
		return nil
	}
	half := a.power(p, exponent/2)
	if exponent%2 == 0 {
		return a.times(half, half)
	}
	return a.times(a.times(half, half), p)
}

// bounds returns numbers between which p lies.
func (a *algebra) bounds(p *polynomial) (lo, hi *big.Int) {
	if p.min != nil {
		return p.min, p.max
	}
	p.min, p.max = new(big.Int).Set(p.constant), new(big.Int).Set(p.constant)
	include := func(extremes ...*big.Int) {
		p.min.Add(p.min, slices.MinFunc(extremes, (*big.Int).Cmp))
		p.max.Add(p.max, slices.MaxFunc(extremes, (*big.Int).Cmp))
	}
	for l, weight := range p.weights {
		if weight.Sign() != 0 {
			include(times(weight, a.unknowns[l].min), times(weight, a.unknowns[l].max))
		}
	}
	for _, t := range p.products {
		a.builder.Poll()
		x0, x1 := a.bounds(t.x)
		y0, y1 := a.bounds(t.y)
		corner := func(x, y *big.Int) *big.Int {
			z := new(big.Int).Mul(x, y)
			return z.Mul(z, t.scale)
		}
		include(corner(x0, y0), corner(x0, y1), corner(x1, y0), corner(x1, y1))
	}
	return p.min, p.max
}

func times(x *big.Int, n int) *big.Int { return new(big.Int).Mul(x, big.NewInt(int64(n))) }
