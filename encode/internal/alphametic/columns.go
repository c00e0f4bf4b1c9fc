package alphametic

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A term is a small multiple of a number, in one column.
type term struct {
	factor int
	number *number
}

func (t term) span() int { return max(t.factor, -t.factor) * (t.number.max() - t.number.min()) }

// A tablePlan plans arithmetic as on paper: in columns, with carries.
type tablePlan struct {
	network
	// base is the puzzle's number base.
	base int
	// letters has a number for each unknown.
	letters []*number
	// digits caches the result of digitsOf.
	digits map[*polynomial][]*number
	// products caches the low and the high digit of each product of two digits.
	products map[[2]*number][2]*number
}

func newTablePlan(base int, letters []*number, rowLimit int) *tablePlan {
	return &tablePlan{
		network: network{limit: rowLimit}, base: base, letters: letters,
		digits: map[*polynomial][]*number{}, products: map[[2]*number][2]*number{},
	}
}

func (w *tablePlan) low(n int) (int, bool) { return (n%w.base + w.base) % w.base, true }

func (w *tablePlan) high(n int) (int, bool) {
	low, _ := w.low(n)
	return (n - low) / w.base, true
}

func (w *tablePlan) require(c comparison) {
	if x, y, ok := c.comparedLetters(); ok {
		w.apply(role{}, w.letters[x], w.letters[y], func(a, b int) (int, bool) { return 0, c.relation.Holds(cmp.Compare(a, b)) })
		return
	}
	columns := w.columnsOf(c.value)
	if c.relation == alphametic.Equal {
		w.requireZero(columns)
		return
	}
	sign := constant(0)
	for place, digit := range w.carryOut(columns, c.value) { // The highest digit that is not 0 decides the sign.
		sign = w.apply(role{"the sign up to column", place + 1}, sign, digit, func(below, d int) (int, bool) {
			if d == 0 {
				return below, true
			}
			return max(-1, min(d, 1)), true
		})
	}
	w.transform(role{}, sign, func(s int) (int, bool) { return 0, c.relation.Holds(s) })
}

// A columnTerms holds the terms of each column, the lowest first.
type columnTerms [][]term

func (s *columnTerms) put(column int, t term) {
	for len(*s) <= column {
		*s = append(*s, nil)
	}
	terms := &(*s)[column]
	if i := slices.IndexFunc(*terms, func(other term) bool { return other.number == t.number }); i >= 0 {
		(*terms)[i].factor += t.factor
	} else if t.factor != 0 && (t.number.min() != 0 || t.number.max() != 0) {
		*terms = append(*terms, t)
	}
}

// balancedDigits writes n with digits between -base/2 and base/2, the lowest
// first. However often a letter occurs, its factor in a column stays small.
func (w *tablePlan) balancedDigits(n *big.Int) []int {
	w.poll()
	var digits []int
	carry := 0
	for _, char := range slices.Backward([]byte(new(big.Int).Abs(n).Text(w.base))) {
		digit := carry + int(char-'0')
		if char >= 'a' {
			digit = carry + int(char-'a') + 10
		}
		carry = 0
		if 2*digit > w.base {
			digit, carry = digit-w.base, 1
		}
		digits = append(digits, digit*n.Sign())
	}
	return append(digits, carry*n.Sign())
}

// columnsOf sorts the terms of a polynomial into columns, without adding them up.
func (w *tablePlan) columnsOf(p *polynomial) (columns columnTerms) {
	put := func(scale []int, shift int, n *number) {
		for place, factor := range scale {
			if factor != 0 {
				columns.put(shift+place, term{factor, n})
			}
		}
	}
	put(w.balancedDigits(p.constant), 0, constant(1))
	for _, l := range heaviestFirst(p) {
		put(w.balancedDigits(p.weights[l]), 0, w.letters[l])
	}
	for _, t := range p.products {
		if w.err != nil {
			return nil
		}
		scale := w.balancedDigits(t.scale)
		for i, x := range w.digitsOf(t.x) {
			for j, y := range w.digitsOf(t.y) {
				w.rows += len(scale)
				if w.err != nil {
					return nil
				}
				switch {
				case len(x.values) == 1: // A known digit needs no table.
					put(w.balancedDigits(times(t.scale, x.min())), i+j, y)
				case len(y.values) == 1:
					put(w.balancedDigits(times(t.scale, y.min())), i+j, x)
				default:
					digits := w.multiply(x, y)
					put(scale, i+j, digits[0])
					put(scale, i+j+1, digits[1])
				}
			}
		}
	}
	return columns
}

