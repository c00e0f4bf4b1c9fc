package trace

import (
	"cmp"
	"context"
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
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
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d, units := Derivation{}, dpll.NewPropagator(f)
	_, err = firstModel(ctx, p, f, nil, func(clause []cnf.Lit) {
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
	for _, lit := range d.Literals {
		units.Set(-lit, dpll.None)
	}
	d.Number, d.Text, d.Suppose = number, wordsOf(f, d.Literals), text.Conjunction(units.Trail, nameIn(f))
	units.Propagate()
	if units.Conflict == dpll.None {
		return d, fmt.Errorf("%w: its clause %d does not follow by unit propagation", sat.ErrFailed, number)
	}
	for _, lit := range units.Cause() {
		link := linkOf(f, units, units.Reasons[lit.Var()])
		link.Implies, link.So = lit, wordsOf(f, []cnf.Lit{lit})
		d.Links = append(d.Links, link)
	}
	d.Links = append(d.Links, linkOf(f, units, units.Conflict))
	return d, nil
}

func linkOf(f *cnf.Formula, units *dpll.Propagator, number int) Link {
	link := Link{Clause: number + 1, Literals: append([]cnf.Lit{}, units.Clauses[number]...), Text: wordsOf(f, units.Clauses[number])}
	if link.Clause > f.NumClauses() {
		link.Clause, link.Learned = 0, link.Clause-f.NumClauses()
	}
	return link
}
