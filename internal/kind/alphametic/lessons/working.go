package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file ties each condition to the rows in which the puzzle is printed.

// A stretch is a run of cells that a constraint uses.
type stretch struct {
	row      int
	from, to int  // from and to are the range of its cells.
	pad      int  // pad is the number of columns to the right of it.
	isWhole  bool // isWhole is true if every column uses all of it.
}

const (
	noRow      = "a digit that has no row is 0"
	lessIsLeft = "what is left must be less than the divisor"
)

func (b *model) stretchOf(row, pad int) stretch {
	r := b.rows[row]
	return stretch{row: row, from: len(r.Divisor), to: len(r.Divisor) + len(r.Cells), pad: pad, isWhole: r.IsAside}
}

// digitOf is the cell of a row at so many places from its right end.
func (b *model) digitOf(row, place int) stretch {
	at := len(b.rows[row].Cells) - 1 - place
	return stretch{row: row, from: at, to: at + 1, isWhole: true}
}

// constraintsOf returns the puzzle's constraints. Clues go into the starting state instead.
func (b *model) constraintsOf() (constraints []*constraint) {
	statements := b.puzzle.Statements()
	firstAside := len(b.rows) - len(statements) // Statement i > 0 is in the row firstAside+i.
	for i, s := range statements {
		switch {
		case len(statements) > 1 && IsClue(s):
			for _, c := range s.Conditions {
				if lettersOf(c) == nil {
					constraints = append(constraints, &constraint{condition: c, row: firstAside + i + 1})
				} else {
					b.takeClue(c)
				}
			}
		case i == 0 && s.Long:
			constraints = b.longConstraints(s)
		default:
			stretches := []stretch{b.stretchOf(firstAside+i, 0)}
			for row := 0; i == 0 && row < firstAside; row++ {
				stretches = append(stretches, b.stretchOf(row, 0))
			}
			for _, c := range s.Conditions {
				constraints = append(constraints, &constraint{condition: c, row: firstAside + i + 1, stretches: stretches})
			}
		}
	}
	if len(constraints) == 1 {
		constraints[0].row = 0
	}
	return constraints
}

// longConstraints ties the conditions of a long multiplication or division to their rows. It relies
// on the order in which the parser gives them.
func (b *model) longConstraints(s alphametic.Statement) (constraints []*constraint) {
	const firstProduct = 2
	isDivision, last := s.Signs[1] == "/", len(b.rows)-len(b.puzzle.Statements())
	digits, products, subtractions := 0, 0, 0
	for _, c := range s.Conditions {
		r := &constraint{condition: c}
		switch {
		case c.Relation == alphametic.NotEqual && lettersOf(c) != nil:
			l := lettersOf(c)[0]
			b.hasRowDigits, b.start[l] = b.hasRowDigits || b.start[l].has(0), b.start[l]&^only(0)
			continue
		case c.Left.Op == alphametic.Product:
			factor, digit, row := b.stretchOf(0, 0), stretch{}, firstProduct+products
			if isDivision {
				factor, digit = stretch{row: 1, to: len(b.rows[1].Divisor)}, b.digitOf(0, len(b.rows[0].Cells)-1-digits)
				row = firstProduct + 2*products
			} else {
				digit = b.digitOf(1, digits)
			}
			digits++
			if !slices.Equal(c.Right.Symbols, []alphametic.Symbol{{IsDigit: true}}) {
				r.row, r.stretches, products = row+1, []stretch{factor, digit, b.stretchOf(row, 0)}, products+1
			} else if r.row, r.stretches = digit.row+1, []stretch{digit}; isDivision || b.startsAboveZero(c.Left.Args[0].Symbols) {
				r.condition.Left, r.remark = c.Left.Args[1], noRow
			}
		case !isDivision && c.Relation == alphametic.Equal:
			for r.row = firstProduct; r.row <= last; r.row++ {
				r.stretches = append(r.stretches, b.stretchOf(r.row, b.rows[r.row].Shift))
			}
		case c.Relation == alphametic.Equal:
			subtractions++
			rest := min(firstProduct+2*subtractions-1, last)
			r.row, r.borrows, r.stretches = rest+1, true, b.subtraction(rest)
		default:
			rest := min(firstProduct+2*subtractions-1, last)
			r.row, r.remark = rest+1, lessIsLeft
			r.stretches = []stretch{{row: 1, to: len(b.rows[1].Divisor)}, b.stretchOf(rest, 0)}
		}
		constraints = append(constraints, r)
	}
	return constraints
}

func (b *model) startsAboveZero(word []alphametic.Symbol) bool {
	return word[0].IsDigit && word[0].Digit > 0 || !word[0].IsDigit && b.puzzle.Nonzero(word[0].Letter)
}

func (b *model) subtraction(rest int) (stretches []stretch) {
	shift := b.rows[rest].Shift
	for row := max(1, rest-2); row <= rest; row++ {
		stretches = append(stretches, b.stretchOf(row, b.rows[row].Shift-shift))
	}
	return stretches
}

// spotsOf returns the cells in some columns of a constraint or, given none, all of them.
func spotsOf(r *constraint, columns []int) (spots []puzzle.Spot) {
	isProduct := slices.ContainsFunc(r.addends, func(a addend) bool {
		return len(a.words) == 2 && min(len(a.words[0]), len(a.words[1])) > 1
	})
	for i, s := range r.stretches {
		for cell := s.from; cell < s.to; cell++ {
			column := s.to - cell + s.pad
			isFactor := i > 0 && (isProduct && len(columns) > 0 && column <= slices.Max(columns) || s.to-s.from == 1 && len(r.addends) == 2)
			if s.isWhole || len(columns) == 0 || slices.Contains(columns, column) || isFactor && r.row == 0 {
				spots = append(spots, puzzle.Spot{Row: s.row, Cell: cell})
			}
		}
	}
	return spots
}
