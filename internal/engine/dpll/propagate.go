package dpll

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// None stands for no clause.
const None = -1

// A Propagator does unit propagation: where all literals of a clause but one are false, it makes that one true.
// Each clause watches its first two literals, and is looked at only when one of those becomes false.
type Propagator struct {
	Clauses  [][]cnf.Lit
	watchers [][]int // by literal
	pending  []int   // clauses that had fewer than two literals to watch

	Trail    []cnf.Lit // the true literals, in order
	done     int       // how many of those have been propagated
	isTrue   []bool    // by literal
	Reasons  []int     // by variable: the clause that set it
	Conflict int       // a clause whose literals are all false
}

// NewPropagator has not propagated yet.
func NewPropagator(f *cnf.Formula) *Propagator {
	n := f.NumVars() + 1
	p := &Propagator{watchers: make([][]int, 2*n), isTrue: make([]bool, 2*n), Reasons: make([]int, n), Conflict: None}
	for clause := range f.Clauses() {
		p.Add(clause)
	}
	return p
}

func index(lit cnf.Lit) cnf.Lit { return max(2*lit, 1-2*lit) }

// Holds reports whether a literal is true.
func (p *Propagator) Holds(lit cnf.Lit) bool { return p.isTrue[index(lit)] }

// Add takes a clause for good, so no guess may stand.
func (p *Propagator) Add(given []cnf.Lit) {
	clause, number, open := slices.Compact(slices.Sorted(slices.Values(given))), len(p.Clauses), 0
	p.Clauses = append(p.Clauses, clause)
	for i, lit := range clause {
		if !p.Holds(-lit) {
			clause[open], clause[i] = lit, clause[open]
			open++
		}
	}
	if open < 2 {
		p.pending = append(p.pending, number)
		return
	}
	p.watch(clause[0], number)
	p.watch(clause[1], number)
}

func (p *Propagator) watch(lit cnf.Lit, number int) {
	p.watchers[index(lit)] = append(p.watchers[index(lit)], number)
}

// Set makes a literal true, for the reason of a clause or None.
func (p *Propagator) Set(lit cnf.Lit, reason int) {
	p.isTrue[index(lit)], p.Reasons[lit.Var()], p.Trail = true, reason, append(p.Trail, lit)
}

// settle takes a clause in which at most the first literal is not false.
func (p *Propagator) settle(number int) {
	switch clause := p.Clauses[number]; {
	case p.Conflict != None:
	case len(clause) == 0 || p.Holds(-clause[0]):
		p.Conflict = number
	case !p.Holds(clause[0]):
		p.Set(clause[0], number)
	}
}

// Propagate goes breadth first, which keeps the way to a conflict short.
func (p *Propagator) Propagate() {
	for _, number := range p.pending {
		p.settle(number)
	}
	for p.pending = nil; p.done < len(p.Trail) && p.Conflict == None; p.done++ {
		failed := -p.Trail[p.done]
		p.watchers[index(failed)] = slices.DeleteFunc(p.watchers[index(failed)], func(number int) bool { return p.rewatch(number, failed) })
	}
}

// rewatch reports whether a clause has found another literal to watch, in place of one that is now false.
func (p *Propagator) rewatch(number int, failed cnf.Lit) bool {
	clause := p.Clauses[number]
	if clause[0] == failed {
		clause[0], clause[1] = clause[1], failed
	}
	for i := 2; i < len(clause); i++ {
		if !p.Holds(-clause[i]) {
			clause[1], clause[i] = clause[i], failed
			p.watch(clause[1], number)
			return true
		}
	}
	p.settle(number)
	return false
}

// Undo keeps only the start of the trail, up to a point where all was propagated with no conflict.
func (p *Propagator) Undo(kept int) {
	for _, lit := range p.Trail[kept:] {
		p.isTrue[index(lit)] = false
	}
	p.Trail, p.done, p.Conflict = p.Trail[:kept], kept, None
}

// Reset forgets all that was propagated, and keeps the clauses.
func (p *Propagator) Reset() {
	p.Undo(0)
	for number, clause := range p.Clauses {
		if len(clause) < 2 {
			p.pending = append(p.pending, number)
		}
	}
}

// Cause returns the part of the trail on which the conflict rests, without the assumptions.
func (p *Propagator) Cause() (lits []cnf.Lit) {
	isNeeded := make([]bool, len(p.Reasons))
	need := func(number int) {
		for _, lit := range p.Clauses[number] {
			isNeeded[lit.Var()] = true
		}
	}
	need(p.Conflict)
	for _, lit := range slices.Backward(p.Trail) {
		if reason := p.Reasons[lit.Var()]; isNeeded[lit.Var()] && reason != None {
			need(reason)
			lits = append(lits, lit)
		}
	}
	slices.Reverse(lits)
	return lits
}
