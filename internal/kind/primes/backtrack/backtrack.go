// Package backtrack solves primes puzzles by plain search. It shares no logic with
// the encoders, so that each can be held against the other.
package backtrack

import (
	"context"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// fillOrder takes the most constrained cells first: each digit of the bottom row ends
// a prime, the diagonals cross every line, and a line's fifth digit follows from its sum.
var fillOrder = [25]primes.Cell{0, 24, 20, 23, 22, 21, 12, 18, 6, 4, 16, 8, 3, 1, 13, 11, 14, 2, 10, 9, 7, 5, 15, 19, 17}

// A digitMask has bit d set if it allows the digit d.
type digitMask uint16

// A lineTable holds the digits that can follow each partial line. A partial
// line's index is a 1 followed by its digits in fill order.
type lineTable [20_000]digitMask

// A crossing is one line through a cell.
type crossing struct {
	table    *lineTable
	from, to *uint16 // the line's index before and after the cell
}

type squareSearch struct {
	*kind.Meter
	crossings [25][]crossing // by depth
	allowed   [25]digitMask  // by cell
	square    primes.Square
	yield     func(primes.Square) bool
}

// Search yields prime squares until yield returns false, and returns the number
// of nodes that it visited.
func Search(ctx context.Context, p primes.Puzzle, scope kind.Scope, yield func(primes.Square) bool) (int64, error) {
	if scope.Naive {
		return naive(ctx, p, scope, yield)
	}
	s := &squareSearch{Meter: kind.NewMeter(ctx, scope), yield: yield}
	s.buildTables(p)
	kind.ShowPlan(s.Meter, fillOrder[:])
	scope.EachCube(func(cube kind.Demands) bool {
		for cell := range s.allowed {
			s.allowed[cell] = 1<<10 - 1
		}
		s.allowed[0] = 1 << p.Corner
		for i, slot := range cube.Slots {
			s.allowed[slot] &= 1 << cube.Values[i]
		}
		return s.fill(0)
	})
	return s.Nodes, s.Err
}

// A linePattern is all that a line's table depends on, so that lines share them.
type linePattern struct {
	places [5]int // in fill order
	digits digitMask
}

func (s *squareSearch) buildTables(p primes.Puzzle) {
	const anyDigit, firstDigits, lastDigits = 1<<10 - 1, 1<<10 - 2, 1<<1 | 1<<3 | 1<<7 | 1<<9
	candidates := p.Primes()
	tables := map[linePattern]*lineTable{}
	for _, line := range primes.Lines() {
		depthOf := func(place int) int { return slices.Index(fillOrder[:], line[place]) }
		pattern := linePattern{[5]int{0, 1, 2, 3, 4}, anyDigit}
		slices.SortFunc(pattern.places[:], func(a, b int) int { return depthOf(a) - depthOf(b) })
		switch ends := [2]primes.Cell{line[0], line[4]}; ends {
		case [2]primes.Cell{0, 4}, [2]primes.Cell{0, 20}: // each cell starts a prime
			pattern.digits = firstDigits
		case [2]primes.Cell{4, 24}, [2]primes.Cell{20, 24}: // each cell ends one
			pattern.digits = lastDigits
		}
		if tables[pattern] == nil {
			tables[pattern] = pattern.table(candidates)
		}
		indexes := &[6]uint16{1}
		for i, place := range pattern.places {
			depth := depthOf(place)
			s.crossings[depth] = append(s.crossings[depth], crossing{tables[pattern], &indexes[i], &indexes[i+1]})
		}
	}
}

func (l linePattern) table(candidates []primes.Prime) *lineTable {
	table := new(lineTable)
	for _, prime := range candidates {
		if used := digitMask(1<<prime[0] | 1<<prime[1] | 1<<prime[2] | 1<<prime[3] | 1<<prime[4]); used&^l.digits != 0 {
			continue
		}
		index := 1
		for _, place := range l.places {
			table[index] |= 1 << prime[place]
			index = index*10 + int(prime[place])
		}
	}
	return table
}

// fill reports whether the search should go on.
func (s *squareSearch) fill(depth int) bool {
	if depth == len(fillOrder) {
		return s.yield(s.square)
	}
	cell, crossings := fillOrder[depth], s.crossings[depth]
	mask := s.allowed[cell]
	for _, c := range crossings {
		mask &= c.table[*c.from]
	}
	for ; mask != 0; mask &= mask - 1 {
		digit := uint16(bits.TrailingZeros16(uint16(mask)))
		s.square[cell] = primes.Digit(digit)
		for _, c := range crossings {
			*c.to = *c.from*10 + digit // may wrap after a line's last cell, where it is not read
		}
		s.Show(depth, int(digit), 0)
		if !s.Step(1<<14-1) || !s.fill(depth+1) {
			return false
		}
	}
	return true
}