func (w *tablePlan) multiply(x, y *number) [2]*number {
	digits, known := w.products[[2]*number{x, y}]
	if !known {
		digits[0] = w.apply(role{what: lowDigit}, x, y, func(a, b int) (int, bool) { return w.low(a * b) })
		digits[1] = w.apply(role{what: highDigit}, x, y, func(a, b int) (int, bool) { return w.high(a * b) })
		w.products[[2]*number{x, y}], w.products[[2]*number{y, x}] = digits, digits
	}
	return digits
}

func (w *tablePlan) digitsOf(p *polynomial) []*number {
	digits, known := w.digits[p]
	if !known {
		digits = w.carryOut(w.columnsOf(p), p)
		w.digits[p] = digits
	}
	return digits
}

// carryOut returns the digits of p, the lowest first. The last one takes all
// that is left, so it is negative if p is.
func (w *tablePlan) carryOut(columns columnTerms, p *polynomial) []*number {
	length := max(len(new(big.Int).Abs(p.min).Text(w.base)), len(new(big.Int).Abs(p.max).Text(w.base)))
	var digits []*number
	for place := 0; place < max(length, len(columns)) && w.err == nil; place++ {
		digit := w.total(&columns, place)
		if place+1 < max(length, len(columns)) {
			digit = w.split(&columns, place, digit)
		}
		digits = append(digits, digit)
	}
	// Columns above p's length hold terms that cancel out; they fold into its top digit.
	lowest := w.base * min(0, p.min.Sign())
	for top := len(digits) - 1; top >= length; top-- {
		folded := w.apply(role{"the value of the digits from column", top}, digits[top-1], digits[top], func(digit, above int) (int, bool) {
			n := digit + w.base*above
			return n, lowest <= n && n < w.base
		})
		digits = append(digits[:top-1], folded)
	}
	return digits
}

// requireZero demands that each column adds up to a multiple of the base, and the top one to zero.
func (w *tablePlan) requireZero(columns columnTerms) {
	for place := 0; place < len(columns) && w.err == nil; place++ {
		sum, last := w.allButLast(&columns, place)
		isTop := place == len(columns)-1
		carry := w.apply(role{"the carry from column", place + 1}, sum, last.number, func(s, x int) (int, bool) {
			n := s + last.factor*x
			return n / w.base, n == 0 || !isTop && n%w.base == 0
		})
		if isTop {
			return
		}
		columns.put(place+1, term{1, carry})
	}
}

func (w *tablePlan) total(columns *columnTerms, place int) *number {
	sum, last := w.allButLast(columns, place)
	return w.add(sum, last)
}

// allButLast adds up a column but for its last term. Whenever the running sum
// grows wide, its carry goes to the next column at once, which keeps the
// tables small.
func (w *tablePlan) allButLast(columns *columnTerms, place int) (*number, term) {
	sum := constant(0)
	if place >= len(*columns) || len((*columns)[place]) == 0 {
		return sum, term{0, constant(0)}
	}
	terms := (*columns)[place]
	slices.SortStableFunc(terms, func(a, b term) int { return a.span() - b.span() })
	for _, t := range terms[:len(terms)-1] {
		sum = w.add(sum, t)
		if len(sum.values) > 2*w.base {
			sum = w.split(columns, place, sum)
		}
	}
	return sum, terms[len(terms)-1]
}

func (w *tablePlan) add(sum *number, t term) *number {
	if t.factor == 0 {
		return sum
	}
	if t.factor == 1 && sum.min() == 0 && sum.max() == 0 {
		return t.number
	}
	return w.apply(role{aSum, t.factor}, sum, t.number, func(s, x int) (int, bool) { return s + t.factor*x, true })
}

// split returns the last digit of sum, and carries the rest.
func (w *tablePlan) split(columns *columnTerms, place int, sum *number) *number {
	if sum.min() >= 0 && sum.max() < w.base {
		return sum
	}
	columns.put(place+1, term{1, w.transform(role{"an early carry from column", place + 1}, sum, w.high)})
	return w.transform(role{"what stays in column", place + 1}, sum, w.low)
}
