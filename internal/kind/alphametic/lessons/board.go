package lessons

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/sums"
	"github.com/satpuzzle/satpuzzle/internal/view/system"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const mostColumns, mostWords, mostUnknowns = 16, 17, 400

// A board is a puzzle as a pupil sees it: unknowns, and ways to look at them.
type board struct {
	puzzle *alphametic.Puzzle
	rows   []kind.Row
	base   int

	letters      int
	distinct     []unknown // the letters that are no blanks
	carries      []carry   // by unknown, after the letters
	start        position
	isGiven      []bool // by letter: a clue settles it
	hasRowDigits bool   // some letter is not 0 because it has a row of its own

	relations  []*relation
	views      [2][]*view // of at most one column, and of two
	isTooLarge bool
}

type carry struct {
	relation *relation
	column   int // that it leaves
}

// A relation is one condition of the puzzle.
type relation struct {
	condition alphametic.Condition
	row       int    // of the working, from 1; 0 if it is all the working there is
	remark    string // why it holds, where the puzzle does not spell it out
	strands   []strand

	// If it can be worked in columns:
	addends []addend
	columns []equation
	carries []unknown // by the column that they leave, from 0; none where there is none
	borrows bool
}

// An addend is a word or the product of two. Those of the left side have the sign 1.
type addend struct {
	sign    int
	words   []sums.Word
	isTaken bool // it is written with a minus sign
}

// IsClue holds for a statement that speaks of one letter, once.
func IsClue(s alphametic.Statement) bool {
	letters := slices.DeleteFunc(slices.Concat(s.Words...), func(s alphametic.Symbol) bool { return s.IsDigit })
	return len(letters) == 1 && slices.ContainsFunc(s.Words, func(word []alphametic.Symbol) bool { return slices.Equal(word, letters) })
}

func newBoard(p *alphametic.Puzzle, rows []kind.Row) *board {
	b := &board{puzzle: p, rows: rows, base: p.Options().Base, letters: len(p.Letters()), isGiven: make([]bool, len(p.Letters()))}
	for l, letter := range p.Letters() {
		if b.start = append(b.start, between(0, b.base-1)); p.Nonzero(alphametic.Letter(l)) {
			b.start[l] &^= only(0)
		}
		if letter != alphametic.Wildcard {
			b.distinct = append(b.distinct, unknown(l))
		}
	}
	for _, r := range b.relationsOf() {
		if b.isTooLarge = b.isTooLarge || len(b.start) > mostUnknowns || len(b.relations) > mostUnknowns; b.isTooLarge {
			return b
		}
		b.relations = append(b.relations, r)
		b.setInColumns(r)
		b.addViews(r)
	}
	return b
}

func (b *board) hasColumns() bool {
	return b.letters > 0 && slices.ContainsFunc(b.relations, func(r *relation) bool { return r.columns != nil })
}

func (b *board) isLetter(u unknown) bool { return int(u) < b.letters }

func (b *board) isDistinct(u unknown) bool {
	return u != none && b.isLetter(u) && b.puzzle.Letters()[u] != alphametic.Wildcard
}

// takeClue makes a condition on one letter part of the starting position.
func (b *board) takeClue(c alphametic.Condition) {
	l := lettersOf(c)[0]
	digits := make(alphametic.Solution, b.letters)
	for digit := range b.start[l].each {
		if digits[l] = alphametic.Digit(digit); !b.holds(c, digits) {
			b.start[l] &^= only(digit)
		}
	}
	b.isGiven[l] = b.start[l].isSingle()
}

func (b *board) holds(c alphametic.Condition, digits alphametic.Solution) bool {
	left, leftErr := b.puzzle.Value(c.Left, digits)
	right, rightErr := b.puzzle.Value(c.Right, digits)
	return leftErr == nil && rightErr == nil && c.Relation.Holds(left.Cmp(right))
}

func lettersOf(c alphametic.Condition) (letters []unknown) {
	for _, l := range system.LettersOf(c.Left, c.Right) {
		letters = append(letters, unknown(l))
	}
	return letters
}

// truthOf returns the position of a solution, with its carries.
func (b *board) truthOf(solution alphametic.Solution) position {
	truth := slices.Repeat(position{only(0)}, len(b.start))
	for l, digit := range solution {
		truth[l] = only(int(digit))
	}
	for i, c := range b.carries {
		truth[b.letters+i] = only(c.relation.columns[c.column-1].given(truth).constant / b.base)
	}
	return truth
}
