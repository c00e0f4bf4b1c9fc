package audit

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/sat"
)

// This file looks for a model that is no solution.

// modelsPerSolver is the number of models after which blocking clauses start to cost more than a fresh solver.
const modelsPerSolver = 300

// findWrong first asks for a model that does not fill each place once. After that, models
// with the same projection are all right or all wrong, so it need see only one of them.
func (a auditor) findWrong(ctx context.Context) (*Wrong, error) {
	model, err := firstModel(ctx, a.lay(a.formula).malformed())
	if err != nil {
		return nil, err
	}
	if model != nil {
		return a.judge(ctx, model)
	}
	return a.judgeAll(ctx, a.projected())
}

// projected returns the formula with a fact for each content of each place. Blocking clauses are
// made of facts, so a solver then lists one model for each projection.
func (a auditor) projected() *cnf.Formula {
	l := a.lay(a.formula)
	alike, order := map[kind.Assignment][]cnf.Lit{}, []kind.Assignment(nil)
	for i, c := range a.choices {
		content := kind.Assignment{Place: c.Place, Content: c.Content}
		alike[content] = append(alike[content], l.lits[i])
		if len(alike[content]) == 1 {
			order = append(order, content)
		}
	}
	for i, content := range order {
		l.Facts = append(l.Facts, cnf.Fact{Var: anyOf(l.Formula, alike[content]).Var(), Slot: cnf.Slot(content.Place), Value: cnf.Value(i)})
	}
	l.Source.Kind = a.puzzle.Kind.Name
	return l.Formula
}

// malformed leaves only the models in which a place is empty or filled twice, a piece is used twice,
// or a summary disagrees with its rotations.
func (l layout) malformed() *cnf.Formula {
	var problems []cnf.Lit
	violation := func(implied ...cnf.Lit) {
		problems = append(problems, l.NewVar().Lit())
		for _, lit := range implied {
			l.Add(-problems[len(problems)-1], lit)
		}
	}
	for _, place := range l.byPlace {
		violation(-anyOf(l.Formula, place))
	}
	l.eachPrefix(func(lit, earlier cnf.Lit) { violation(lit, earlier) })
	for _, pair := range l.equals {
		violation(pair[0], -pair[1])
		violation(-pair[0], pair[1])
	}
	l.Add(problems...)
	return l.Formula
}

// judgeAll returns the first wrong model, or nil. If the formula has many models, it splits the
// formula into cubes at the place where they differ most, and gives each cube a fresh solver.
func (a auditor) judgeAll(ctx context.Context, f *cnf.Formula) (*Wrong, error) {
	models, isSeen, variety := 0, make([]bool, len(f.Facts)), make([]int, len(a.places))
	for model, err := range sat.Models(ctx, f, sat.Options{}) {
		if err != nil {
			return nil, err
		}
		if wrong, err := a.judge(ctx, model); wrong != nil || err != nil || len(a.places) == 0 {
			return wrong, err
		}
		for i, fact := range f.Facts {
			if !isSeen[i] && model.Holds(fact.Var.Lit()) {
				isSeen[i] = true
				variety[fact.Slot]++
			}
		}
		models++
		if models == modelsPerSolver {
			break
		}
	}
	for i := 0; i < len(f.Facts) && models == modelsPerSolver; i++ {
		if int(f.Facts[i].Slot) == slices.Index(variety, slices.Max(variety)) {
			part := f.Clone()
			part.Add(f.Facts[i].Var.Lit())
			if wrong, err := a.judgeAll(ctx, part); wrong != nil || err != nil {
				return wrong, err
			}
		}
	}
	return nil, nil
}

// judge says what is wrong with a model. It returns nil if the model's projection is a solution.
func (a auditor) judge(ctx context.Context, model cnf.Model) (*Wrong, error) {
	var held []choice
	for _, c := range a.choices {
		if at := slices.IndexFunc(c.lits, model.Holds); at >= 0 {
			held = append(held, choice{c.Assignment, c.lits[at : at+1]})
		}
	}
	slices.SortStableFunc(held, func(x, y choice) int { return int(x.Place - y.Place) })
	wrong := &Wrong{Rule: a.shapeError(held, model)}
	if wrong.Rule == "" {
		var err error
		wrong.Rule, err = a.brokenRule(ctx, held)
		if wrong.Rule == "" || err != nil {
			return nil, err
		}
	}
	assignments := make([]string, len(held))
	for i, c := range held {
		assignments[i] = a.name(c.lits[0])
	}
	wrong.Text = strings.Join(assignments, ", ")
	a.locate(wrong, held)
	return wrong, nil
}

// locate fills in the fields that a drawing of a wrong model needs.
func (a auditor) locate(wrong *Wrong, held []choice) {
	var assignments kind.Position
	seams := slices.Repeat(kind.Values{math.MinInt32}, len(a.places))
	for _, c := range held {
		assignments, seams[c.Place] = append(assignments, c.Assignment), c.Value
	}
	if a.isOfSlots {
		assignments = a.puzzle.Tiles.Between(seams)
	}
	uses, pieces := map[kind.Place]int{}, map[int]int{}
	for _, c := range assignments {
		uses[c.Place]++
		pieces[c.Piece]++
	}
	for place := range kind.Place(len(a.positions.Places())) {
		c, isFilled := assignments.At(place)
		if isFilled {
			wrong.Position = append(wrong.Position, c)
		}
		if uses[place] != 1 || c.Piece > 0 && pieces[c.Piece] > 1 {
			wrong.Invalid = append(wrong.Invalid, place)
		}
	}
}

// shapeError returns "" if the model fills each place once, uses no piece twice, and keeps its summaries true.
func (a auditor) shapeError(held []choice, model cnf.Model) string {
	byPlace, byPiece := make([]cnf.Lit, len(a.places)), make([]cnf.Lit, len(a.places)+1)
	for _, c := range held {
		switch lit := c.lits[0]; {
		case byPlace[c.Place] != 0:
			return fmt.Sprintf("%s has two values: both %s and %s are true", a.places[c.Place], a.name(byPlace[c.Place]), a.name(lit))
		case c.Piece > 0 && byPiece[c.Piece] != 0:
			return fmt.Sprintf("a piece is used twice: both %s and %s are true", a.name(byPiece[c.Piece]), a.name(lit))
		default:
			byPlace[c.Place], byPiece[c.Piece] = lit, lit
		}
	}
	if empty := slices.Index(byPlace, 0); empty >= 0 {
		return a.places[empty] + " has no value: all of its variables are false"
	}
	for _, s := range a.summaries {
		if model.Holds(s.lit) != slices.ContainsFunc(s.rotations, model.Holds) {
			return a.name(s.lit) + " disagrees with the variables for that piece's rotations in that cell"
		}
	}
	return ""
}

// brokenRule asks the puzzle's checker about a well-formed model, and returns "" for a solution.
func (a auditor) brokenRule(ctx context.Context, held []choice) (string, error) {
	at := make(kind.Position, len(held))
	for i, c := range held {
		at[i] = c.Assignment
	}
	if a.isOfSlots {
		return kind.DigitPositions{Puzzle: a.rotations.Puzzle}.Judge(ctx, at)
	}
	rule, err := a.positions.Judge(ctx, at)
	if rule == "" {
		return "", err
	}
	// The checker names the places that clash. Of a sum it knows only that it is wrong, so the column is added here.
	if clashes := a.positions.Clashes(at); clashes != nil && clashes[0].Places == nil {
		rule += ": " + strings.ToLower(clashes[0].Text[:1]) + strings.TrimSuffix(clashes[0].Text[1:], ".")
	}
	return rule, err
}
