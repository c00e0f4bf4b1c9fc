// Package alphametic defines verbal arithmetic such as SEND+MORE=MONEY, in which different letters
// stand for different digits and no word starts with 0.
//
// [Parse] reads a [Puzzle] from an equation, or from a sum that is laid out as on paper. A puzzle
// is a list of [Condition] values, each of which compares two [Expr] trees. A [Solution] gives each
// letter a digit; [Puzzle.Check] verifies it and [Puzzle.Format] prints it, as in 9567+1085=10652.
// To find solutions, use package solve.
//
// The wording of errors, warnings and the result of [Puzzle.Obstacle] may change between releases.
package alphametic

import (
	"fmt"
	"strings"
)

// A Digit is the value of a letter, from 0 to one less than the puzzle's base.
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

// Wildcard is the character for a blank, which is a missing digit as in A7+B5=1?2. Unlike a letter,
// a blank may have the same digit as any other unknown. Each blank in a puzzle's text is a [Letter]
// of its own.
const Wildcard = '?'

// A Solution holds the digit of each letter, indexed by [Letter].
type Solution []Digit

// A Symbol is one character of a word: a letter, or a digit that stands for itself.
type Symbol struct {
	// IsDigit says whether Digit or Letter applies.
	IsDigit bool
	// Digit is the written digit, if IsDigit is true.
	Digit Digit
	// Letter is the letter or blank, if IsDigit is false.
	Letter Letter
}

// An Op says how an expression gets its value.
type Op int

// These are the operations. A-B is Sum(A, Negation(B)), and A/B is Product(A, Reciprocal(B)).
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

// An Expr is an expression tree with exact, rational values. Which fields apply depends on its
// [Op].
type Expr struct {
	// Op is the operation at the root of the tree.
	Op Op
	// Symbols holds the letters and digits of a Word.
	Symbols []Symbol
	// Args holds the operands of every operation other than Word.
	Args []Expr
	// Exponent is the exponent of a Power.
	Exponent int
}

// A Relation compares two values.
type Relation string

// These are the relations that a [Condition] can state.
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

// A Condition is one comparison, such as A+B=C or A<B. The chain A=B=C gives the two conditions A=B
// and B=C.
type Condition struct {
	// Left is the left side.
	Left Expr
	// Relation must hold between the two sides.
	Relation Relation
	// Right is the right side.
	Right Expr
}

// A Statement is one part of a puzzle, between semicolons, as it is written.
type Statement struct {
	// Words lists the words from left to right.
	Words [][]Symbol
	// Spellings[i][j] is the text of Words[i][j], in upper or lower case as it was typed.
	Spellings [][]string
	// Signs holds the text around the words: Signs[i] comes before Words[i], and the last entry
	// follows the last word. For A+B^2=C, it is "", "+", "^2=" and "".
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

	// Long reads A*B=P1+P2=TOTAL and A/B=Q-P1=R1-P2 as long multiplication and division. Without
	// it, they are chains of equations. Parse sets it for a long multiplication or division that is
	// laid out as on paper.
	Long bool

	// LetterX makes Parse take ambiguous characters literally. Every x is a letter, even where it
	// would otherwise mean times. The symbols ☐ and ⬜ are letters instead of blanks. A ? at the end
	// is a blank and never a question mark. Set it to parse the result of [Puzzle.String], or the
	// puzzle in an exported formula.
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

// Conditions returns the comparisons that a solution must satisfy. The caller must not change them.
func (p *Puzzle) Conditions() []Condition { return p.conditions }

// Statements returns the parts of the puzzle as they are written, for a program that draws it. The
// caller must not change them.
func (p *Puzzle) Statements() []Statement { return p.statements }

// Letters returns the letters as first spelled, in order of appearance. The caller must not change
// them. A blank is [Wildcard]. For a letter of several code points, such as some emoji,
// [Puzzle.Name] has the whole spelling.
func (p *Puzzle) Letters() []rune { return p.letters }

// Name returns a letter as it was first spelled, with all its code points. Blanks are ?1, ?2 and so
// on, in the reading order of the text.
func (p *Puzzle) Name(l Letter) string { return p.names[l] }

// Nonzero reports whether the letter leads a word and so cannot be 0.
func (p *Puzzle) Nonzero(l Letter) bool { return p.nonzero[l] }

// Warnings returns ways in which the text may have been misunderstood.
func (p *Puzzle) Warnings() []string { return p.warnings }

// SpansLines reports whether line ends separate some of the conditions. Such a
// text may have been meant as several puzzles.
func (p *Puzzle) SpansLines() bool { return p.lines > 1 }

// String returns the puzzle on one line, with ASCII operators and no spaces. A blank that ends a
// condition is written □ if ? could be taken for a question mark. To parse the text again, use the
// puzzle's options with LetterX set.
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

// Obstacle looks for a counting argument that shows that the puzzle has no solution, such as more
// letters than digits. It returns the argument in words, or "" if it finds none. A search could
// need exponential time to prove the same.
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
