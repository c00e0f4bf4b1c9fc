package alphametic

import (
	"math"
	"math/bits"
	"slices"
)

// A size bounds the digits of a value's numerator and denominator.
type size struct{ top, bottom int }

func (s size) tooLarge() bool { return max(s.top, s.bottom) > maxDigits }

// sizeOf bounds the size of an expression's value. It stops once that is too large, so it cannot
// overflow.
func sizeOf(e Expr) size {
	total := size{top: len(e.Symbols)}
	for _, arg := range e.Args {
		s := sizeOf(arg)
		if s.tooLarge() {
			return s
		}
		switch e.Op {
		case Sum:
			total = size{max(total.top+s.bottom, s.top+total.bottom), total.bottom + s.bottom}
		case Reciprocal:
			total = size{s.bottom, s.top}
		case Power:
			total = size{s.top * e.Exponent, s.bottom * e.Exponent}
		case Remainder:
			total = size{top: s.top}
		case Prime, Square, Cube:
			total = size{top: 1}
		case Word, Product, Negation, Root:
			total = size{total.top + s.top, total.bottom + s.bottom}
		}
	}
	if e.Op == Sum {
		total.top += bits.Len(uint(len(e.Args) - 1)) // This allows for carries, even in base 2.
	}
	return total
}

// bounds is an interval that contains all the values of an expression.
type bounds struct{ min, max float64 }

func (b bounds) extent() float64 { return max(-b.min, b.max) }

func (p *Puzzle) boundsOf(e Expr) (b bounds) {
	if e.Op == Word {
		return p.boundsOfWord(e.Symbols)
	}
	b = p.boundsOf(e.Args[0])
	for _, arg := range e.Args[1:] {
		if next := p.boundsOf(arg); e.Op == Sum {
			b = bounds{b.min + next.min, b.max + next.max}
		} else if e.Op == Remainder {
			b = bounds{0, next.extent()}
		} else {
			corners := []float64{b.min * next.min, b.min * next.max, b.max * next.min, b.max * next.max}
			b = bounds{slices.Min(corners), slices.Max(corners)}
		}
	}
	switch e.Op {
	case Word, Sum, Product, Remainder:
	case Negation:
		b = bounds{-b.max, -b.min}
	case Reciprocal:
		b = b.within(math.Pow(float64(p.options.Base), float64(sizeOf(e.Args[0]).bottom)))
		if e.Args[0].Op == Word {
			b.max /= max(1, p.boundsOf(e.Args[0]).min)
		}
	case Power:
		b = b.within(math.Pow(b.extent(), float64(e.Exponent)))
	case Root:
		b = bounds{0, math.Sqrt(b.extent())}
	case Prime, Square, Cube:
		b = bounds{1, 1}
	}
	return b
}

// within returns bounds of the given extent, which include negative values only if b does.
func (b bounds) within(extent float64) bounds {
	if b.min >= 0 {
		return bounds{0, extent}
	}
	return bounds{-extent, extent}
}

// boundsOfWord finds the upper bound by giving the highest digits to the letters that come first.
func (p *Puzzle) boundsOfWord(word []Symbol) (b bounds) {
	base := float64(p.options.Base)
	var seen []Letter
	for _, s := range word {
		lo, hi := float64(s.Digit), float64(s.Digit)
		if !s.IsDigit && p.letters[s.Letter] == Wildcard {
			hi = base - 1
		} else if !s.IsDigit {
			if !slices.Contains(seen, s.Letter) {
				seen = append(seen, s.Letter)
			}
			hi = max(0, base-1-float64(slices.Index(seen, s.Letter)))
		}
		b = bounds{b.min*base + lo, b.max*base + hi}
	}
	return b
}
