package trace

import (
	"bytes"
	"context"
	"slices"
	"strconv"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/dpll"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A learner turns the lines of gophersat's proof into steps.
type learner struct {
	*tracer
	formula *cnf.Formula
	claims  map[cnf.Var]kind.Claim
	units   *dpll.Propagator
	told    int // how much of its trail is accounted for
}

func (t *tracer) learn(ctx context.Context, p *kind.Puzzle, request search.Request) error {
	f, err := export(ctx, p, request)
	if err != nil {
		return err
	}
	l := &learner{tracer: t, formula: f, claims: t.positions.ClaimsOf(f), units: dpll.NewPropagator(f)}
	l.units.Propagate()
	l.told = len(l.units.Trail)
	var work sat.Stats
	model, err := firstModel(ctx, p, f, &work, l.hear)
	t.Complete = model == nil && err == nil
	t.Stats = search.Stats{
		Solver: search.Gophersat, Encoding: f.Source.Encoding, Variables: f.NumVars(), Clauses: f.NumClauses(), Conflicts: work.Conflicts,
	}
	if err == nil {
		t.Stats.DecidedBy = search.DeciderOf(p, f)
	}
	if model == nil {
		return err
	}
	s, err := search.VerifyModel(ctx, p, f, model)
	if err == nil {
		t.Count = 1
		t.found(s)
	}
	return err
}

func export(ctx context.Context, p *kind.Puzzle, request search.Request) (*cnf.Formula, error) {
	return p.Encode(ctx, encode.Options{Encoding: request.Encoding, MaxClauses: request.Budget.Clauses})
}

// firstModel runs gophersat as for a proof, and passes on each clause that it learns.
func firstModel(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, work *sat.Stats, hear func([]cnf.Lit)) (cnf.Model, error) {
	for model, err := range sat.Models(ctx, f, sat.Options{Proof: &proofReader{hear: hear}, PreferFacts: p.Kind.PreferFacts, Stats: work}) {
		return model, err
	}
	return nil, nil
}

// A proofReader takes a proof in pieces of any size.
type proofReader struct {
	hear    func([]cnf.Lit)
	pending []byte
}

func (r *proofReader) Write(piece []byte) (int, error) {
	r.pending = append(r.pending, piece...)
	whole := bytes.LastIndexByte(r.pending, '\n') + 1
	clause := []cnf.Lit{}
	for word := range bytes.FieldsSeq(r.pending[:whole]) {
		switch lit, err := strconv.Atoi(string(word)); {
		case err != nil:
			return 0, err
		case lit == 0:
			r.hear(clause)
			clause = []cnf.Lit{}
		default:
			clause = append(clause, cnf.Lit(lit))
		}
	}
	r.pending = slices.Delete(r.pending, 0, whole)
	return len(piece), nil
}

func (l *learner) hear(clause []cnf.Lit) {
	isWanted := l.count()
	if l.Next == Never { // so memory stays flat, however long the search goes on
		return
	}
	l.units.Add(clause)
	l.units.Propagate()
	step := Step{Event: Learn, Literals: clause, RuledOut: []string{}}
	if l.units.Conflict != dpll.None { // after which anything follows
		l.units.Undo(l.told)
	}
	for _, lit := range l.units.Trail[l.told:] {
		if claim, isClaim := l.claims[lit.Var()]; isClaim && lit < 0 {
			step.RuledOut = append(step.RuledOut, l.positions.Spell(claim))
		}
	}
	l.told = len(l.units.Trail)
	if isWanted {
		slices.Sort(step.RuledOut)
		step.Text = wordsOf(l.formula, clause)
		step.Position, step.Left = l.standing()
		l.show(step)
	}
}

// standing returns the claims that propagation has made true, and those that it has not made false.
func (l *learner) standing() (at kind.Position, left [][]kind.Claim) {
	left = make([][]kind.Claim, len(l.positions.Places()))
	for v := cnf.Var(1); int(v) <= l.formula.NumVars(); v++ {
		claim, isClaim := l.claims[v]
		if !isClaim || l.units.Holds(-v.Lit()) {
			continue
		}
		left[claim.Place] = append(left[claim.Place], claim)
		if _, isFilled := at.At(claim.Place); !isFilled && l.units.Holds(v.Lit()) && claim.Turn != kind.AnyTurn {
			at = append(at, l.positions.Choose(at, claim.Place, claim.Content))
		}
	}
	return at, left
}

func wordsOf(f *cnf.Formula, clause []cnf.Lit) string {
	if len(clause) == 0 {
		return "The empty clause: the clauses contradict each other, so there is no solution"
	}
	return text.Implication(clause, nameIn(f))
}

func nameIn(f *cnf.Formula) func(cnf.Lit) string {
	return func(v cnf.Lit) string { return f.Name(v.Var()) }
}
