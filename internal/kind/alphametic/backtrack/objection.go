package backtrack

import (
	"context"
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file says why the tuned search refuses a digit, for those who watch it.

// An Objection is the reason why a digit fails, whatever digits the later letters get. If only
// Condition is set, that condition is simply false.
type Objection struct {
	// Condition is an index into the puzzle's conditions.
	Condition int
	Sign      int   // Sign is that of the left side minus the right.
	Gap       int64 // Gap is a lower bound on the size of that difference, or 0.
	Columns   int   // Columns is the number of last digits in which the sides differ.
}

// Objections replays a position of the tuned search, and returns an objection to each of the given
// digits for the next letter. It fails only if the context ends.
func Objections(ctx context.Context, p equations.System, at kind.Position, digits []int) (objections []Objection, _ error) {
	s := newLetterSearch(ctx, p, kind.Scope{}, nil)
	var filters, byCondition []filter
	for _, c := range p.Conditions() {
		f, _ := s.filterOf(c)
		if byCondition = append(byCondition, f); len(f.preference()) > 0 {
			filters = append(filters, f)
		}
	}
	if !s.Poll() {
		return nil, s.Err
	}
	s.chooseOrder(filters)
	s.allow(p, kind.Demands{})
	for depth, c := range at {
		for _, f := range s.filters[depth] {
			f.narrow(depth, 1<<c.Value)
		}
		s.digits[s.order[depth]], s.free = alphametic.Digit(c.Value), s.freeAfter(depth, int(c.Value))
	}
	for _, digit := range digits {
		for _, f := range s.filters[len(at)] {
			if f.narrow(len(at), 1<<digit) == 0 {
				o := f.objection(len(at), digit)
				o.Condition = slices.Index(byCondition, f)
				objections = append(objections, o)
				break
			}
		}
	}
	return objections, s.Err
}

// Unsatisfiable returns a condition that has no solution even by itself. It gives each condition only
// a short search, but always finds one whose letters cancel out, such as A<A.
func Unsatisfiable(ctx context.Context, p equations.System) (alphametic.Condition, bool) {
	const maxNodes = 20_000
	for _, c := range p.Conditions() {
		s := newLetterSearch(ctx, p, kind.Scope{}, func(alphametic.Solution) bool { return false })
		f, holdsAsIs := s.filterOf(c)
		var isFalse bool
		if letters := len(f.preference()); letters == 0 {
			isFalse = !holdsAsIs()
		} else if s.Poll() {
			*s.Meter = *kind.NewMeter(ctx, kind.Scope{MaxNodes: maxNodes}) // The budget is for the search alone.
			s.chooseOrder([]filter{f})
			s.order = s.order[:letters]
			s.allow(p, kind.Demands{})
			isFalse = s.assign(0) // The search runs to its end only if it finds no solution.
		}
		if ctx.Err() != nil {
			break
		}
		if isFalse {
			return c, true
		}
	}
	return alphametic.Condition{}, false
}

func (f *sumFilter) objection(depth, digit int) Objection {
	level := &f.levels[depth]
	sum, free := level.sum+level.weight*int64(digit), f.freeAfter(depth, digit)
	lo := sum + level.wild.min + upwards(level.rises, free) + downwards(level.falls, free)
	hi := sum + level.wild.max + downwards(level.rises, free) + upwards(level.falls, free)
	const clamped = 1 << 60
	o := Objection{Sign: -1, Gap: -hi}
	if lo > 0 {
		o = Objection{Sign: 1, Gap: lo}
	}
	if level.isLast {
		f.digits[level.letter] = alphametic.Digit(digit)
		o.Sign = f.exactSum(depth + 1).Sign()
	}
	if level.shift > 0 || o.Gap > clamped {
		o.Gap = 0
	}
	return o
}

func (f *generalFilter) objection(depth, digit int) Objection {
	if modulus := f.moduli[depth]; modulus != 0 && modulus != largePrime && f.hasRemainders() && f.remainder(modulus) != 0 {
		return Objection{Columns: len(new(big.Int).SetUint64(modulus).Text(f.base)) - 1}
	}
	if depth == f.last || f.sizesAllow(depth, f.freeAfter(depth, digit)) {
		return Objection{}
	}
	if f.intervals[f.program.sign].min > 0 {
		return Objection{Sign: 1}
	}
	return Objection{Sign: -1}
}
