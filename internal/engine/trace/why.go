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
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Derivation shows why a learned clause holds: its opposite propagates to a conflict.
type Derivation struct {
	Number   int64     `json:"number"`
	Literals []cnf.Lit `json:"literals"`
	Text     string    `json:"text"`
	Suppose  string    `json:"suppose"` // the opposite; nothing for the empty clause
	Links    []Link    `json:"steps"`
	Known    string    `json:"known,omitempty"` // what the links use of the opposite, though it holds anyway
}

// A Link is a clause that makes one literal true. In the last link, all the literals are false.
type Link struct {
	Clause   int       `json:"clause,omitempty"`  // its number in the formula, from 1
	Learned  int       `json:"learned,omitempty"` // or among the learned clauses
	Literals []cnf.Lit `json:"literals"`
	Text     string    `json:"text"`
	Implies  cnf.Lit   `json:"implies,omitempty"`
	So       string    `json:"so,omitempty"` // that literal in words
}

// Why runs gophersat until it has learned so many clauses, and derives the last.
func Why(ctx context.Context, p *kind.Puzzle, request search.Request, number int64) (Derivation, error) {
	if p.Positions == nil {
		return Derivation{}, p.Kind.Lacks("trace")
	}
	f, err := export(ctx, p, request)
	if err != nil {
		return Derivation{}, err
	}
	units, err := dpll.NewPropagator(ctx, f)
	if err != nil {
		return Derivation{}, err
	}
	searching, stop := context.WithCancel(ctx)
	defer stop()
	var d Derivation
	_, err = firstModel(searching, p, f, nil, func(clause []cnf.Lit) {
		d.Number++
		if d.Number < number {
			units.Add(clause)
		} else if d.Number == number {
			d.Literals = clause
			stop()
		}
	})
	if d.Literals == nil {
		return d, cmp.Or(err, fmt.Errorf("gophersat learns %s here, so there is no clause %d", text.Count(d.Number, "clause"), number))
	}
	d.Number = number
	err = d.derive(ctx, newReader(ctx, p, f, units))
	return d, err
}

// derive supposes all of the clause false. Its words leave out what is false anyway, unless a link needs that.
func (d *Derivation) derive(ctx context.Context, r *reader) error {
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
	var supposed, known []cnf.Lit
	for _, lit := range d.Literals {
		if units.Set(-lit, dpll.None); slices.Contains(open, lit) {
			supposed = append(supposed, -lit)
		}
	}
	d.Text, d.Suppose = r.wordsOf(open), r.words.Conjunction(supposed)
	if err := units.Propagate(ctx); err != nil {
		return err
	}
	if units.Conflict == dpll.None {
		return fmt.Errorf("%w: its clause %d does not follow by unit propagation", sat.ErrFailed, d.Number)
	}
	r.isSettled = nil
	for _, lit := range units.Cause() {
		if err := pace.Err(ctx); err != nil {
			return err
		}
		link := r.linkOf(units.Reasons[lit.Var()])
		link.Implies, link.So = lit, r.wordsOf([]cnf.Lit{lit})
		d.Links = append(d.Links, link)
	}
	d.Links = append(d.Links, r.linkOf(units.Conflict))
	for _, lit := range d.Literals {
		if !slices.Contains(open, lit) && slices.ContainsFunc(d.Links, func(l Link) bool { return slices.Contains(l.Literals, lit) }) {
			known = append(known, -lit)
		}
	}
	d.Known = r.words.Conjunction(known)
	return pace.Err(ctx) // The reader's words are incomplete if the context has ended.
}

func (r *reader) linkOf(number int) Link {
	link := Link{Clause: number + 1, Literals: append([]cnf.Lit{}, r.units.Clauses[number]...), Text: r.wordsOf(r.units.Clauses[number])}
	if link.Clause > r.formula.NumClauses() {
		link.Clause, link.Learned = 0, link.Clause-r.formula.NumClauses()
	}
	return link
}
