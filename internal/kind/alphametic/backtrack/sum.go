package backtrack

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A sumFilter handles a linear condition, which is a weighted sum of letters. It prunes a digit if
// even the best use of the free digits cannot satisfy the condition.
type sumFilter struct {
	*assignment
	relation alphametic.Relation
	constant big.Int
	weights  []big.Int // by letter
	letters  []alphametic.Letter
	levels   []sumLevel // by depth
	exact    [2]big.Int // scratch

	allowsLess, allowsMore bool
}

// A sumLevel holds the weights at one depth, shifted right to fit a machine
// word. The shift shrinks with the weights that are left, down to 0.
type sumLevel struct {
	previous *sumLevel // previous is nil where the shift changes.
	letter   alphametic.Letter
	shift    uint
	weight   int64
	rises    []int64                  // rises holds the later letters' positive weights, largest first.
	falls    []int64                  // falls holds their negative weights, largest in size first.
	wild     struct{ min, max int64 } // wild bounds what the later wildcards can add.
	isLast   bool
	sum      int64 // sum is that of the earlier letters on the current path.
}

// newSumFilter fails if the condition multiplies letters or divides.
func newSumFilter(a *assignment, c alphametic.Condition) (*sumFilter, bool) {
	f := &sumFilter{
		assignment: a, relation: c.Relation, weights: make([]big.Int, len(a.digits)),
		allowsLess: c.Relation.Holds(-1), allowsMore: c.Relation.Holds(1),
	}
	base := big.NewInt(int64(a.base))
	if !f.add(c.Left, big.NewInt(1), base) || !f.add(c.Right, big.NewInt(-1), base) {
		return nil, false
	}
	for l := range f.weights {
		if f.weights[l].Sign() != 0 {
			f.letters = append(f.letters, alphametic.Letter(l))
		}
	}
	slices.SortStableFunc(f.letters, func(a, b alphametic.Letter) int { return f.weights[b].CmpAbs(&f.weights[a]) })
	return f, true
}

// add adds scale times e to the sum, if e is linear.
func (f *sumFilter) add(e alphametic.Expr, scale, base *big.Int) bool {
	switch e.Op {
	case alphametic.Word:
		place := f.exact[0].Set(scale)
		for _, symbol := range slices.Backward(e.Symbols) {
			if symbol.IsDigit {
				f.constant.Add(&f.constant, new(big.Int).Mul(place, big.NewInt(int64(symbol.Digit))))
			} else {
				f.weights[symbol.Letter].Add(&f.weights[symbol.Letter], place)
			}
			place.Mul(place, base)
		}
		return f.meter.Poll()
	case alphametic.Sum:
		return !slices.ContainsFunc(e.Args, func(arg alphametic.Expr) bool { return !f.add(arg, scale, base) })
	case alphametic.Negation:
		return f.add(e.Args[0], new(big.Int).Neg(scale), base)
	case alphametic.Product:
		return f.addMultiple(e.Args, new(big.Int).Set(scale), base)
	case alphametic.Reciprocal, alphametic.Power, alphametic.Remainder,
		alphametic.Prime, alphametic.Square, alphametic.Cube, alphametic.Root:
	}
	return false
}

// addMultiple adds a product to the sum, if all its factors but one are constants.
func (f *sumFilter) addMultiple(factors []alphametic.Expr, scale, base *big.Int) bool {
	isNumber := func(e alphametic.Expr) bool {
		return e.Op == alphametic.Word && !slices.ContainsFunc(e.Symbols, func(s alphametic.Symbol) bool { return !s.IsDigit })
	}
	unknown := max(0, slices.IndexFunc(factors, func(e alphametic.Expr) bool { return !isNumber(e) }))
	for i, factor := range factors {
		if i == unknown {
			continue
		}
		if !isNumber(factor) {
			return false
		}
		scale.Mul(scale, setWord(new(big.Int), factor.Symbols, nil, f.base))
	}
	return f.add(factors[unknown], scale, base)
}

func (f *sumFilter) preference() []alphametic.Letter { return f.letters }

