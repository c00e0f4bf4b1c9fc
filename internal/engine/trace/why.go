package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/pace"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Derivation is a chain of unit propagations from some assumptions to a conflict. It explains a
// dead end of DPLL, where the assumptions are decisions, or a clause that gophersat has learned,
// where they are the negation of that clause. The chain is complete: each literal that a link
// needs is an assumption, or is implied by an earlier link.
type Derivation struct {
	// Number counts the dead ends or the learned clauses from 1.
	Number int64 `json:"number"`
	// Literals and Text give the clause in conflict, or the learned clause.
	Literals []cnf.Lit `json:"literals"`
	Text     string    `json:"text"`
	// Suppose has the assumptions in words. It is empty if the chain needs none.
	Suppose string `json:"suppose"`
	// Links is the chain, in the order of propagation.
	Links []Link `json:"steps"`
	// Of is DeadEnd or Learn.
	Of Event `json:"of"`
}

// A Link is a clause that makes one literal true. In the last link, all the literals are false.
type Link struct {
	// Clause is its number in the formula, or else Learned is its number among the learned
	// clauses. Both count from 1.
	Clause  int `json:"clause,omitempty"`
	Learned int `json:"learned,omitempty"`
	// Literals and Text give the clause.
	Literals []cnf.Lit `json:"literals"`
	Text     string    `json:"text"`
	// Implies is the literal that it makes true, and So has that literal in words.
	Implies cnf.Lit `json:"implies,omitempty"`
	So      string  `json:"so,omitempty"`
}

// Why runs DPLL up to the dead end with a number, or gophersat up to the learned clause with that
// number, and explains it.
func Why(ctx context.Context, s Search, number int64) (Derivation, error) {
	searching, stop := context.WithCancel(ctx)
	defer stop()
	t, err := newTracer(ctx, stop, s, Viewer{Next: Never})
	switch {
	case err != nil:
		return Derivation{}, err
	case s.Solver == search.DPLL:
		return t.whyDeadEnd(searching, number)
	}
	return t.whyLearned(searching, number)
}

// whyDeadEnd takes the context that t.stop ends.
func (t *tracer) whyDeadEnd(searching context.Context, number int64) (found Derivation, deriveErr error) {
	err := t.runDPLL(searching, func(d *dpllTracer) {
		if d.conflicts == number {
			found, deriveErr = d.derive()
			t.stop()
		}
	})
	if found.Number == number {
		return found, deriveErr
	}
	met := text.Count(t.Stats.Conflicts, "dead end")
	return found, cmp.Or(err, fmt.Errorf("dpll meets %s in this search, so there is no dead end %d", met, number))
}

// derive explains the conflict that DPLL has just met. It names only the decisions that matter.
func (d *dpllTracer) derive() (Derivation, error) {
	links, err := d.reader.links(d.ctx)
	if err != nil {
		return Derivation{Number: d.conflicts}, err
	}
	used := slices.DeleteFunc(slices.Clone(d.decisions), func(decision cnf.Lit) bool {
		return !slices.ContainsFunc(links, func(l Link) bool { return slices.Contains(l.Literals, -decision) })
	})
	return Derivation{
		Of: DeadEnd, Number: d.conflicts, Literals: links[len(links)-1].Literals, Text: d.conflictInWords(),
		Suppose: d.reader.words.Conjunction(used), Links: links,
	}, nil
}

// whyLearned takes the context that t.stop ends.
func (t *tracer) whyLearned(searching context.Context, number int64) (Derivation, error) {
	f, err := t.formula(searching)
	if err != nil {
		return Derivation{}, err
	}
	units, err := dpll.NewPropagator(searching, f)
	if err != nil {
		return Derivation{}, err
	}
	d := Derivation{Of: Learn}
	_, err = firstModel(searching, t.puzzle, f, nil, func(clause []cnf.Lit) {
		d.Number++
		if d.Number < number {
			units.Add(clause)
		} else if d.Number == number {
			d.Literals = clause
			t.stop()
		}
	})
	if d.Literals == nil {
		return d, cmp.Or(err, fmt.Errorf("gophersat learns %s in this search, so there is no learned clause %d",
			text.Count(d.Number, "clause"), number))
	}
	d.Number = number
	err = d.refuteNegation(t.ctx, t.newReader(t.ctx, f, units))
	return d, err
}

// refuteNegation assumes that a learned clause is false, and propagates to a conflict. The clause's
// words leave out the literals that are already false at the top level. So those are not assumed:
// if the conflict needs one, the chain derives it.
func (d *Derivation) refuteNegation(ctx context.Context, r *reader) error {
	units, settled := r.units, map[cnf.Lit]bool{}
	if err := units.Propagate(ctx); err != nil {
		return err
	}
	for _, lit := range units.Trail {
		settled[lit] = units.Conflict == dpll.None
	}
	units.Reset()
	r.isSettled = func(lit cnf.Lit) bool { return settled[lit] }
	open := r.open(d.Literals)
	for _, lit := range open {
		units.Set(-lit, dpll.None)
	}
	d.Text, d.Suppose = r.wordsOf(open), r.words.Conjunction(units.Trail)
	if err := units.Propagate(ctx); err != nil {
		return err
	}
	if units.Conflict == dpll.None {
		return fmt.Errorf("%w: its learned clause %d does not follow by unit propagation", sat.ErrFailed, d.Number)
	}
	r.isSettled = nil
	var err error
	d.Links, err = r.links(ctx)
	return err
}

// links returns the chain of clauses that has led to the propagator's conflict.
func (r *reader) links(ctx context.Context) (links []Link, _ error) {
	for _, lit := range r.units.Cause() {
		if err := pace.Err(ctx); err != nil {
			return nil, err
		}
		link := r.linkOf(r.units.Reasons[lit.Var()])
		link.Implies, link.So = lit, r.wordsOf([]cnf.Lit{lit})
		links = append(links, link)
	}
	links = append(links, r.linkOf(r.units.Conflict))
	return links, pace.Err(ctx) // The reader's words are incomplete if the context has ended.
}

func (r *reader) linkOf(number int) Link {
	clause := r.units.Clauses[number]
	link := Link{Clause: number + 1, Literals: append([]cnf.Lit{}, clause...), Text: r.wordsOf(clause)}
	if link.Clause > r.formula.NumClauses() {
		link.Clause, link.Learned = 0, link.Clause-r.formula.NumClauses()
	}
	return link
}
