package steps

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/view/sums"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/sat"
)

// An unknown is a letter or, after all the letters, the carry from a column.
type unknown int

// A valueSet has bit v set if it holds the value v.
type valueSet uint64

func (s valueSet) has(v int) bool { return s>>v&1 != 0 }
func (s valueSet) size() int      { return bits.OnesCount64(uint64(s)) }

func (s valueSet) values() []int {
	values := []int{}
	for ; s != 0; s &= s - 1 {
		values = append(values, bits.TrailingZeros64(uint64(s)))
	}
	return values
}

// A state holds what is left for each unknown.
type state []valueSet

// A choice is one value of one unknown.
type choice struct {
	unknown unknown
	value   int
}

// rules is a sum's textbook formula, with its columns in groups of their own.
type rules struct {
	puzzle  *alphametic.Puzzle
	sum     sums.Sum
	letters int
	start   state // with leading letters above 0

	lits     [][]cnf.Lit // by unknown and value
	vars     int
	always   [][]cnf.Lit
	byColumn [][][]cnf.Lit
}

func newRules(ctx context.Context, p *alphametic.Puzzle, sum sums.Sum) (*rules, error) {
	f, err := encode.Alphametic(ctx, p, encode.Options{Encoding: encode.Textbook})
	if err != nil {
		return nil, err
	}
	r := &rules{puzzle: p, sum: sum, letters: len(p.Letters()), vars: f.NumVars(), byColumn: make([][][]cnf.Lit, sum.Columns()+1)}
	r.lits = make([][]cnf.Lit, r.letters+sum.Columns()-1)
	for _, fact := range f.Facts {
		r.lits[fact.Slot] = append(r.lits[fact.Slot], fact.Var.Lit())
	}
	named := map[string]cnf.Lit{}
	for v := cnf.Var(1); int(v) <= f.NumVars(); v++ {
		named[f.Name(v)] = v.Lit()
	}
	for column := 1; column <= sum.Columns(); column++ {
		r.byColumn[column] = slices.Collect(f.ClausesOf(sums.ColumnRule(column)))
		for carry := 0; column < sum.Columns() && carry < len(sum.Addends); carry++ {
			r.lits[r.carry(column)] = append(r.lits[r.carry(column)], named[fmt.Sprint(sums.Carries(column), " ", carry)])
		}
	}
	for _, family := range []string{sums.OneDigitRule, sums.DifferRule, sums.OneCarryRule} {
		r.always = slices.AppendSeq(r.always, f.ClausesOf(family))
	}
	r.addEveryDigitIsTaken()
	for u, lits := range r.lits {
		if r.start = append(r.start, 1<<len(lits)-1); u < r.letters && p.Nonzero(alphametic.Letter(u)) {
			r.start[u] &^= 1
		}
	}
	return r, nil
}

// addEveryDigitIsTaken spares the solver a pigeonhole proof where no digit is left over.
func (r *rules) addEveryDigitIsTaken() {
	for digit := 0; r.letters == r.puzzle.Options().Base && digit < r.letters; digit++ {
		var takers []cnf.Lit
		for _, lits := range r.lits[:r.letters] {
			takers = append(takers, lits[digit])
		}
		r.always = append(r.always, takers)
	}
}

func (r *rules) carry(column int) unknown { return unknown(r.letters + column - 1) }
func (r *rules) isLetter(u unknown) bool  { return int(u) < r.letters }

// touched returns the unknowns that the columns can bear on: through the rule that
// letters differ that is every letter, and the carries into and out of them.
func (r *rules) touched(columns []int) (unknowns []unknown) {
	for u := range unknown(len(r.lits)) {
		if column := int(u) - r.letters + 1; column < 1 || slices.Contains(columns, column) || slices.Contains(columns, column+1) {
			unknowns = append(unknowns, u)
		}
	}
	return unknowns
}

// witnesses passes on ways for the columns to add up within a state, until each
// wanted choice that can be part of one has been. A way has one value for each unknown.
func (r *rules) witnesses(ctx context.Context, columns []int, within state, wanted []choice, visit func(way state) (more bool)) error {
	if len(wanted) == 0 {
		return nil
	}
	f, renamed := r.formula(columns, within)
	lits := make([]cnf.Lit, len(wanted))
	for i, c := range wanted {
		lits[i] = renamed[r.lits[c.unknown][c.value]]
	}
	for model, err := range sat.Witnesses(ctx, f, lits, sat.Options{}) {
		if err != nil {
			return err
		}
		way := make(state, len(within))
		for u, values := range r.lits {
			for value, lit := range values {
				if within[u].has(value) && model.Holds(renamed[lit]) {
					way[u] = 1 << value
				}
			}
		}
		if !visit(way) {
			break
		}
	}
	return nil
}

// formula leaves out the values that a state has ruled out, since gophersat pays
// for every variable. It returns the new literal for each old variable.
func (r *rules) formula(columns []int, within state) (*cnf.Formula, []cnf.Lit) {
	const ruledOut = cnf.Lit(-1)
	f, renamed := new(cnf.Formula), make([]cnf.Lit, r.vars+1)
	for u, lits := range r.lits {
		for value, lit := range lits {
			if renamed[lit] = ruledOut; within[u].has(value) {
				renamed[lit] = f.NewVar().Lit()
			}
		}
	}
	var kept []cnf.Lit
	add := func(clauses [][]cnf.Lit) {
		for _, clause := range clauses {
			if slices.ContainsFunc(clause, func(l cnf.Lit) bool { return l < 0 && renamed[-l] == ruledOut }) {
				continue
			}
			kept = kept[:0]
			for _, lit := range clause {
				if renamed[lit.Var()] == 0 {
					renamed[lit.Var()] = f.NewVar().Lit()
				}
				if to := renamed[lit.Var()]; to != ruledOut {
					kept = append(kept, to*(lit/lit.Var().Lit()))
				}
			}
			f.Add(kept...)
		}
	}
	add(r.always)
	for _, column := range columns {
		add(r.byColumn[column])
	}
	return f, renamed
}
