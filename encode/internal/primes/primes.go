// Package primes is the tuned encoder of prime squares.
//
// In goes a puzzle; out come clauses over a variable for each cell and digit. Each line (a row, a
// column or a diagonal) is a table constraint: it must be one of a list of primes. The encoder first
// prunes digits and primes to arc consistency, and then states each table in one of three ways:
//
//   - nogoods forbids each minimal partial line that no prime extends;
//   - supports has each partial line imply the digits that are left for another cell;
//   - selectors has a variable for each line and prime, which implies the line's digits.
//
// The first two need no auxiliary variable, and share their search for partial lines (partial.go).
// The branching order has the solver start on the diagonals, which cross every line.
package primes

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/primes/cellorder"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// These are the names of the encodings.
const (
	Nogoods   = "nogoods"
	Supports  = "supports"
	Selectors = "selectors"
)

// A digitSet has bit d set if it holds the digit d.
type digitSet uint16

const allDigits digitSet = 1<<10 - 1

func (s digitSet) has(d primes.Digit) bool { return s>>d&1 != 0 }

// A line is a row, a column or a diagonal.
type line struct {
	// cells lists the cells in reading order.
	cells primes.Line
	// last is the place of the cell that comes last in the order of the variables.
	last int
	// primes lists the primes that the line may still be.
	primes []primes.Prime
}

// An encoder holds the variables of one square while its clauses are written.
type encoder struct {
	*emit.Builder
	// puzzle is the square to encode.
	puzzle primes.Puzzle
	// order lists the cells in the order of their variables.
	order []primes.Cell
	// lines is in the order of the puzzle's Lines.
	lines []line
	// domains holds the digits that each cell may still have.
	domains []digitSet
	// holds has the literal for each cell and digit, which is False if the digit was pruned.
	holds [][10]cnf.Lit
}

// Encode adds the puzzle to b.
func Encode(b *emit.Builder, p primes.Puzzle) {
	encoding := b.Choose(func() string { return Nogoods })
	e := newEncoder(b, p)
	if !b.Recipe.Unpruned {
		e.prune()
	}
	e.eachCellHoldsOneDigit()
	e.cellsAreGiven()
	if len(e.lines[0].primes) == 0 {
		encoding = Selectors // Only this encoding can say that a line has no prime at all.
	}
	switch encoding {
	case Nogoods:
		e.affordAClauseForEachPrime()
		e.forbidPartialLines()
		e.theOtherDigitsImplyTheLast()
	case Supports:
		e.partialLinesImplyDigits()
	case Selectors:
		e.eachLineSelectsAPrime()
	}
	if p.Distinct {
		e.linesDiffer()
	}
}

func newEncoder(b *emit.Builder, p primes.Puzzle) *encoder {
	e := &encoder{Builder: b, puzzle: p, order: cellOrder(p), holds: make([][10]cnf.Lit, p.Cells())}
	all := p.Primes()
	for _, cells := range p.Lines() {
		b.Poll()
		last := slices.MaxFunc(cells, func(a, b primes.Cell) int { return slices.Index(e.order, a) - slices.Index(e.order, b) })
		e.lines = append(e.lines, line{cells, slices.Index(cells, last), slices.Clone(all)})
	}
	e.domains = slices.Repeat([]digitSet{allDigits}, int(p.Cells()))
	return e
}

// cellOrder is the order of the variables: the diagonals, which cross every line, and then cells
// of lines that are nearly full. The order of a 5×5 square is tuned further.
func cellOrder(p primes.Puzzle) (order []primes.Cell) {
	if p.Side() == 5 {
		return []primes.Cell{0, 24, 4, 20, 12, 16, 6, 8, 21, 23, 22, 18, 1, 14, 9, 2, 3, 19, 13, 11, 10, 5, 15, 7, 17}
	}
	lines := p.Lines()
	falling, rising, bottom := lines[len(lines)-2], lines[len(lines)-1], lines[p.Side()-1]
	return cellorder.MostConstrained(p, falling, rising, bottom)
}

// prune makes the lines arc consistent.
func (e *encoder) prune() {
	for _, given := range e.puzzle.Givens() {
		e.domains[e.puzzle.CellOf(given)] &= 1 << given.Digit
	}
	for before := []digitSet(nil); !slices.Equal(before, e.domains); {
		before = slices.Clone(e.domains)
		for i := range e.lines {
			e.Poll()
			e.revise(&e.lines[i])
		}
	}
	if slices.Contains(e.domains, 0) {
		e.Stop(emit.ErrRefuted)
	}
}

// revise drops the primes that a line's cells rule out, and then the digits that no prime has.
func (e *encoder) revise(l *line) {
	var seen [primes.MaxSize]digitSet
	l.primes = slices.DeleteFunc(l.primes, func(prime primes.Prime) bool {
		for i, digit := range prime {
			if !e.domains[l.cells[i]].has(digit) {
				return true
			}
		}
		for i, digit := range prime {
			seen[i] |= 1 << digit
		}
		return false
	})
	for i, cell := range l.cells {
		e.domains[cell] = seen[i]
	}
}

