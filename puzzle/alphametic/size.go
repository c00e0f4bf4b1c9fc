package alphametic

import "math/bits"

// A size bounds the digits of a value's numerator and denominator.
type size struct{ top, bottom int }

func (s size) tooLarge() bool { return max(s.top, s.bottom) > maxDigits }

// sizeOf stops growing once it is too large, so it cannot overflow.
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
		total.top += bits.Len(uint(len(e.Args) - 1)) // carries, in the smallest base
	}
	return total
}
