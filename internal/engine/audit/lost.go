package audit

import (
	"context"
	"errors"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/minimal"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// This file looks for a solution that has no model, and for the clauses to blame.

// A demand lists, for each place, the indexes of the choices that agree with a solution there.
// Identical pieces give a place several.
type demand [][]int

// A target is a solution, with a demand for each of its rotations that counts as the same solution.
type target struct {
	solution kind.Solution
	demands  []demand
}

var errFound = errors.New("a solution is lost")

// findLost tries solutions in batches, which start small so that an early loss shows at once.
func (a auditor) findLost(ctx context.Context) (*Lost, error) {
	base, byPlace := a.lay(a.formula).wellFormed(), make([][]int, len(a.places))
	for i, c := range a.choices {
		byPlace[c.Place] = append(byPlace[c.Place], i)
	}
	var batch []target
	var lost target
	size := 1
	flush := func() error {
		at, err := base.firstLost(ctx, batch)
		if err == nil && at >= 0 {
			lost, err = batch[at], errFound
		}
		batch, size = nil, min(4*size, modelsPerSolver/4)
		return err
	}
	_, err := search.Run(ctx, a.puzzle, search.Request{Solver: search.Backtrack}, func(s kind.Solution) error {
		t, err := a.targetOf(ctx, s, byPlace)
		batch = append(batch, t)
		if err == nil && len(batch) == size {
			err = flush()
		}
		return err
	})
	if err == nil && batch != nil {
		err = flush()
	}
	if errors.Is(err, errFound) {
		return a.blame(ctx, lost)
	}
	return nil, err
}

func (a auditor) targetOf(ctx context.Context, s kind.Solution, byPlace [][]int) (target, error) {
	t, forms := target{solution: s}, []kind.Solution{s}
	if a.rotations.MapBack != nil {
		forms = nil
		for values := range a.rotations.MapBack(s.Values()) {
			rotated, err := search.Verify(ctx, a.rotations.Puzzle, values)
			forms = append(forms, rotated)
			if err != nil {
				return t, err
			}
		}
	}
	for _, form := range forms {
		d := make(demand, len(byPlace))
		for place, content := range a.positionOf(form) {
			for _, i := range byPlace[place] {
				if c := a.choices[i]; c.Value == content.Value && (c.Rotation == content.Rotation || c.Rotation == kind.AnyRotation) {
					d[place] = append(d[place], i)
				}
			}
		}
		t.demands = append(t.demands, d)
	}
	return t, nil
}

func (a auditor) positionOf(s kind.Solution) kind.Position {
	if a.isOfSlots {
		return kind.DigitPositions{}.Of(s)
	}
	return a.positions.Of(s)
}

// wellFormed adds clauses so that no place is filled twice, no piece is used twice, and each summary
// agrees with its rotations.
func (l layout) wellFormed() layout {
	l.eachPrefix(func(lit, earlier cnf.Lit) { l.Add(-lit, -earlier) })
	for _, pair := range l.equals {
		l.Add(-pair[0], pair[1])
		l.Add(pair[0], -pair[1])
	}
	return l
}

// shows returns a literal that implies that the model's projection is the target.
func (l layout) shows(t target) cnf.Lit {
	var forms []cnf.Lit
	for _, d := range t.demands {
		forms = append(forms, l.NewVar().Lit())
		for _, choices := range d {
			clause := []cnf.Lit{-forms[len(forms)-1]}
			for _, i := range choices {
				clause = append(clause, l.lits[i])
			}
			l.Add(clause...)
		}
	}
	return anyOf(l.Formula, forms)
}

// firstLost returns the index of the first target that has no model, or -1 if all have one.
func (l layout) firstLost(ctx context.Context, targets []target) (int, error) {
	l.Formula = l.Clone()
	lits, isShown := make([]cnf.Lit, len(targets)), make([]bool, len(targets))
	for i, t := range targets {
		lits[i] = l.shows(t)
	}
	for model, err := range sat.Witnesses(ctx, l.Formula, lits, sat.Options{}) {
		if err != nil {
			return -1, err
		}
		for i, lit := range lits {
			isShown[i] = isShown[i] || model.Holds(lit)
		}
	}
	return slices.Index(isShown, false), nil
}

// A numbered is a clause with its number in the file, from 1.
type numbered struct {
	number int
	clause []cnf.Lit
}

// blame finds a minimal unsatisfiable subset of the clauses, given that the model must show the target.
func (a auditor) blame(ctx context.Context, t target) (*Lost, error) {
	lost, empty := &Lost{Text: t.solution.Text(), Position: a.positions.Of(t.solution)}, new(cnf.Formula)
	for range a.formula.NumVars() {
		empty.NewVar()
	}
	frame := a.lay(empty).wellFormed()
	frame.Add(frame.shows(t))
	blamed, err := minimal.Subset(a.suspects(t), func(some []numbered) (bool, error) {
		f := frame.Clone()
		for _, n := range some {
			f.Add(n.clause...)
		}
		model, err := firstModel(ctx, f)
		return model == nil, err
	})
	if err != nil {
		return lost, err
	}
	lost.Clauses, lost.Words = []int{}, []string{}
	for _, n := range blamed {
		lost.Clauses, lost.Words = append(lost.Clauses, n.number), append(lost.Words, text.Clause(n.clause, a.name))
	}
	if place := slices.IndexFunc(t.demands[0], func(choices []int) bool { return choices == nil }); place >= 0 && blamed == nil {
		lost.Missing = a.places[place]
	}
	return lost, nil
}

// suspects returns the clauses that may be to blame. It leaves out those with a negated assignment
// that the target does not have, since the target satisfies them.
func (a auditor) suspects(t target) (suspects []numbered) {
	isFalse := make([]bool, a.formula.NumVars()+1)
	mark := func(c choice, value bool) {
		for _, lit := range c.lits {
			isFalse[lit] = value
		}
	}
	for _, c := range a.choices {
		mark(c, true)
	}
	for _, i := range slices.Concat(slices.Concat(t.demands...)...) {
		mark(a.choices[i], false)
	}
	number := 0
	for clause := range a.formula.Clauses() {
		number++
		if !slices.ContainsFunc(clause, func(lit cnf.Lit) bool { return lit < 0 && isFalse[-lit] }) {
			suspects = append(suspects, numbered{number, clause})
		}
	}
	return suspects
}
