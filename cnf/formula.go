// Package cnf holds formulas in conjunctive normal form (CNF), and reads and writes them.
//
// A [Formula] is a list of clauses, and a clause is a list of literals of which at least one must be
// true. As in the DIMACS format, variables are numbered from 1, and the literal -3 is the negation
// of variable 3. This formula says that exactly one of two variables is true:
//
//	var f cnf.Formula
//	f.Add(1, 2)
//	f.Add(-1, -2)
//
// A puzzle's formula also carries the puzzle, as its [Source], and a list of facts. A [Fact] says
// what a variable means, as in "variable 3 is true exactly when letter 0 is 2". That is all that
// package decode needs to turn a [Model] into a solution.
//
// [Formula.WriteDIMACS] writes a formula for any SAT solver, with the source and the facts in
// comments, and [ReadDIMACS] reads it back. [ReadResult] reads what a solver printed. Package
// cnf/constraint turns constraints such as at-most-one into clauses, and package sat solves formulas.
//
// The wording of errors may change between releases.
package cnf

import (
	"iter"
	"math"
	"slices"
)

// A Var is a boolean variable, numbered from 1.
type Var int32

// A Lit is a variable or, when negative, its negation, as in DIMACS.
type Lit int32

// True and False are the constant literals; each is the negation of the other. They belong to no
// formula: [Formula.Add] simplifies them out of a clause, and Model.Holds knows their values.
const (
	False Lit = math.MaxInt32 // Its variable is past the end of every model, where variables are false.
	True  Lit = -False
)

// Lit returns the literal that is true when v is.
func (v Var) Lit() Lit { return Lit(v) }

// Var returns the literal's variable.
func (l Lit) Var() Var { return Var(max(l, -l)) }

// A Slot is one unknown of a puzzle: an alphametic's letter, a prime square's cell, or a jigsaw's
// seam, which is the line where two cells meet. A solution gives each slot one Value.
type Slot int

// A Value is what a slot holds: an edge colour or a digit.
type Value int

// A Fact says that Var is true exactly when Slot holds Value.
type Fact struct {
	// Var is the variable that the fact explains.
	Var Var
	// Slot is the unknown that the variable is about.
	Slot Slot
	// Value is what the slot holds when the variable is true.
	Value Value
}

// A Source is the puzzle that a formula stands for.
type Source struct {
	// Kind is "jigsaw", "primes" or "alphametic". It is empty if the formula has no puzzle.
	Kind string
	// Text is the puzzle in its kind's input format.
	Text string
	// Options lists the rules that differ from the usual ones, such as "base=16" and
	// "up-to-rotation".
	Options []string
	// Encoding is the name of the encoding that made the formula.
	Encoding string
	// Shard is "K/N" if the search was split into N parts and the formula covers only the Kth.
	Shard string
}

// A Family is a group of clauses that state one kind of constraint.
type Family struct {
	// Name says what the clauses demand, as in "each letter has one digit".
	Name string
	// Clauses is how many clauses the family has.
	Clauses int
}

// A Formula is a conjunction of clauses. The zero value is empty and true.
// Goroutines may share a formula as long as none changes it.
type Formula struct {
	// Source is the puzzle that the formula stands for, if any.
	Source Source

	// Facts is the variable map, which says what the variables of a solution mean. Models that
	// agree on these variables stand for the same solution, so enumeration and counting are
	// projected onto them.
	Facts []Fact

	// Name, if set, describes a variable to people. It returns "" for a variable without a name.
	Name func(Var) string

	// BranchingOrder, if set, lists groups of literals for gophersat, the built-in solver. The
	// solver decides the literals of the first group before those of the second, and so on, and
	// tries each as true. Within a group, it prefers the variables that took part in many
	// conflicts. All other variables come last, and are tried as false. The order does not affect
	// which models exist, and DIMACS files do not store it.
	BranchingOrder [][]Lit

	// vars is the number of variables.
	vars Var
	// lits holds all clauses back to back, which takes far less memory than a slice for each.
	lits []Lit
	// ends[i] is the index in lits after the last literal of clause i.
	ends []int32
	// families lists the families in order of appearance.
	families []Family
	// current is the index of the family that Add counts under.
	current int
	// runs has an entry for each call of Begin.
	runs []run
}

