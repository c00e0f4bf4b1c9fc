// Package alphametic defines verbal arithmetic such as SEND+MORE=MONEY, in which different letters
// stand for different digits and no word starts with 0.
//
// [Parse] reads a [Puzzle] from an equation, or from a sum that is laid out as on paper. A puzzle
// is a list of [Condition] values, each of which compares two [Expr] trees. A [Solution] gives each
// letter a digit; [Puzzle.Check] verifies it and [Puzzle.Format] prints it, as in 9567+1085=10652.
// To find solutions, use package solve.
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

// Wildcard is a blank: an unknown that may have any digit, even that of a letter. Each blank in a
// puzzle's text is a [Letter] of its own.
const Wildcard = '?'

// A Solution holds the digit of each letter.
type Solution []Digit

// A Symbol is one place of a word: a letter, or a digit that stands for itself.
type Symbol struct {
	// IsDigit says whether Digit or Letter applies.
	IsDigit bool
	Digit   Digit
	Letter  Letter
}

// An Op says how an expression gets its value.
type Op int

// The operations. A-B is Sum(A, Negation(B)), and A/B is
// Product(A, Reciprocal(B)).
const (
	Word       Op = iota // Word is the number that Symbols spell, the most significant first.
	Sum                  // Sum adds all Args.
	Product              // Product multiplies all Args.
	Negation             // Negation is -Args[0].
	Reciprocal           // Reciprocal is 1/Args[0], and has no value for zero.
	Power                // Power raises Args[0] to Exponent.
	Remainder            // Remainder is Args[0] modulo Args[1], and never negative. Both must be whole.
	Prime                // Prime is 1 if Args[0] is a prime, and otherwise has no value.
	Square               // Square is 1 if Args[0] is a perfect square, and otherwise has no value.
	Cube                 // Cube is 1 if Args[0] is a perfect cube, and otherwise has no value.
	Root                 // Root is the square root of Args[0], which must be a perfect square.
)

// An Expr is an expression tree with exact, rational values. Its [Op] says which of the other
// fields apply.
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
	// Words lists the words from left to right.
	Words [][]Symbol
	// Spellings holds each symbol of each word, in the case in which it was typed there.
	Spellings [][]string
	// Signs holds what stands before each word, and last what follows them all.
	// An exponent is part of a sign.
	Signs []string
	// Long is true for a long multiplication or division.
	Long bool
	// Conditions are those that the statement stands for.
	Conditions []Condition
}

// Options says how to read a puzzle.
type Options struct {
	// Base is 2 to 36. Zero means 10.
	Base int
	// LeadingZeros lets any word start with 0.
	LeadingZeros bool

	// Long reads A*B=P1+P2=TOTAL and A/B=Q-P1=R1-P2 as long multiplication and
	// division. A puzzle that is laid out as on paper sets it by itself.
	Long bool

	// LetterX turns off the guesses about symbols. Every x is a letter, even where it would mean
	// times, and so are ☐ and ⬜, which would be blanks. A closing ? is a blank and never a question
	// mark. String and stored files spell a puzzle in this way.
	LetterX bool
}

// A Puzzle is a list of conditions on letters. Parse makes one, and it never changes.
type Puzzle struct {
	options    Options
	conditions []Condition
	statements []Statement
	letters    []rune
	names      []string          // names holds the name of each letter.
	letterOf   map[string]Letter // letterOf is keyed by text.Identity, so it ignores case.
	nonzero    []bool
	pattern    []mark
	spelling   string
	warnings   []string
	lines      int // lines counts the lines on which a condition starts.
}

// Options returns the options that the puzzle was read with. Their Base is never zero.
func (p *Puzzle) Options() Options { return p.options }

// Conditions returns what must hold. The caller must not change it.
func (p *Puzzle) Conditions() []Condition { return p.conditions }

// Statements returns the puzzle as it is written. The caller must not change it.
func (p *Puzzle) Statements() []Statement { return p.statements }

// Letters returns the letters as first spelled, in order of appearance. The
// caller must not change them. An emoji may have more code points than the one given here.
func (p *Puzzle) Letters() []rune { return p.letters }

// Name returns a letter as it was first spelled, with all its code points. Wildcards are ?1, ?2 and
// so on, in the reading order of the text.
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

// Format returns the puzzle as String does, with each letter replaced by its digit. The solution
// must have passed Check.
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

// Obstacle returns a counting argument that shows that the puzzle has no solution, or "" if it
// finds none. A search would need exponential time to prove the same.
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
		return fmt.Sprintf("all %d letters start a word, so none can be 0, and there are only %d other digits", base, base-1)
	}
	return ""
}
