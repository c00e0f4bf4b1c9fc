// Package alphametic defines verbal arithmetic such as SEND+MORE=MONEY, in which
// different letters stand for different digits.
//
// The wording of errors, warnings and obstacles may change between releases.
package alphametic

import (
	"fmt"
	"strings"
)

// A Digit is less than the puzzle's base.
type Digit uint8

// String returns 0 to 9, then A to Z.
func (d Digit) String() string {
	const names = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if int(d) >= len(names) {
		return "?"
	}
	return names[d : d+1]
}

// A Letter is an index into Puzzle.Letters.
type Letter int

// Wildcard is a letter that may have any digit, also that of another. Each one
// in a puzzle's text is a letter of its own.
const Wildcard = '?'

// A Solution holds the digit of each letter.
type Solution []Digit

// A Symbol is one place of a word: a letter, or a digit that stands for itself.
type Symbol struct {
	IsDigit bool
	Digit   Digit
	Letter  Letter
}

// An Op says how an expression gets its value.
type Op int

// The operations. A-B is Sum(A, Negation(B)), and A/B is
// Product(A, Reciprocal(B)).
const (
	Word       Op = iota // Symbols, the most significant first
	Sum                  // of all Args
	Product              // of all Args
	Negation             // of Args[0]
	Reciprocal           // of Args[0], which must not be zero
	Power                // Args[0] to the Exponent
	Remainder            // of Args[0] over Args[1], from 0 up; both must be whole
	Prime                // 1; Args[0] must be a prime
	Square               // 1; Args[0] must be the square of a whole number
	Cube                 // 1; Args[0] must be the cube of a whole number
	Root                 // the square root of Args[0], which must be the square of a whole number
)

// An Expr is an expression tree with exact, rational values.
type Expr struct {
	Op       Op
	Symbols  []Symbol
	Args     []Expr
	Exponent int
}

// A Relation compares two values.
type Relation string

// The relations.
const (
	Equal        Relation = "="
	NotEqual     Relation = "!="
	Less         Relation = "<"
	LessEqual    Relation = "<="
	Greater      Relation = ">"
	GreaterEqual Relation = ">="
)

// Holds reports whether the relation is true when the left side minus the
// right has the given sign.
func (r Relation) Holds(sign int) bool {
	switch r {
	case Equal:
		return sign == 0
	case NotEqual:
		return sign != 0
	case Less:
		return sign < 0
	case LessEqual:
		return sign <= 0
	case Greater:
		return sign > 0
	case GreaterEqual:
		return sign >= 0
	}
	return false
}

// A Condition is one comparison. A chain such as A=B=C gives one for each link.
type Condition struct {
	Left     Expr
	Relation Relation
	Right    Expr
}

// A Statement is one part of a puzzle, between semicolons, as it is written.
type Statement struct {
	Words     [][]Symbol
	Spellings [][]string // of each symbol of each word, in the case that it has there
	// Signs holds what stands before each word, and last what follows them all.
	// An exponent is part of a sign.
	Signs      []string
	Long       bool        // it is a long multiplication or division
	Conditions []Condition // that it stands for
}

// Options says how to read a puzzle.
type Options struct {
	Base         int  // 2 to 36; 0 means 10
	LeadingZeros bool // lets any word start with 0

	// Long reads A*B=P1+P2=TOTAL and A/B=Q-P1=R1-P2 as long multiplication and
	// division. A puzzle that is laid out as on paper sets it by itself.
	Long bool

	// LetterX makes every x a letter, also where it would mean times, and so are
	// ☐ and ⬜, which would be blanks. A closing ? is then a blank, and never a
	// question. That is how String and stored files spell a puzzle.
	LetterX bool
}

// A Puzzle is conditions on letters. Parse makes one; it never changes.
type Puzzle struct {
	options    Options
	conditions []Condition
	statements []Statement
	letters    []rune
	names      []string          // by letter
	letterOf   map[string]Letter // by identity
	nonzero    []bool
	pattern    []mark
	spelling   string
	warnings   []string
	lines      int // how many lines start a condition
}

// Options returns the options that the puzzle was read with, base filled in.
func (p *Puzzle) Options() Options { return p.options }

// Conditions returns what must hold. The caller must not change it.
func (p *Puzzle) Conditions() []Condition { return p.conditions }

// Statements returns the puzzle as it is written. The caller must not change it.
func (p *Puzzle) Statements() []Statement { return p.statements }

// Letters returns the letters as first spelled, in order of appearance. The
// caller must not change them. An emoji may have more code points than the one given here.
func (p *Puzzle) Letters() []rune { return p.letters }

// Name returns a letter as first spelled, whole. Wildcards are ?1, ?2 and so on,
// in the reading order of the text.
func (p *Puzzle) Name(l Letter) string { return p.names[l] }

// Nonzero reports whether the letter leads a word and so cannot be 0.
func (p *Puzzle) Nonzero(l Letter) bool { return p.nonzero[l] }

// Warnings returns ways in which the text may have been misunderstood.
func (p *Puzzle) Warnings() []string { return p.warnings }

// SpansLines reports whether line ends separate some of the conditions. Such a
// text may have been meant as several puzzles.
func (p *Puzzle) SpansLines() bool { return p.lines > 1 }

// String returns the puzzle on one line, with ASCII operators and no spaces.
// A closing blank that might pass for a question mark is □.
// Parse reads it again with the puzzle's options and LetterX.
func (p *Puzzle) String() string { return p.spelling }

// Format returns String with a checked solution's digits for the letters.
func (p *Puzzle) Format(s Solution) string {
	var b strings.Builder
	b.Grow(len(p.spelling))
	for _, m := range p.pattern {
		if m.letter == notALetter {
			b.WriteString(m.text)
		} else {
			b.WriteString(s[m.letter].String())
		}
	}
	return b.String()
}

// Obstacle returns a reason why counting alone rules out every solution, or "".
// Any search would need exponential time to find these out.
func (p *Puzzle) Obstacle() string {
	base, letters, leaders := p.options.Base, 0, 0
	for l, letter := range p.letters {
		if letter == Wildcard {
			continue
		}
		letters++
		if p.nonzero[l] {
			leaders++
		}
	}
	switch {
	case letters > base:
		return fmt.Sprintf("there are %d different letters, but only %d digits", letters, base)
	case leaders == base:
		return fmt.Sprintf("all %d letters lead a word, so none can be 0, and only %d other digits exist", base, base-1)
	}
	return ""
}
