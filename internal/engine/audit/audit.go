// Package audit decides whether the models of somebody's formula are exactly a puzzle's solutions.
//
// In go a puzzle, a formula, and a map from some of its variables to claims such as S=9. The
// projection of a model is the claims that hold in it. Out comes a verdict: a model whose
// projection is no solution (wrong), a solution that is no model's projection (lost), or neither.
//
// Lost solutions (lost.go): backtracking lists the solutions, and gophersat is asked for a model
// of each. For one that has none, clauses are dropped until those that are left are a minimal
// set that excludes it.
//
// Wrong models (wrong.go): gophersat is first asked for a model that fills some place twice or
// not at all. If there is none, it lists one model for each projection, and the puzzle's own
// checker judges that. So no encoder of ours is trusted.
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
	Note  string `json:"note,omitempty"` // on how the formula was read
}

// HasFinding reports whether the formula is shown not to be faithful.
func (v Verdict) HasFinding() bool { return v.Wrong != nil || v.Lost != nil }

// Wrong is a model that is no solution.
type Wrong struct {
	Text string `json:"text"` // its true claims
	Rule string `json:"rule"`

	Position kind.Position `json:"-"` // those claims, with one for a place that has several
	Invalid  []kind.Place  `json:"-"` // places with several claims or none, or with a piece that is used twice
}

// Lost is a solution that has no model.
type Lost struct {
	Text string `json:"text"`

	// Clauses exclude it, and none can be dropped. It is nil if there was no time to find them.
	Clauses []int    `json:"clauses"`
	Words   []string `json:"words"` // of each of those

	// Missing, if the map alone excludes it, names a place for which it lacks the claim.
	Missing string `json:"missing,omitempty"`

	Position kind.Position `json:"-"`
}

// An auditor holds one formula against one puzzle.
type auditor struct {
	*Map
	formula *cnf.Formula // with no facts or source

	puzzle    *kind.Puzzle
	positions kind.Positions // of the puzzle that takes each turn
	rotations kind.Reduction // the puzzle that takes each turn of a solution
}

func newAuditor(p *kind.Puzzle, f *cnf.Formula, m *Map) auditor {
	a := auditor{Map: m, formula: f.Clone(), puzzle: p, rotations: p.EveryRotation()}
	a.formula.Facts, a.formula.Source = nil, cnf.Source{}
	a.positions = a.rotations.Puzzle.Positions()
	return a
}

// Run has gophersat search the formula, and backtracking the puzzle, so that it
// trusts no encoder. Beside an error, the verdict holds what was found before it.
// Progress, which may be nil, hears of each finding that is not the last word.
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

func firstModel(ctx context.Context, f *cnf.Formula) (cnf.Model, error) {
	for model, err := range sat.Models(ctx, f, sat.Options{}) {
		return model, err
	}
	return nil, nil
}

// anyOf returns a literal that holds exactly if one of some does.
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
	lits []cnf.Lit

	// Of each group, a solution has at most one.
	byPlace, byPiece [][]cnf.Lit

	// Each pair is a claim that leaves a piece's turn open, and that one of its turns holds.
	equals [][2]cnf.Lit
}

// lay extends a copy of a formula.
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

// eachPrefix passes each literal of each group but its first, with one that says that an earlier one holds.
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
