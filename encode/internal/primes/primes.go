// Package primes is the tuned encoder of prime squares. It has a variable for each cell and digit.
package primes

import (
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode/internal/gadget"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// The encodings differ in how a line says "one of these primes".
const (
	Nogoods   = "nogoods"
	Supports  = "supports"
	Selectors = "selectors"
)

// cellOrder is the order of the variables: the diagonals, which cross every
// line, and then cells of lines that are nearly full.
var cellOrder = []primes.Cell{0, 24, 12, 6, 18, 20, 4, 16, 8, 21, 23, 22, 1, 11, 3, 13, 2, 9, 14, 19, 10, 5, 15, 7, 17}

// A digitSet has bit d set if it holds the digit d.
type digitSet uint16

const allDigits digitSet = 1<<10 - 1

func (s digitSet) has(d primes.Digit) bool { return s>>d&1 != 0 }

// A line is five cells and the primes that may still stand there.
type line struct {
	cells  primes.Line
	last   int // the place of the cell that comes last in cellOrder
	primes []primes.Prime
}

type encoder struct {
	*gadget.Builder
	lines   []line
	domains [25]digitSet
	holds   [25][10]cnf.Lit // by cell and digit; gadget.False if pruned
}

// Encode adds the puzzle to b.
func Encode(b *gadget.Builder, p primes.Puzzle) {
	encoding := b.Choose(func() string { return Nogoods })
	e := newEncoder(b, p)
	if !b.Recipe.Unpruned {
		e.prune(p.Corner)
	}
	e.eachCellHoldsOneDigit()
	e.theCornerIsGiven(p.Corner)
	if len(e.lines[0].primes) == 0 {
		encoding = Selectors // the others speak only of primes that exist
	}
	switch encoding {
	case Nogoods:
		e.forbidPartialLines()
		e.fourDigitsImplyTheLast()
	case Supports:
		e.partialLinesImplyDigits()
	case Selectors:
		e.eachLineSelectsAPrime()
	}
}

func newEncoder(b *gadget.Builder, p primes.Puzzle) *encoder {
	e, all := &encoder{Builder: b}, p.Primes()
	for _, cells := range primes.Lines() {
		last := slices.MaxFunc(cells[:], func(a, b primes.Cell) int { return slices.Index(cellOrder, a) - slices.Index(cellOrder, b) })
		e.lines = append(e.lines, line{cells, slices.Index(cells[:], last), slices.Clone(all)})
	}
	for cell := range e.domains {
		e.domains[cell] = allDigits
	}
	return e
}

// prune makes the lines arc consistent.
func (e *encoder) prune(corner primes.Digit) {
	e.domains[0] = 1 << corner
	for before := ([25]digitSet{}); before != e.domains; {
		before = e.domains
		for i := range e.lines {
			e.revise(&e.lines[i])
		}
	}
	if slices.Contains(e.domains[:], 0) {
		e.Stop(gadget.ErrRefuted)
	}
}

func (e *encoder) revise(l *line) {
	var seen [5]digitSet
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
	for _, cell := range cellOrder {
		var digits []primes.Digit
		for digit := range primes.Digit(10) {
			e.holds[cell][digit] = gadget.False
			if e.domains[cell].has(digit) {
				digits = append(digits, digit)
			}
		}
		subject := fmt.Sprintf("r%dc%d holds", cell/5+1, cell%5+1)
		for i, lit := range gadget.NewFacts(e.Builder, cnf.Slot(cell), digits, gadget.Each(subject, digits)) {
			e.holds[cell][digits[i]] = lit
		}
	}
	for cell := range e.domains {
		e.ExactlyOne(e.holds[cell][:])
	}
}

func (e *encoder) theCornerIsGiven(corner primes.Digit) {
	e.Begin("the corner is given")
	if corner > 9 {
		e.Clause()
	} else if e.Recipe.Unpruned {
		e.Clause(e.holds[0][corner])
	}
}

// forbidPartialLines leaves out the nogoods of more than two cells that take
// in a line's last cell. They are most of all, and cost more than they save.
// The shorter ones with that cell are redundant too, but worth having.
func (e *encoder) forbidPartialLines() {
	e.Begin("no partial line that no prime extends")
	var clause []cnf.Lit
	e.eachNarrowing(func(l *line, n narrowing) {
		places := n.given | 1<<n.place
		isRepeat := n.given > 1<<n.place // a nogood comes up for each of its cells
		if isRepeat || (len(n.premises) > 1 || e.Recipe.Minimal) && places.has(l.last) {
			return
		}
		for digit := range primes.Digit(10) {
			if n.lost.has(digit) {
				clause = append(append(clause[:0], n.premises...), -e.holds[l.cells[n.place]][digit])
				e.Add(clause...)
			}
		}
	})
}

// fourDigitsImplyTheLast completes the nogoods: the digit sum leaves one choice.
func (e *encoder) fourDigitsImplyTheLast() {
	e.Begin("four digits imply the last")
	for _, l := range e.lines {
		for _, prime := range l.primes {
			var clause [5]cnf.Lit
			for place, digit := range prime {
				clause[place] = -e.holds[l.cells[place]][digit]
			}
			clause[l.last] *= -1
			e.Add(clause[:]...)
		}
	}
}

func (e *encoder) partialLinesImplyDigits() {
	e.Begin("a partial line implies the digits left")
	var clause []cnf.Lit
	e.eachNarrowing(func(l *line, n narrowing) {
		if e.Recipe.Minimal && n.given > 1<<n.place { // going from left to right is enough
			return
		}
		clause = append(clause[:0], n.premises...)
		for digit := range primes.Digit(10) {
			if n.left.has(digit) {
				clause = append(clause, e.holds[l.cells[n.place]][digit])
			}
		}
		e.Add(clause...)
	})
}

func (e *encoder) eachLineSelectsAPrime() {
	for number, l := range e.lines {
		selectors := e.NewGroup(len(l.primes), gadget.Each(lineName(number)+" reads", spelled(l.primes)))
		e.Begin("each line selects a prime")
		e.Clause(selectors...)
		e.Begin("a selected prime shows its digits")
		var showing [5][10][]cnf.Lit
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

func lineName(number int) string {
	if number < 10 {
		return fmt.Sprint([]string{"row ", "column "}[number/5], number%5+1)
	}
	return []string{"the falling diagonal", "the rising diagonal"}[number-10]
}

func spelled(list []primes.Prime) []int {
	numbers := make([]int, len(list))
	for i, prime := range list {
		for _, digit := range prime {
			numbers[i] = 10*numbers[i] + int(digit)
		}
	}
	return numbers
}
