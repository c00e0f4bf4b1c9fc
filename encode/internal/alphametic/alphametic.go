// Package alphametic is the tuned encoder of alphametics.
//
// In goes a system of conditions; out come clauses over one variable for each letter and digit.
// Each condition is first cleared of fractions, which leaves a polynomial that is compared with
// zero (polynomial.go). Remainders and roots become auxiliary digits (auxiliary.go). The polynomial
// is then computed in one of three ways:
//
//   - in columns, as on paper (columns.go), or modulo small numbers (residues.go). Both plan a
//     network of small numbers, each tied to two others by a table, and prune it to arc
//     consistency before any variable is made (network.go);
//   - in binary, with full adders (binary.go), where tables would be too large.
//
// Adders propagate from the low digits up. Redundant clauses bound the sum from the high digits
// down (bounds.go, magnitude.go), in the order encoding (ordered.go).
//
// The branching order (branching.go) has the solver decide the letters that prune most first.
//
// For A+A=B the polynomial is 2A − B. Its one column needs the number 2A, whose table gives clauses
// such as "if A is 3, then 2A is 6" and "if 2A is 6, then B is 6". Pruning has by then removed
// A ≥ 5 and every odd B, which are in no row of the table.
package alphametic

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/cnf/constraint"
	"github.com/satpuzzle/satpuzzle/encode/internal/emit"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// These are the names of the encodings.
const (
	Columns  = "columns"
	Residues = "residues"
	Binary   = "binary"
)

const (
	// clausesPerRow is about what one row of a table costs.
	clausesPerRow = 2

	// maxAutoRows is where tables become slower to load than bits to search.
	maxAutoRows = 1_000_000

	// maxBounded keeps the redundant bounds of a large system from swamping it.
	maxBounded = 64

	// A partial sum with more steps cuts more conflicts, but makes each cost more.
	// The carries of columns already do some of that work.
	boundSteps, boundStepsInColumns = 100, 50
)

// An encoder holds the variables of one puzzle while its clauses are written.
type encoder struct {
	*emit.Builder
	*algebra
	// encoding is Columns, Residues or Binary.
	encoding string
	// base is the puzzle's number base.
	base int
	// letters has a number for each unknown: first the letters, and then the auxiliary digits.
	letters []*number
}

// Encode adds the puzzle to b.
func Encode(b *emit.Builder, p equations.System) {
	e := &encoder{Builder: b, base: p.Options().Base}
	letters := len(p.Letters()) - strings.Count(string(p.Letters()), string(alphametic.Wildcard))
	b.Afford(letters*b.AtMostOneClauses(e.base) + e.base*b.AtMostOneClauses(letters))
	e.algebra = newAlgebra(b, p, p.Conditions())
	if !b.Recipe.Unpruned {
		e.takeClues()
	}
	var plan *tablePlan
	e.encoding = b.Choose(func() (name string) {
		plan, name = e.choose()
		return name
	})
	switch {
	case e.encoding == Binary:
		e.inBinary()
	case plan == nil:
		e.inTables(e.plan(e.encoding, emit.MaxClauses/clausesPerRow))
	default:
		e.inTables(plan)
	}
	e.numbersArePrime()
	e.listedCasesHold()
	e.orderBranching(p.Conditions())
}

// Require states some conditions in columns, on letters that have their variables already.
// It is for a recipe that neither prunes nor adds redundant clauses.
func Require(b *emit.Builder, p equations.System, conditions []alphametic.Condition, letters []constraint.OneHot) {
	e := &encoder{Builder: b, base: p.Options().Base, encoding: Columns, algebra: newAlgebra(b, p, conditions)}
	plan := e.plan(Columns, emit.MaxClauses/clausesPerRow)
	if plan.err != nil {
		e.Stop(plan.err)
	}
	e.Begin("each auxiliary digit has one value")
	for l, unknown := range e.letters {
		if l < len(letters) {
			unknown.lits = letters[l].Lits
		} else {
			unknown.lits = e.NewVars(len(unknown.values), constraint.Each(unknown.subject+" is", unknown.values))
			e.ExactlyOne(unknown.lits)
		}
	}
	e.emitTables(plan)
	e.numbersArePrime()
}

// choose goes by size. Columns prune earliest, but their tables grow with the
// addends; those of residues grow only with the length of the words.
func (e *encoder) choose() (*tablePlan, string) {
	columns := e.plan(Columns, maxAutoRows)
	if e.isOneSum() {
		// Residues need fewer conflicts, which is worth a larger formula. With many letters the
		// search is long, and that is worth a much larger one.
		const manyLetters = 9
		affordable := columns.rows * 8 / 5
		if len(e.unknowns) >= manyLetters {
			affordable = 3 * columns.rows
		}
		residues := e.plan(Residues, min(maxAutoRows, affordable))
		if !errors.Is(residues.err, emit.ErrTooLarge) {
			return residues, Residues
		}
	}
	if errors.Is(columns.err, emit.ErrTooLarge) {
		return nil, Binary
	}
	return columns, Columns
}

// isOneSum reports whether there is no product, and no equation but the first comparison.
// Inequalities may stand beside it.
func (e *encoder) isOneSum() bool {
	return !slices.ContainsFunc(e.comparisons, func(c comparison) bool { return len(c.value.products) > 0 }) &&
		!slices.ContainsFunc(e.comparisons[min(1, len(e.comparisons)):], func(c comparison) bool { return c.relation == alphametic.Equal })
}

