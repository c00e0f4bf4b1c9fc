package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const maxColumns, maxWords, maxVariables = 16, 17, 400

// A model is a puzzle as a pupil sees it: variables, constraints, and the propagators of those.
type model struct {
	puzzle *alphametic.Puzzle
	rows   []kind.Row
	base   int

	letters      int
	distinct     []variable // distinct lists the letters that are not blanks.
	carries      []carry    // carries is indexed by variable, less the number of letters.
	start        state
	isGiven      []bool // isGiven is true for a letter that a clue settles.
	hasRowDigits bool   // hasRowDigits is true if some letter is not 0 because it has a row of its own.

	constraints []*constraint
	propagators [2][]*propagator // propagators holds those for at most one column, and those for two.
	isTooLarge  bool
}

type carry struct {
	constraint *constraint
	column     int // column is the one that the carry comes out of.
	// loan is what the column first borrows from the next. With words on both sides of the
	// equation, its carry could otherwise be negative.
	loan int
}

// A constraint is one condition of the puzzle.
type constraint struct {
	condition alphametic.Condition
	row       int    // row is that of the working, from 1, or 0 if there is only one constraint.
	remark    string // remark says why it holds, if the puzzle does not spell it out.
	stretches []stretch

	// The remaining fields are set if the condition can be worked in columns.
	addends []addend
	columns []equation
	carries []variable // carries is indexed by the column that they come out of; an entry may be none.
	borrows bool
	initial string // initial is the letter with which the names of its carries start.
}

// An addend is a word or the product of two. Those of the left side have the sign 1.
type addend struct {
	sign    int
	words   []equations.Word
	isTaken bool // isTaken is true if it is written with a minus sign.
}

// IsClue reports whether a statement has a single letter, which stands alone, as in D=5.
func IsClue(s alphametic.Statement) bool {
	letters := slices.DeleteFunc(slices.Concat(s.Words...), func(s alphametic.Symbol) bool { return s.IsDigit })
	return len(letters) == 1 && slices.ContainsFunc(s.Words, func(word []alphametic.Symbol) bool { return slices.Equal(word, letters) })
}

func newModel(p *alphametic.Puzzle, rows []kind.Row) *model {
	b := &model{puzzle: p, rows: rows, base: p.Options().Base, letters: len(p.Letters()), isGiven: make([]bool, len(p.Letters()))}
	for l, letter := range p.Letters() {
		b.start = append(b.start, between(0, b.base-1))
		if p.Nonzero(alphametic.Letter(l)) {
			b.start[l] &^= only(0)
		}
		if letter != alphametic.Wildcard {
			b.distinct = append(b.distinct, variable(l))
		}
	}
	for _, r := range b.constraintsOf() {
		b.isTooLarge = b.isTooLarge || len(b.start) > maxVariables || len(b.constraints) > maxVariables
		if b.isTooLarge {
			return b
		}
		b.constraints = append(b.constraints, r)
		b.setInColumns(r)
		b.addPropagators(r)
	}
	b.nameCarries()
	return b
}

// loanOf returns the loan of a carry, or 0 for none.
func (b *model) loanOf(u variable) int {
	if u == none {
		return 0
	}
	return b.carryOf(u).loan
}

func (b *model) hasColumns() bool {
	return b.letters > 0 && slices.ContainsFunc(b.constraints, func(r *constraint) bool { return r.columns != nil })
}

func (b *model) isLetter(u variable) bool { return int(u) < b.letters }

func (b *model) isDistinct(u variable) bool {
	return u != none && b.isLetter(u) && b.puzzle.Letters()[u] != alphametic.Wildcard
}

// takeClue makes a condition on one letter part of the starting state.
func (b *model) takeClue(c alphametic.Condition) {
	l := lettersOf(c)[0]
	digits := make(alphametic.Solution, b.letters)
	for digit := range b.start[l].each {
		digits[l] = alphametic.Digit(digit)
		if !b.holds(c, digits) {
			b.start[l] &^= only(digit)
		}
	}
	b.isGiven[l] = b.start[l].isSingle()
}

func (b *model) holds(c alphametic.Condition, digits alphametic.Solution) bool {
	left, leftErr := b.puzzle.Value(c.Left, digits)
	right, rightErr := b.puzzle.Value(c.Right, digits)
	return leftErr == nil && rightErr == nil && c.Relation.Holds(left.Cmp(right))
}

func lettersOf(c alphametic.Condition) (letters []variable) {
	for _, l := range equations.LettersOf(c.Left, c.Right) {
		letters = append(letters, variable(l))
	}
	return letters
}

// truthOf returns the state of a solution, with its carries.
func (b *model) truthOf(solution alphametic.Solution) state {
	truth := slices.Repeat(state{only(0)}, len(b.start))
	for l, digit := range solution {
		truth[l] = only(int(digit))
	}
	for i, c := range b.carries {
		truth[b.letters+i] = only(c.constraint.columns[c.column-1].given(truth).constant / b.base)
	}
	return truth
}
