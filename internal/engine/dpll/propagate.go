package dpll

import (
	"context"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
)

// None stands for no clause.
const None = -1

// A Propagator does unit propagation: if all literals of a clause but one are false, it makes that
// one true. It uses two watched literals. Each clause watches its first two, and is visited only
// when one of them becomes false.
type Propagator struct {
	// Clauses holds the clauses in the order in which they were added. Watching reorders their literals.
	Clauses [][]cnf.Lit
	// watchers lists for each literal the clauses that watch it.
	watchers [][]int
	// pending lists the clauses that had fewer than two literals to watch, for Propagate to settle.
	pending []int
	// occurs says for each variable whether a clause has it.
	occurs []bool

	// Trail holds the true literals, in the order in which they were set.
	Trail []cnf.Lit
	// done counts the literals of the trail that have been propagated.
	done int
	// isTrue says for each literal whether it is on the trail.
	isTrue []bool
	// Reasons holds for each variable on the trail the clause that set it, or None for an assumption.
	Reasons []int
	// Conflict is a clause whose literals are all false, or None.
	Conflict int
}

// NewPropagator loads a formula, which can take seconds, and does not propagate yet.
// It fails only if the context ends.
func NewPropagator(ctx context.Context, f *cnf.Formula) (*Propagator, error) {
	p := new(Propagator)
	return p, p.load(ctx, f)
}

func (p *Propagator) load(ctx context.Context, f *cnf.Formula) error {
	n := f.NumVars() + 1
	*p = Propagator{
		Clauses: make([][]cnf.Lit, 0, f.NumClauses()), watchers: make([][]int, 2*n),
		isTrue: make([]bool, 2*n), occurs: make([]bool, n), Reasons: make([]int, n), Conflict: None,
	}
	for clause := range f.Clauses() {
		if pace.Ended(ctx, len(p.Clauses)) {
			return ctx.Err()
		}
		p.Add(clause)
	}
	return nil
}

// index gives each literal its own position in a slice.
func index(lit cnf.Lit) cnf.Lit { return max(2*lit, 1-2*lit) }

// Holds reports whether a literal is true.
func (p *Propagator) Holds(lit cnf.Lit) bool { return p.isTrue[index(lit)] }

// Add adds a clause permanently. No decision may be in force, since the clause would not be
// watched correctly once that is undone.
func (p *Propagator) Add(given []cnf.Lit) {
	clause, number, open := slices.Clone(given), len(p.Clauses), 0
	slices.Sort(clause)
	clause = slices.Compact(clause)
	p.Clauses = append(p.Clauses, clause)
	for i, lit := range clause {
		p.occurs[lit.Var()] = true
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

// Set makes a literal true. The reason is the clause that implies it, or None for an assumption.
func (p *Propagator) Set(lit cnf.Lit, reason int) {
	p.isTrue[index(lit)], p.Reasons[lit.Var()], p.Trail = true, reason, append(p.Trail, lit)
}

// settle handles a clause whose literals after the first are all false. It is then satisfied, unit
// or in conflict.
func (p *Propagator) settle(number int) {
	switch clause := p.Clauses[number]; {
	case p.Conflict != None:
	case len(clause) == 0 || p.Holds(-clause[0]):
		p.Conflict = number
	case !p.Holds(clause[0]):
		p.Set(clause[0], number)
	}
}

// Propagate sets literals until no clause is unit, or one is in conflict. It goes breadth first,
// which keeps the way to a conflict short. It fails only if the context ends.
func (p *Propagator) Propagate(ctx context.Context) error {
	for _, number := range p.pending {
		p.settle(number)
	}
	p.pending = nil
	for visited := 0; p.done < len(p.Trail) && p.Conflict == None; p.done++ {
		failed := -p.Trail[p.done]
		watchers := &p.watchers[index(failed)]
		if visited += 1 + len(*watchers); visited >= pace.Interval {
			if err := pace.Err(ctx); err != nil {
				return err
			}
			visited = 0
		}
		*watchers = slices.DeleteFunc(*watchers, func(number int) bool { return p.rewatch(number, failed) })
	}
	return nil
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

// Undo shortens the trail to a length at which it was fully propagated and had no conflict.
func (p *Propagator) Undo(kept int) {
	for _, lit := range p.Trail[kept:] {
		p.isTrue[index(lit)] = false
	}
	p.Trail, p.done, p.Conflict = p.Trail[:kept], kept, None
}

// Reset empties the trail, and keeps the clauses. They must have been added to an empty trail.
func (p *Propagator) Reset() {
	p.Undo(0)
	for number, clause := range p.Clauses {
		if len(clause) < 2 {
			p.pending = append(p.pending, number)
		}
	}
}

// Cause returns the implied literals on which the conflict depends, in the order of the trail. They
// are its ancestors in the implication graph, without the assumptions.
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