// takeClues narrows a letter by a condition such as E=5, before any table is planned.
func (e *encoder) takeClues() {
	for _, c := range e.comparisons {
		letters := heaviestFirst(c.value)
		if c.relation != alphametic.Equal || len(c.value.products) > 0 || len(letters) != 1 {
			continue
		}
		u, digit := &e.unknowns[letters[0]], new(big.Int).Neg(c.value.constant)
		if c.value.weights[letters[0]].Cmp(one) == 0 && digit.IsInt64() && int64(u.min) <= digit.Int64() && digit.Int64() <= int64(u.max) {
			u.min, u.max = int(digit.Int64()), int(digit.Int64())
		}
	}
}

// plan lays out the tables of an encoding without making any variable, so that choose can compare
// sizes.
func (e *encoder) plan(encoding string, rowLimit int) *tablePlan {
	e.letters = e.freshLetters()
	plan := newTablePlan(e.base, e.letters, rowLimit)
	if !e.Recipe.Unpruned && !e.pruneTakenDigits() {
		plan.err = emit.ErrRefuted
		return plan
	}
	plan.poll, plan.refutes = e.Poll, !e.Recipe.Unpruned
	for _, c := range e.comparisons {
		if encoding == Residues && c.relation == alphametic.Equal {
			plan.requireZeroResidues(e.algebra, c.value)
		} else {
			plan.require(c)
		}
	}
	return plan
}

// inTables prunes a plan to a fixed point, and then writes its clauses.
func (e *encoder) inTables(plan *tablePlan) {
	e.letters = plan.letters
	for plan.err == nil && !e.Recipe.Unpruned && plan.prune() {
		if !e.pruneTakenDigits() {
			e.Stop(emit.ErrRefuted)
		}
	}
	if plan.err != nil {
		e.Stop(plan.err)
	}
	e.lettersHaveDifferentDigits()
	e.partialSumsStayInReach()
	e.emitTables(plan)
}

func (e *encoder) emitTables(plan *tablePlan) {
	e.Afford(plan.clauses(e.Builder))
	e.Begin(e.encoding + " add up")
	names := sync.OnceValue(plan.names)
	for _, t := range plan.tables {
		t.emit(e.Builder, names)
	}
}

// inBinary writes the clauses of the encoding Binary.
func (e *encoder) inBinary() {
	e.Afford(binaryClauses(e.comparisons, e.base))
	e.letters = e.freshLetters()
	e.lettersHaveDifferentDigits()
	e.partialSumsStayInReach()
	e.Begin("bits add up")
	c := &circuit{Builder: e.Builder, letters: e.letters, bits: map[*polynomial][]cnf.Lit{}, oneOf: map[digitChoice]cnf.Lit{}}
	for _, wanted := range e.comparisons {
		c.require(wanted)
	}
}

func (e *encoder) freshLetters() []*number {
	letters := make([]*number, len(e.unknowns))
	for l, u := range e.unknowns {
		if e.Recipe.Unpruned {
			u.min = 0
		}
		letters[l] = &number{values: constraint.Range(u.min, u.max), subject: u.subject, isFree: u.isFree}
	}
	return letters
}

// pruneTakenDigits takes a letter's only digit from the others, and reports
// whether each still has one.
func (e *encoder) pruneTakenDigits() bool {
	for _, owner := range e.letters {
		for _, other := range e.letters {
			if len(owner.values) == 1 && other != owner && !owner.isFree && !other.isFree {
				other.values = slices.DeleteFunc(other.values, func(digit int) bool { return digit == owner.values[0] })
			}
		}
	}
	return !slices.ContainsFunc(e.letters, func(n *number) bool { return len(n.values) == 0 })
}

func (e *encoder) lettersHaveDifferentDigits() {
	for l, letter := range e.letters {
		if label := constraint.Each(letter.subject+" is", letter.values); l < len(e.puzzle.Letters()) {
			letter.lits = emit.NewSlot(e.Builder, cnf.Slot(l), letter.values, label)
		} else {
			letter.lits = e.NewVars(len(letter.values), label)
		}
	}
	e.Begin("each letter has one digit")
	for _, letter := range e.letters {
		e.ExactlyOne(letter.lits)
	}
	e.Begin("no word starts with 0")
	for l, letter := range e.letters {
		if e.unknowns[l].min > 0 {
			e.Clause(-letter.is(0))
		}
	}
	e.Begin("different letters have different digits")
	distinct := slices.DeleteFunc(slices.Clone(e.letters), func(letter *number) bool { return letter.isFree })
	for digit := range e.base {
		var takers []cnf.Lit
		for _, letter := range distinct {
			if lit := letter.is(digit); lit != cnf.False {
				takers = append(takers, lit)
			}
		}
		e.AtMostOne(takers)
		if len(distinct) == e.base && !e.Recipe.Minimal { // With as many letters as digits, each digit is used.
			e.Clause(takers...)
		}
	}
}

func (e *encoder) partialSumsStayInReach() {
	if e.Recipe.Minimal {
		return
	}
	e.Begin("each partial sum can still reach the total")
	b := &bounder{
		Builder: e.Builder, algebra: e.algebra, base: e.base, steps: boundSteps, letters: e.letters, orders: map[*number][]cnf.Lit{},
	}
	if e.encoding == Columns {
		b.steps = boundStepsInColumns
	}
	for _, c := range e.comparisons[:min(len(e.comparisons), maxBounded)] {
		b.bound(c)
	}
}
