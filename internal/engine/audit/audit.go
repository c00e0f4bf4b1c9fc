// Package audit decides whether the models of somebody's formula are exactly a puzzle's solutions.
//
// Its input is a puzzle, a formula, and a map from some of the formula's variables to assignments
// such as S=9. The projection of a model is the set of assignments that hold in it. Its output is a
// verdict, with up to two findings: a model whose projection is no solution (wrong), and a solution
// that is the projection of no model (lost).
//
// To find a lost solution (lost.go), backtracking lists the solutions, and gophersat is asked for a
// model of each. For a solution that has none, the clauses to blame are a minimal unsatisfiable
// subset of the formula under that solution's assignments.
//
// To find a wrong model (wrong.go), gophersat is first asked for a model that fills some place twice
// or not at all. If there is none, it lists one model for each projection, with blocking clauses, and
// the puzzle's own checker judges each. Neither search relies on one of our encoders.
//
// Take A+A=B in base 3, whose one solution is A=1, B=2, with the map 1 for A=1 and 2 for B=2.
// The clauses (1) and (-2) have one model. In it B has no value, so it is wrong. The solution
// needs variable 2, so it is lost, and the second clause alone is to blame.
package audit

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A Verdict is faithful if it has neither finding and came without an error.
type Verdict struct {
	Wrong *Wrong `json:"wrong,omitempty"`
	Lost  *Lost  `json:"lost,omitempty"`
	Note  string `json:"note,omitempty"` // Note remarks on how the formula was read.
}

// HasFinding reports whether the formula is shown not to be faithful.
func (v Verdict) HasFinding() bool { return v.Wrong != nil || v.Lost != nil }

// Wrong is a model that is no solution.
type Wrong struct {
	Text string `json:"text"` // Text lists the assignments that hold in the model.
	Rule string `json:"rule"` // Rule is the rule of the puzzle that they break.

	// Position holds those assignments for a drawing, with only one for a place that has several.
	Position kind.Position `json:"-"`
	// Invalid lists the places that have several assignments or none, or a piece that is used twice.
	Invalid []kind.Place `json:"-"`
}

// Lost is a solution that has no model.
type Lost struct {
	Text string `json:"text"` // Text is the solution in the puzzle's output format.

	// Clauses holds the numbers, from 1, of a minimal set of clauses that exclude the solution. It is
	// nil if there was no time to find them.
	Clauses []int    `json:"clauses"`
	Words   []string `json:"words"` // Words says each of those clauses in words.

	// Missing is set if the map alone excludes the solution. It names a place whose assignment has no variable.
	Missing string `json:"missing,omitempty"`

	Position kind.Position `json:"-"` // Position is the solution, for a drawing.
}

// An auditor checks one formula against one puzzle.
type auditor struct {
	*Map
	formula *cnf.Formula // formula has no facts or source, so that only the map gives it meaning.

	puzzle *kind.Puzzle
	// rotations is the puzzle without --up-to-rotation, since a formula may keep any rotation of a solution.
	rotations kind.Reduction
	positions kind.Positions // positions belongs to that puzzle.
}

func newAuditor(p *kind.Puzzle, f *cnf.Formula, m *Map) auditor {
	a := auditor{Map: m, formula: f.Clone(), puzzle: p, rotations: p.EveryRotation()}
	a.formula.Facts, a.formula.Source = nil, cnf.Source{}
	a.positions = a.rotations.Puzzle.Positions()
	return a
}

// Run looks for a lost solution and for a wrong model. If it returns an error, the verdict holds
// what was found before that. It calls progress, unless that is nil, with the findings so far
// whenever it has one and goes on searching.
func Run(ctx context.Context, p *kind.Puzzle, f *cnf.Formula, m *Map, progress func(Verdict)) (v Verdict, err error) {
	a := newAuditor(p, f, m)
	// Either search may be endless while the other is quick, so the first gets only half of the time.
	half := ctx
	if end, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		half, cancel = context.WithTimeout(ctx, time.Until(end)/2)
		defer cancel()
	}
	var lostErr, wrongErr error
	v.Lost, lostErr = a.findLost(half)
	if lostErr != nil && !search.IsUndecided(lostErr) {
		return v, lostErr
	}
	tell := func() {
		if progress != nil && v.HasFinding() {
			progress(v)
		}
	}
	tell()
	v.Wrong, wrongErr = a.findWrong(ctx)
	if lostErr != nil && wrongErr == nil {
		tell()
		var again *Lost
		again, lostErr = a.findLost(ctx)
		v.Lost = cmp.Or(again, v.Lost)
	}
	return v, cmp.Or(wrongErr, lostErr)
}

// firstModel returns nil if the formula is unsatisfiable.
func firstModel(ctx context.Context, f *cnf.Formula) (cnf.Model, error) {
	for model, err := range sat.Models(ctx, f, sat.Options{}) {
		return model, err
	}
	return nil, nil
}

// anyOf returns a literal that is true exactly if at least one of the given literals is.
func anyOf(f *cnf.Formula, lits []cnf.Lit) cnf.Lit {
	if len(lits) == 1 {
		return lits[0]
	}
	some := f.NewVar().Lit()
	f.Add(append(slices.Clip(lits), -some)...)
	for _, lit := range lits {
		f.Add(-lit, some)
	}
	return some
}

// A layout is a formula with a literal for each choice of the map.
type layout struct {
	*cnf.Formula
	lits []cnf.Lit // lits has the same order as the map's choices.

	// These group the literals by place and by piece. A solution has at most one of each group.
	byPlace, byPiece [][]cnf.Lit

	// equals pairs each summary with a literal that says that one of its rotations holds. The two must agree.
	equals [][2]cnf.Lit
}

// lay returns a copy of a formula with the auxiliary variables that the map's choices need.
func (m *Map) lay(f *cnf.Formula) layout {
	l := layout{Formula: f.Clone(), byPlace: make([][]cnf.Lit, len(m.places)), byPiece: make([][]cnf.Lit, len(m.places)+1)}
	for _, c := range m.choices {
		lit := anyOf(l.Formula, c.lits)
		l.lits, l.byPlace[c.Place] = append(l.lits, lit), append(l.byPlace[c.Place], lit)
		if c.Piece > 0 {
			l.byPiece[c.Piece] = append(l.byPiece[c.Piece], lit)
		}
	}
	for _, s := range m.summaries {
		l.equals = append(l.equals, [2]cnf.Lit{s.lit, anyOf(l.Formula, s.rotations)})
	}
	return l
}

// eachPrefix visits each literal of each group except the first, together with a literal that says
// that an earlier one of the group holds. This is the ladder encoding of at-most-one, and the caller
// may either forbid or demand that both are true.
func (l layout) eachPrefix(visit func(lit, earlier cnf.Lit)) {
	for _, group := range slices.Concat(l.byPlace, l.byPiece) {
		var earlier cnf.Lit
		for i, lit := range group {
			if i == 0 {
				earlier = lit
				continue
			}
			visit(lit, earlier)
			earlier = anyOf(l.Formula, []cnf.Lit{earlier, lit})
		}
	}
}
