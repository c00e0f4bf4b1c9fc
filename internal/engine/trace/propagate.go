package trace

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
)

// none stands for no clause.
const none = -1

// A propagator does unit propagation: where all literals of a clause but one are false, it makes that one true.
// Each clause watches its first two literals, and is looked at only when one of those becomes false.
type propagator struct {
	clauses  [][]cnf.Lit
	watchers [][]int // by literal
	pending  []int   // clauses that had fewer than two literals to watch

	trail    []cnf.Lit // the true literals, in order
	done     int       // how many of those have been propagated
	isTrue   []bool    // by literal
	reasons  []int     // by variable: the clause that set it
	conflict int       // a clause whose literals are all false
}

func newPropagator(f *cnf.Formula) *propagator {
	n := f.NumVars() + 1
	p := &propagator{watchers: make([][]int, 2*n), isTrue: make([]bool, 2*n), reasons: make([]int, n), conflict: none}
	for clause := range f.Clauses() {
		p.add(clause)
	}
	return p
}

func index(lit cnf.Lit) cnf.Lit { return max(2*lit, 1-2*lit) }

func (p *propagator) holds(lit cnf.Lit) bool { return p.isTrue[index(lit)] }

func (p *propagator) add(given []cnf.Lit) {
	clause, number, open := slices.Compact(slices.Sorted(slices.Values(given))), len(p.clauses), 0
	p.clauses = append(p.clauses, clause)
	for i, lit := range clause {
		if !p.holds(-lit) {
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

func (p *propagator) watch(lit cnf.Lit, number int) {
	p.watchers[index(lit)] = append(p.watchers[index(lit)], number)
}

func (p *propagator) set(lit cnf.Lit, reason int) {
	p.isTrue[index(lit)], p.reasons[lit.Var()], p.trail = true, reason, append(p.trail, lit)
}

// settle takes a clause in which at most the first literal is not false.
func (p *propagator) settle(number int) {
	switch clause := p.clauses[number]; {
	case p.conflict != none:
	case len(clause) == 0 || p.holds(-clause[0]):
		p.conflict = number
	case !p.holds(clause[0]):
		p.set(clause[0], number)
	}
}

// propagate goes breadth first, which keeps the way to a conflict short.
func (p *propagator) propagate() {
	for _, number := range p.pending {
		p.settle(number)
	}
	for p.pending = nil; p.done < len(p.trail) && p.conflict == none; p.done++ {
		failed := -p.trail[p.done]
		p.watchers[index(failed)] = slices.DeleteFunc(p.watchers[index(failed)], func(number int) bool { return p.rewatch(number, failed) })
	}
}

// rewatch reports whether a clause has found another literal to watch, in place of one that is now false.
func (p *propagator) rewatch(number int, failed cnf.Lit) bool {
	clause := p.clauses[number]
	if clause[0] == failed {
		clause[0], clause[1] = clause[1], failed
	}
	for i := 2; i < len(clause); i++ {
		if !p.holds(-clause[i]) {
			clause[1], clause[i] = clause[i], failed
			p.watch(clause[1], number)
			return true
		}
	}
	p.settle(number)
	return false
}

// undo keeps only the start of the trail. It is for a propagator that has met a conflict, and so is at its end.
func (p *propagator) undo(kept int) {
	for _, lit := range p.trail[kept:] {
		p.isTrue[index(lit)] = false
	}
	p.trail = p.trail[:kept]
}

// cause returns the part of the trail on which the conflict rests, without the assumptions.
func (p *propagator) cause() (lits []cnf.Lit) {
	isNeeded := make([]bool, len(p.reasons))
	need := func(number int) {
		for _, lit := range p.clauses[number] {
			isNeeded[lit.Var()] = true
		}
	}
	need(p.conflict)
	for _, lit := range slices.Backward(p.trail) {
		if reason := p.reasons[lit.Var()]; isNeeded[lit.Var()] && reason != none {
			need(reason)
			lits = append(lits, lit)
		}
	}
	slices.Reverse(lits)
	return lits
}