func (f *sumFilter) prepare() {
	const bitsKept = 44 // This leaves room for 500 wildcards of up to 35 each.
	f.levels = make([]sumLevel, len(f.order))
	open := slices.Clone(f.letters)
	var previous *sumLevel
	for depth, letter := range f.order {
		at := slices.Index(open, letter)
		if at < 0 {
			continue
		}
		level := &f.levels[depth]
		level.letter, level.shift = letter, uint(max(0, f.weights[open[0]].BitLen()-bitsKept))
		if previous != nil && previous.shift == level.shift {
			level.previous = previous
		}
		shifted := func(l alphametic.Letter) int64 { return f.exact[0].Rsh(&f.weights[l], level.shift).Int64() }
		open = slices.Delete(open, at, at+1)
		level.weight, level.isLast = shifted(letter), len(open) == 0
		for _, l := range open {
			if weight := shifted(l); f.isWild[l] {
				level.wild.min += min(0, weight*int64(f.base-1))
				level.wild.max += max(0, weight*int64(f.base-1))
			} else if weight > 0 {
				level.rises = append(level.rises, weight)
			} else if weight < 0 {
				level.falls = append(level.falls, weight)
			}
		}
		previous = level
	}
}

func (f *sumFilter) narrow(depth int, candidates digitSet) (kept digitSet) {
	level := &f.levels[depth]
	f.meter.Spend(1 + len(level.rises) + len(level.falls) + int(level.shift)/16)
	if p := level.previous; p != nil {
		level.sum = p.sum + p.weight*int64(f.digits[p.letter])
	} else {
		level.sum = f.shiftedSum(depth, level.shift)
	}
	var slack int64 // slack covers the rounding, which loses less than 1 for each unit of each digit.
	if level.shift > 0 {
		slack = int64(f.base * (len(f.letters) + 1))
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		digit := candidates.lowest()
		sum, free := level.sum+level.weight*int64(digit), f.freeAfter(depth, digit)
		if level.isLast {
			if f.holdsWith(depth, digit) {
				kept |= 1 << digit
			}
		} else if (f.allowsMore || sum+level.wild.min+upwards(level.rises, free)+downwards(level.falls, free) <= 0) &&
			(f.allowsLess || sum+level.wild.max+downwards(level.rises, free)+upwards(level.falls, free)+slack >= 0) {
			kept |= 1 << digit
		}
	}
	return kept
}

// upwards returns the sum in which the weights get the free digits from the lowest up.
func upwards(weights []int64, free digitSet) (sum int64) {
	for _, weight := range weights {
		sum += weight * int64(free.lowest())
		free &= free - 1
	}
	return sum
}

// downwards returns the sum in which the weights get the free digits from the highest down.
func downwards(weights []int64, free digitSet) (sum int64) {
	for _, weight := range weights {
		digit := free.highest() & 63
		sum += weight * int64(digit)
		free &^= 1 << digit
	}
	return sum
}

// holdsWith decides the condition exactly, for a digit of its last letter.
func (f *sumFilter) holdsWith(depth, digit int) bool {
	level := &f.levels[depth]
	if level.shift == 0 {
		sum := level.sum + level.weight*int64(digit)
		return f.relation.Holds(int(max(-1, min(sum, 1))))
	}
	f.digits[level.letter] = alphametic.Digit(digit)
	return f.relation.Holds(f.exactSum(depth + 1).Sign())
}

// shiftedSum clamps a sum that the later letters could never make up for.
func (f *sumFilter) shiftedSum(depth int, shift uint) int64 {
	const farBits = 61
	sum := f.exactSum(depth)
	sum.Rsh(sum, shift)
	if sum.BitLen() > farBits {
		return int64(sum.Sign()) << farBits
	}
	return sum.Int64()
}

func (f *sumFilter) exactSum(depth int) *big.Int {
	sum, term := f.exact[0].Set(&f.constant), &f.exact[1]
	for _, l := range f.order[:depth] {
		sum.Add(sum, term.Mul(&f.weights[l], big.NewInt(int64(f.digits[l]))))
	}
	return sum
}
