// Package backtrack solves prime squares by depth-first search over the cells. It shares no logic
// with the encoders, so that each can be tested against the other.
//
// The naive search fills the square column by column and checks prefixes (naive.go). The tuned
// search fills the most constrained cells first, and walks a trie of primes for each line
// (trie.go).
package backtrack

import (
	"context"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A digitMask has bit d set if it allows the digit d.
type digitMask uint16

// A crossing is one line through a cell.
type crossing struct {
	trie  trie
	start node  // start is the trie node of the line before this cell is filled.
	next  *node // next points to the start of the line's next cell.
}

func (c *crossing) put(digit digitMask) { *c.next = c.trie.child(c.start, digit) }

// A level is one depth of the search.
type level struct {
	depth       int
	next        *level // nil for the last
	cell        primes.Cell
	allowed     digitMask
	row, column crossing
	diagonals   []*crossing
	finished    []primes.Line // finished holds the lines that this cell completes, if lines must be distinct.
	earlier     []primes.Line
}

type squareSearch struct {
	*kind.Meter
	puzzle primes.Puzzle
	scope  kind.Scope
	levels []level
	square primes.Square
	yield  func(primes.Square) bool
}

// Search yields prime squares until yield returns false, and returns the number of nodes that it
// visited. It reuses the square after yield returns.
func Search(ctx context.Context, p primes.Puzzle, scope kind.Scope, yield func(primes.Square) bool) (int64, error) {
	if scope.Naive {
		return naive(ctx, p, scope, yield)
	}
	s := newSquareSearch(ctx, p, scope, yield)
	err := s.run(newTrieBuilder(p), digitsByCell(p))
	return s.Nodes, err
}

func newSquareSearch(ctx context.Context, p primes.Puzzle, scope kind.Scope, yield func(primes.Square) bool) *squareSearch {
	return &squareSearch{Meter: kind.NewMeter(ctx, scope), puzzle: p, scope: scope, square: make(primes.Square, p.Cells()), yield: yield}
}

// run searches the squares in which each cell has a digit of its mask.
func (s *squareSearch) run(tries *trieBuilder, masks []digitMask) error {
	// Each digit of the bottom row ends a prime, which leaves it four values.
	order := cellorder.MostConstrained(s.puzzle, s.puzzle.Lines()[s.puzzle.Side()-1])
	if s.scope.Order != nil {
		order = kind.Convert[primes.Cell](s.scope.Order)
	}
	kind.ShowPlan(s.Meter, order)
	if !s.plan(order, tries, masks) {
		return s.Err
	}
	s.scope.EachCube(func(cube kind.Demands) bool {
		for depth, cell := range order {
			s.levels[depth].allowed = anyDigit
			if i := slices.Index(cube.Slots, cnf.Slot(cell)); i >= 0 {
				s.levels[depth].allowed = 1 << cube.Values[i]
			}
		}
		return s.fill(&s.levels[0], s.levels[0].candidates())
	})
	return s.Err
}

const anyDigit, firstDigits, lastDigits digitMask = 1<<10 - 1, 1<<10 - 2, 1<<1 | 1<<3 | 1<<7 | 1<<9

// digitsByCell returns the digits that each cell's position and pins allow.
func digitsByCell(p primes.Puzzle) []digitMask {
	masks := slices.Repeat([]digitMask{anyDigit}, int(p.Cells()))
	for cell := range p.Cells() {
		if p.Ends(cell) {
			masks[cell] = lastDigits
		} else if p.Starts(cell) {
			masks[cell] = firstDigits
		}
	}
	for _, given := range p.Givens() {
		masks[p.CellOf(given)] &= 1 << given.Digit
	}
	return masks
}

// plan builds the tries, and reports whether the search may go on.
func (s *squareSearch) plan(order []primes.Cell, tries *trieBuilder, masks []digitMask) bool {
	s.levels = make([]level, len(order))
	depthOf := make([]int, len(order))
	for depth, cell := range order {
		s.levels[depth].cell, depthOf[cell] = cell, depth
	}
	n := s.puzzle.Side()
	for number, line := range s.puzzle.Lines() {
		var pattern linePattern
		for place, cell := range line {
			pattern.places[place], pattern.digits[place] = place, masks[cell]
		}
		slices.SortFunc(pattern.places[:n], func(a, b int) int { return depthOf[line[a]] - depthOf[line[b]] })
		if !s.Poll() {
			return false
		}
		t := tries.trie(pattern)
		next := new(node) // Nothing reads the node after the line's last cell.
		for _, place := range slices.Backward(pattern.places[:n]) {
			c := s.levels[depthOf[line[place]]].crossing(number, n)
			*c, next = crossing{t, t[0], next}, &c.start
		}
		if last := &s.levels[depthOf[line[pattern.places[n-1]]]]; s.puzzle.Distinct {
			last.finished = append(last.finished, line)
		}
	}
	for depth := 1; depth < len(s.levels); depth++ {
		s.levels[depth].depth, s.levels[depth-1].next = depth, &s.levels[depth]
		s.levels[depth].earlier = slices.Concat(s.levels[depth-1].earlier, s.levels[depth-1].finished)
	}
	return true
}

// crossing returns where the level stores a line, which is given by its index in Lines.
func (l *level) crossing(line, side int) *crossing {
	switch line / side {
	case 0:
		return &l.row
	case 1:
		return &l.column
	}
	l.diagonals = append(l.diagonals, new(crossing))
	return l.diagonals[len(l.diagonals)-1]
}

// candidates returns the digits that every line through the cell can still take.
func (l *level) candidates() digitMask {
	digits := l.allowed & l.row.start.digits() & l.column.start.digits()
	for _, diagonal := range l.diagonals {
		digits &= diagonal.start.digits()
	}
	return digits
}

// fill tries some digits in a level's cell, and reports whether the search should go on.
func (s *squareSearch) fill(l *level, digits digitMask) bool {
	for digits != 0 {
		digit := digits & -digits
		digits ^= digit
		s.square[l.cell] = primes.Digit(bits.TrailingZeros16(uint16(digit)))
		if l.finished != nil && repeatsALine(s.puzzle, s.square, l.finished, l.earlier) {
			continue
		}
		l.row.put(digit)
		l.column.put(digit)
		for _, diagonal := range l.diagonals {
			diagonal.put(digit)
		}
		s.Show(l.depth, int(s.square[l.cell]), 0)
		if !s.Step(1<<14 - 1) {
			return false
		}
		if l.next == nil {
			if !s.yield(s.square) {
				return false
			}
		} else if next := l.next.candidates(); next != 0 && !s.fill(l.next, next) {
			return false
		}
	}
	return true
}
