package encode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	tuned "github.com/satpuzzle/satpuzzle/encode/internal/alphametic"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// textbookAlphametic states an alphametic with one-hot letters, and adds up its words as at school.
//
// Each unknown number has a variable for each of its values. The unknowns are
//
//	each letter       a digit
//	carry(i)          what column i carries, with column 1 at the right
//	total(i, j)       the carry into column i, plus its digits in the first j addends
//
// The tuned encoder, in internal/alphametic, gathers each letter's place values into one weight, so its
// formula hardly grows with the number of words. It prunes every number first, may add up modulo
// small primes or in binary, and also bounds the sum from the high digits down.
func textbookAlphametic(b *emit.Builder, p equations.System) {
	digits := constraint.Range(0, p.Options().Base-1)
	letters := make([]constraint.OneHot, len(p.Letters()))
	for l := range letters {
		letters[l] = b.NewOneHot(p.Name(alphametic.Letter(l))+" is", digits)
		b.BindSlot(cnf.Slot(l), letters[l])
	}

	// (1) For each letter L:  Σ_d [L = d] = 1.
	b.Begin("each letter has one digit")
	for _, letter := range letters {
		b.ExactlyOne(letter.Lits)
	}

	// (2) For each letter L that leads a word:  L ≠ 0.
	b.Begin("no word starts with 0")
	for l, letter := range letters {
		if p.Nonzero(alphametic.Letter(l)) {
			b.Clause(-letter.Is(0))
		}
	}

	// (3) For each digit d:  Σ_L [L = d] ≤ 1. A blank may have any digit, so it is no such L.
	b.Begin("different letters have different digits")
	for _, digit := range digits {
		var takers []cnf.Lit
		for l, letter := range letters {
			if p.Letters()[l] != alphametic.Wildcard {
				takers = append(takers, letter.Is(digit))
			}
		}
		b.Afford((len(digits) - digit) * b.AtMostOneClauses(len(takers)))
		b.AtMostOne(takers)
	}

	// Products, inequalities and the like are not school sums. The general arithmetic takes those.
	wordSums, others := equations.SumsAmong(p.Conditions())
	tuned.Require(b, p, others, letters)
	for i, sum := range wordSums {
		a := adder{b, p.Puzzle, letters, sum, ""}
		if len(wordSums) > 1 {
			a.whose = fmt.Sprintf(" of sum %d", i+1)
		}
		a.addUp()
	}
}

// An adder states one sum of words.
type adder struct {
	*emit.Builder
	puzzle  *alphametic.Puzzle
	letters []constraint.OneHot
	sum     equations.Sum
	whose   string // whose tells the names of its columns from those of other sums.
}

func (a adder) addUp() {
	base, columns := a.puzzle.Options().Base, a.sum.Columns
	a.afford()

	// (4) For each column i but the last:  Σ_v [carry(i) = v] = 1. Nothing enters the first, or leaves the last.
	a.Begin("each column has one carry")
	carry := make([]constraint.OneHot, columns+1)
	carry[0], carry[columns] = constraint.Constant(0), constraint.Constant(0)
	for i := 1; i < columns; i++ {
		carry[i] = a.NewOneHot(a.column(i)+" carries", constraint.Range(0, len(a.sum.Addends)-1))
		a.ExactlyOne(carry[i].Lits)
	}

	for i := 1; i <= columns; i++ {
		a.Begin(a.column(i) + " adds up")

		// (5) total(i, 0) = carry(i−1), and total(i, j) = total(i, j−1) + the digit of addend j.
		total, symbols := carry[i-1], a.sum.Column(i)
		for j, symbol := range symbols {
			total = a.plus(total, a.digit(symbol), a.nameOfTotal(i, symbols[:j+1]))
		}

		// (6) For each value v of the whole column:  total = v → carry(i) = ⌊v / base⌋ ∧ the result's digit = v mod base.
		written, _ := a.sum.Total.At(i)
		for _, v := range total.Values {
			a.Implies(total.Is(v), carry[i].Is(v/base))
			a.Implies(total.Is(v), a.digit(written).Is(v%base))
		}
	}
}

// plus returns a number z with z = x + y.
func (a adder) plus(x, y constraint.OneHot, name string) constraint.OneHot {
	if slices.Max(x.Values) == 0 {
		return y
	}
	z := a.NewOneHot(name+" makes", constraint.Range(x.Values[0]+y.Values[0], slices.Max(x.Values)+slices.Max(y.Values)))

	// (5a) For all values u and v:  x = u ∧ y = v → z = u + v.
	// In A + A, both operands are one letter, so u = v. Written digits all share the literal True.
	isSameLetter := x.Lits[0] == y.Lits[0] && x.Lits[0] != cnf.True
	for _, v := range y.Values {
		for _, u := range x.Values {
			if u == v || !isSameLetter {
				a.Clause(-x.Is(u), -y.Is(v), z.Is(u+v))
			}
		}
	}

	// (5b) For all values w and v:  z = w ∧ y = v → x = w − v. This leaves z no second value.
	for _, v := range y.Values {
		for _, w := range z.Values {
			a.Clause(-z.Is(w), -y.Is(v), x.Is(w-v))
		}
	}
	return z
}

func (a adder) digit(s alphametic.Symbol) constraint.OneHot {
	if s.IsDigit {
		return constraint.Constant(int(s.Digit))
	}
	return a.letters[s.Letter]
}

func (a adder) column(i int) string { return fmt.Sprint("column ", i, a.whose) }

// nameOfTotal spells the start of a column, as in "N + R + the carry from column 1".
func (a adder) nameOfTotal(i int, symbols []alphametic.Symbol) string {
	const maxSpelled = 4
	var terms []string
	for _, s := range symbols[:min(len(symbols), maxSpelled)] {
		terms = append(terms, equations.SymbolName(a.puzzle, s))
	}
	if len(symbols) > maxSpelled {
		terms = append(terms, fmt.Sprint("the next ", len(symbols)-maxSpelled))
	}
	if i > 1 {
		return strings.Join(terms, " + ") + " + the carry from " + a.column(i-1)
	}
	return strings.Join(terms, " + ") + a.whose
}

// afford estimates (4) and (5), so that a sum that is too large is refused at once.
func (a adder) afford() {
	base, addends, clauses := a.puzzle.Options().Base, len(a.sum.Addends), 0
	for i := 1; i <= a.sum.Columns; i++ {
		clauses += a.AtMostOneClauses(addends)
		for j := range a.sum.Column(i) {
			clauses += 2 * base * (addends + (j+1)*(base-1))
			a.Afford(clauses)
		}
	}
}