func (e *encoder) eachCellHoldsOneDigit() {
	e.Begin("each cell holds one digit")
	for _, cell := range e.order {
		var digits []primes.Digit
		for digit := range primes.Digit(10) {
			e.holds[cell][digit] = cnf.False
			if e.domains[cell].has(digit) {
				digits = append(digits, digit)
			}
		}
		subject := e.puzzle.CellName(cell) + " holds"
		for i, lit := range emit.NewSlot(e.Builder, cnf.Slot(cell), digits, constraint.Each(subject, digits)) {
			e.holds[cell][digits[i]] = lit
		}
		e.BranchOn(e.holds[cell][:])
	}
	for cell := range e.domains {
		e.ExactlyOne(e.holds[cell][:])
	}
}

// cellsAreGiven states the corner and the pins, unless pruning has already removed the other digits
// of those cells.
func (e *encoder) cellsAreGiven() {
	e.Begin("the corner and the pins are given")
	for _, given := range e.puzzle.Givens() {
		if given.Digit > 9 {
			e.Clause()
		} else if e.Recipe.Unpruned {
			e.Clause(e.holds[e.puzzle.CellOf(given)][given.Digit])
		}
	}
}

// affordAClauseForEachPrime refuses at once what would take half a minute to pass the limit.
func (e *encoder) affordAClauseForEachPrime() {
	clauses := 0
	for _, l := range e.lines {
		clauses += len(l.primes)
	}
	e.Afford(clauses)
}

// forbidPartialLines leaves out the nogoods of more than two cells that take
// in a line's last cell. They are the majority, and cost more than they save.
// The shorter ones with that cell are redundant too, but worth having.
func (e *encoder) forbidPartialLines() {
	e.Begin("each partial line extends to a prime")
	var clause []cnf.Lit
	isWanted := func(l *line, given placeSet, place int) bool {
		isRepeat := given > 1<<place // A nogood comes up once for each of its cells.
		return !isRepeat && (given.size() <= 1 && !e.Recipe.Minimal || !(given | 1<<place).has(l.last))
	}
	e.eachNarrowing(isWanted, func(l *line, n narrowing) {
		for digit := range primes.Digit(10) {
			if n.lost.has(digit) {
				clause = append(append(clause[:0], n.premises...), -e.holds[l.cells[n.place]][digit])
				e.Add(clause...)
			}
		}
	})
}

// theOtherDigitsImplyTheLast covers the nogoods that forbidPartialLines leaves out. With a fixed
// digit sum the last cell has one digit left, and otherwise it may have several.
func (e *encoder) theOtherDigitsImplyTheLast() {
	e.Begin("the other digits imply the last")
	table := newCompletions(e.puzzle)
	var clause []cnf.Lit
	for _, l := range e.lines {
		others := (placeSet(1)<<len(l.cells) - 1) &^ (1 << l.last)
		table.reset(l.last)
		for _, partial := range table.fill(l.primes, others) {
			clause = clause[:0]
			for place, cell := range l.cells {
				if place == l.last {
					clause = e.appendHolds(clause, cell, table.digits[partial.index])
				} else {
					clause = append(clause, -e.holds[cell][l.primes[partial.example][place]])
				}
			}
			e.Add(clause...)
		}
	}
}

func (e *encoder) appendHolds(clause []cnf.Lit, cell primes.Cell, digits digitSet) []cnf.Lit {
	for digit := range primes.Digit(10) {
		if digits.has(digit) {
			clause = append(clause, e.holds[cell][digit])
		}
	}
	return clause
}

func (e *encoder) partialLinesImplyDigits() {
	e.Begin("a partial line limits its remaining digits")
	var clause []cnf.Lit
	// It is enough that the digits to the left of a place imply its digits. The other clauses are redundant.
	isWanted := func(_ *line, given placeSet, place int) bool { return !e.Recipe.Minimal || given < 1<<place }
	e.eachNarrowing(isWanted, func(l *line, n narrowing) {
		clause = e.appendHolds(append(clause[:0], n.premises...), l.cells[n.place], n.left)
		e.Add(clause...)
	})
}

func (e *encoder) eachLineSelectsAPrime() {
	for number, l := range e.lines {
		e.Afford(len(l.primes) * len(l.cells) * (len(e.lines) - number) / 2)
		selectors := e.NewVars(len(l.primes), constraint.Each(e.puzzle.LineName(number)+" reads", l.primes))
		e.Begin("each line selects a prime")
		e.Clause(selectors...)
		e.Begin("a selected prime shows its digits")
		var showing [primes.MaxSize][10][]cnf.Lit
		for i, prime := range l.primes {
			for place, digit := range prime {
				e.Implies(selectors[i], e.holds[l.cells[place]][digit])
				showing[place][digit] = append(showing[place][digit], selectors[i])
			}
		}
		if e.Recipe.Minimal {
			continue
		}
		e.Begin("a digit needs a prime that shows it")
		for place, cell := range l.cells {
			for digit, lit := range e.holds[cell] {
				e.Implies(lit, showing[place][digit]...)
			}
		}
	}
}
