package backtrack

import (
	"math"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A generalFilter handles any condition. It assigns the low columns first, and prunes by their
// remainders and by the interval in which each side can still lie.
type generalFilter struct {
	*assignment
	program  program
	relation alphametic.Relation
	letters  []alphametic.Letter

	depthOf []int    // by letter
	moduli  []uint64 // moduli holds, by depth, the power of the base that the filled columns fix, or 0.
	cost    int      // cost is that of one pass over the program, in plain nodes.
	last    int      // last is the depth of the condition's last letter.

	remainders []uint64
	intervals  []interval
	exact      []big.Int
}

// largePrime is the modulus once all letters are set; it spares nearly all
// exact arithmetic. Its square fits 64 bits.
const largePrime = 1<<32 - 5

// longProgram is the number of steps from which a pass is slow enough to poll before each.
const longProgram = 100

func newGeneralFilter(a *assignment, c alphametic.Condition) *generalFilter {
	f := &generalFilter{assignment: a, program: compile(c), relation: c.Relation}
	f.remainders, f.intervals = make([]uint64, len(f.program.steps)), make([]interval, len(f.program.steps))
	symbols := 0
	for _, s := range f.program.steps {
		symbols += len(s.word)
	}
	f.cost = 1 + (symbols+4*len(f.program.steps))/50
	f.eachColumn(func(_ int, l alphametic.Letter) {
		if !slices.Contains(f.letters, l) {
			f.letters = append(f.letters, l)
		}
	})
	return f
}

// eachColumn visits the letters of all words, from the lowest column up.
func (f *generalFilter) eachColumn(visit func(column int, l alphametic.Letter)) {
	for column, more := 0, true; more && f.meter.Poll(); column++ {
		more = false
		for _, s := range f.program.steps {
			if place := len(s.word) - 1 - column; place >= 0 {
				more = true
				if !s.word[place].IsDigit {
					visit(column, s.word[place].Letter)
				}
			}
		}
	}
}

func (f *generalFilter) preference() []alphametic.Letter { return f.letters }

func (f *generalFilter) prepare() {
	a := f.assignment
	f.depthOf, f.moduli = make([]int, len(a.order)), make([]uint64, len(a.order))
	for depth, l := range a.order {
		f.depthOf[l] = depth
	}
	modulus, done := uint64(1), 0
	f.eachColumn(func(column int, l alphametic.Letter) {
		for ; done < column && modulus*uint64(a.base) < largePrime; done++ {
			modulus *= uint64(a.base)
			f.moduli[f.last] = modulus
		}
		f.last = max(f.last, f.depthOf[l])
	})
	f.moduli[f.last] = largePrime
}

func (f *generalFilter) narrow(depth int, candidates digitSet) (kept digitSet) {
	for ; candidates != 0 && (len(f.program.steps) < longProgram || f.meter.Poll()); candidates &= candidates - 1 {
		digit := candidates.lowest()
		f.digits[f.order[depth]] = alphametic.Digit(digit)
		f.meter.Spend(f.cost)
		modulus := f.moduli[depth]
		switch {
		case modulus != 0 && f.hasRemainders() && f.remainder(modulus) != 0:
		case !f.sizesAllow(depth, f.freeAfter(depth, digit)):
		case depth < f.last || f.holdsExactly():
			kept |= 1 << digit
		}
	}
	return kept
}

// holds decides the condition once all its letters are set.
func (f *generalFilter) holds() bool {
	return (!f.hasRemainders() || f.remainder(largePrime) == 0) && f.holdsExactly()
}

// hasRemainders reports whether the two sides must be congruent under every modulus.
func (f *generalFilter) hasRemainders() bool {
	return f.relation == alphametic.Equal && !f.program.divides
}

// remainder returns the difference of the two sides under a modulus. Letters without a digit do not
// matter, since their columns are multiples of the modulus.
func (f *generalFilter) remainder(modulus uint64) uint64 {
	values := f.remainders
	for i, s := range f.program.steps {
		var n uint64
		switch s.op {
		case load:
			for _, symbol := range s.word {
				n = n*uint64(f.base) + uint64(digitOf(symbol, f.digits))
				if n >= 1<<56 {
					n %= modulus
				}
			}
		case add:
			n = values[s.x] + values[s.y]
		case subtract:
			n = values[s.x] + modulus - values[s.y]
		case multiply:
			n = values[s.x] * values[s.y]
		case divide, modulo, squareRoot:
		}
		values[i] = n % modulus
	}
	return values[f.program.difference]
}

func (f *generalFilter) sizesAllow(depth int, free digitSet) bool {
	open := interval{float64(free.lowest()), float64(free.highest())}
	values, base := f.intervals, float64(f.base)
	for i, s := range f.program.steps {
		var v interval
		switch s.op {
		case load:
			for _, symbol := range s.word {
				digit := open
				if symbol.IsDigit || f.depthOf[symbol.Letter] <= depth {
					digit.min = float64(digitOf(symbol, f.digits))
					digit.max = digit.min
				} else if f.isWild[symbol.Letter] {
					digit = interval{float64(f.allowed[symbol.Letter].lowest()), float64(f.allowed[symbol.Letter].highest())}
				}
				v = interval{v.min*base + digit.min, v.max*base + digit.max}
			}
		case add:
			v = interval{values[s.x].min + values[s.y].min, values[s.x].max + values[s.y].max}
		case subtract:
			v = interval{values[s.x].min - values[s.y].max, values[s.x].max - values[s.y].min}
		case multiply:
			v = values[s.x].times(values[s.y])
		case divide:
			v = interval{math.NaN(), math.NaN()}
		case squareRoot:
			v = interval{math.Sqrt(max(0, values[s.x].min)), math.Sqrt(max(0, values[s.x].max))}
		case modulo:
			v = interval{0, max(-values[s.y].min, values[s.y].max)}
		}
		values[i] = v.widened()
	}
	sign := values[f.program.sign]
	return (!(sign.min > 0) || f.relation.Holds(1)) && (!(sign.max < 0) || f.relation.Holds(-1))
}

func digitOf(s alphametic.Symbol, digits alphametic.Solution) alphametic.Digit {
	if s.IsDigit {
		return s.Digit
	}
	return digits[s.Letter]
}

// An interval contains the exact value. After an overflow its ends are NaN, which compares false
// with everything, and so prunes nothing.
type interval struct{ min, max float64 }

func (x interval) times(y interval) interval {
	if x.min >= 0 && y.min >= 0 {
		return interval{x.min * y.min, x.max * y.max}
	}
	a, b, c, d := x.min*y.min, x.min*y.max, x.max*y.min, x.max*y.max
	return interval{min(a, b, c, d), max(a, b, c, d)}
}

// widened makes room for the rounding of up to a few thousand operations.
func (x interval) widened() interval {
	const tolerance = 1e-11
	margin := (math.Abs(x.min) + math.Abs(x.max)) * tolerance
	if margin > math.MaxFloat64 {
		margin = math.NaN()
	}
	return interval{x.min - margin, x.max + margin}
}
