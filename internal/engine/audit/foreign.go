package audit

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A Foreign is a formula that someone else wrote, prepared for decoding and tracing. Nothing is
// known about whether it means its puzzle.
type Foreign struct {
	// Formula has the user's clauses. Its variables are named after the map.
	Formula *cnf.Formula
	// Puzzle is the user's puzzle, except that its Positions find the assignments in the map.
	Puzzle *kind.Puzzle
	// IsExport is true if the map is the facts of one of our exports. Identical pieces then share
	// their variables.
	IsExport bool

	auditor auditor
}

// NewForeign joins a formula and its map to the puzzle that they are meant for.
func NewForeign(p *kind.Puzzle, f *cnf.Formula, m *Map) *Foreign {
	foreign := &Foreign{Formula: f.Clone(), Puzzle: p, IsExport: m.isOfSlots, auditor: newAuditor(p, f, m)}
	foreign.Formula.Source = cnf.Source{}
	if foreign.IsExport {
		foreign.Formula.Name = func(v cnf.Var) string { return m.name(v.Lit()) }
		return foreign
	}
	assignments, isMapped := map[cnf.Var]kind.Assignment{}, map[cnf.Var]bool{}
	for _, c := range m.choices {
		for _, lit := range c.lits {
			assignments[lit.Var()], isMapped[lit.Var()] = c.Assignment, true
		}
	}
	for _, s := range m.summaries {
		isMapped[s.lit.Var()] = true
	}
	foreign.Formula.Facts = nil
	foreign.Formula.Name = func(v cnf.Var) string {
		if isMapped[v] {
			return asStatement(m.name(v.Lit()))
		}
		return m.name(v.Lit())
	}
	mapped := *p
	mapped.Positions = func() kind.Positions { return mappedPositions{p.Positions(), assignments} }
	foreign.Puzzle = &mapped
	return foreign
}

// asStatement words an assignment as our encoders name their variables, such as "S is 9". A clause
// can then be worded as a sentence.
func asStatement(assignment string) string {
	piece, place, isPiece := strings.Cut(assignment, "@")
	if !isPiece {
		return strings.Replace(assignment, "=", " is ", 1)
	}
	if cell, degrees, isRotated := strings.Cut(place, "+"); isRotated {
		return cell + " holds piece " + piece + " turned " + degrees
	}
	return place + " holds piece " + piece
}

type mappedPositions struct {
	kind.Positions
	assignments map[cnf.Var]kind.Assignment
}

func (m mappedPositions) AssignmentsOf(context.Context, *cnf.Formula) map[cnf.Var]kind.Assignment {
	return m.assignments
}

// A WrongModelError reports a model of a Foreign formula that is no solution.
type WrongModelError struct{ Wrong *Wrong }

func (e WrongModelError) Error() string {
	return "the model satisfies the formula but is not a solution, so the formula is wrong: " + e.Wrong.Rule
}

// Is makes the error count as a wrong answer.
func (WrongModelError) Is(target error) bool { return target == kind.ErrWrong }

// Solution returns the verified solution that a model stands for, or a WrongModelError.
func (f *Foreign) Solution(ctx context.Context, model cnf.Model) (kind.Solution, error) {
	a := f.auditor
	wrong, err := a.judge(ctx, model)
	if err != nil {
		return nil, err
	}
	if wrong != nil {
		return nil, WrongModelError{wrong}
	}
	var full kind.Position
	for _, c := range a.choices {
		if slices.ContainsFunc(c.lits, model.Holds) {
			full = append(full, c.Assignment)
		}
	}
	slotValues := a.positions.SlotValues
	if a.isOfSlots { // The map's places are the slots already.
		slotValues = kind.DigitPositions{}.SlotValues
	}
	values, err := slotValues(ctx, full)
	if err != nil {
		return nil, err
	}
	if a.rotations.MapBack == nil {
		return search.Verify(ctx, a.puzzle, values)
	}
	// The puzzle counts the rotations of a board as one solution, and accepts only one of them.
	var solution kind.Solution
	for rotated := range a.rotations.MapBack(values) {
		if solution, err = search.Verify(ctx, a.puzzle, rotated); !errors.Is(err, kind.ErrWrong) {
			break
		}
	}
	return solution, err
}