// A run is consecutive clauses of one family. It ends where the next run starts.
type run struct {
	family string
	first  int
}

// NewVar adds a variable and returns it.
func (f *Formula) NewVar() Var {
	f.vars++
	return f.vars
}

// NumVars returns the number of variables.
func (f *Formula) NumVars() int { return int(f.vars) }

// NumClauses returns the number of clauses.
func (f *Formula) NumClauses() int { return len(f.ends) }

// Begin puts the clauses that are added from now on into the named [Family].
func (f *Formula) Begin(family string) {
	f.runs = append(f.runs, run{family, f.NumClauses()})
	f.current = slices.IndexFunc(f.families, func(other Family) bool { return other.Name == family })
	if f.current < 0 {
		f.current = len(f.families)
		f.families = append(f.families, Family{Name: family})
	}
}

// Families returns the families that have clauses, in order of appearance.
func (f *Formula) Families() []Family {
	return slices.DeleteFunc(slices.Clone(f.families), func(family Family) bool { return family.Clauses == 0 })
}

// Add appends a copy of the clause. If the clause mentions a variable beyond the last one, the
// number of variables grows to include it. Add drops the literal [False] from the clause, and skips
// a clause that contains [True]. It panics on the literal 0.
func (f *Formula) Add(clause ...Lit) {
	// Doubling copies far less than append's own growth of large slices.
	if len(f.lits)+len(clause) > cap(f.lits) {
		f.lits = slices.Grow(f.lits, len(f.lits)+len(clause))
	}
	if len(f.ends) == cap(f.ends) {
		f.ends = slices.Grow(f.ends, len(f.ends)+1)
	}
	lits, vars := f.lits, f.vars
	for _, lit := range clause {
		switch lit {
		case 0:
			panic("cnf: 0 is not a literal")
		case True:
			return
		case False:
		default:
			lits, vars = append(lits, lit), max(vars, lit.Var())
		}
	}
	f.lits, f.vars = f.lits[:len(lits)], vars // There was room, so lits is the same array.
	f.ends = append(f.ends, int32(len(f.lits)))
	if f.families != nil {
		f.families[f.current].Clauses++
	}
}

// Clauses yields the clauses in order. The caller must not change them.
func (f *Formula) Clauses() iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		start := int32(0)
		for _, end := range f.ends {
			if !yield(f.lits[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// ClausesOf yields the clauses of one family. Those before the first call of Begin are in the
// family "".
func (f *Formula) ClausesOf(family string) iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		runs := slices.Concat([]run{{}}, f.runs, []run{{first: f.NumClauses()}})
		for r, this := range runs[:len(runs)-1] {
			for i := this.first; this.family == family && i < runs[r+1].first; i++ {
				start, end := int32(0), f.ends[i]
				if i > 0 {
					start = f.ends[i-1]
				}
				if !yield(f.lits[start:end:end]) {
					return
				}
			}
		}
	}
}

// Clone returns a copy that can be extended without changing f.
func (f *Formula) Clone() *Formula {
	clone := *f
	clone.Source.Options = slices.Clone(f.Source.Options)
	clone.Facts = slices.Clone(f.Facts)
	clone.BranchingOrder = slices.Clone(f.BranchingOrder)
	for i, group := range clone.BranchingOrder {
		clone.BranchingOrder[i] = slices.Clone(group)
	}
	clone.families, clone.runs = slices.Clone(f.families), slices.Clip(f.runs)
	clone.lits, clone.ends = slices.Clip(f.lits), slices.Clip(f.ends)
	return &clone
}
