// Package lessons works an alphametic out in lines that a pupil can check by hand.
//
// In goes a puzzle with its only solution, or with none; out come steps in words. The
// method is constraint propagation, kept to inferences that are small enough to read.
//
// The model has a variable for each letter and each carry, and each variable has a domain
// of the values that it may still take. A condition becomes one equation for each column.
// A propagator narrows domains by one or two of those equations, in one of three ways: by
// bounds and remainders (bounds.go), by a short table of cases (table.go), or by letters
// that need all their digits (hall_set.go). Each use of a propagator is one line.
//
// The prover always takes the line that narrows most. At a fixpoint it assumes a value that
// is false, and propagates to a conflict; assumptions nest (search.go). It then drops every
// line that the end does not need (prune.go), and words the rest (write.go, sentences.go).
//
// For TO+GO=OUT, with c₁ and c₂ as carries:
//
//	column 3:  c₂ = O               O leads a word, so O = 1 and c₂ = 1
//	column 1:  O + O = T + 10×c₁    so T = 2 and c₁ = 0
//	column 2:  T + G + c₁ = U + 10  G is 8 or 9, and U ≠ O, so G = 8 and U = 0
//
// The caller has had a solver decide the puzzle, and each outermost conclusion is held
// against that verdict.
package lessons

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const (
	maxLines       = 100
	maxMediumLines = 25
	maxCharacters  = 359 // of a line

	maxOrders = 6
	effort    = 100_000 // states that the search for one proof may look at
)

// A Tutor teaches one puzzle.
type Tutor struct{ *model }

// New takes the puzzle's rows as they are printed. Where there can be no lines, it
// returns nil, perhaps with an excuse.
func New(p *alphametic.Puzzle, rows []kind.Row) (t *Tutor, excuse string) {
	switch b := newModel(p, rows); {
	case b.isTooLarge:
		return nil, fmt.Sprintf("the puzzle is too large to explain in steps: the limit is %d addends and %d columns", maxWords-1, maxColumns)
	case b.hasColumns():
		return &Tutor{b}, ""
	}
	return nil, ""
}

func (t *Tutor) prover(ctx context.Context, effort int64) *prover {
	return &prover{model: t.model, Meter: kind.NewMeter(ctx, kind.Scope{MaxNodes: effort})}
}

func (b *model) opening() state {
	at := slices.Clone(b.start)
	b.propagateAllDifferent(at)
	return at
}

func (b *model) isSettledAsGiven(truth state) bool { return truth != nil && b.isSettled(b.start) }

// HasLevel is for a puzzle with one solution. It spares the proof where a first look tells.
func (t *Tutor) HasLevel(ctx context.Context, solution alphametic.Solution, level string) bool {
	at := t.opening()
	t.prover(ctx, 0).toFixpoint(at, true)
	if t.isSettled(at) != (level == kind.Easy) {
		return false
	}
	lesson, err := t.Teach(ctx, solution)
	return err == nil && lesson.Level == level
}

// Teach returns the way to the only solution or, given nil, to a contradiction.
func (t *Tutor) Teach(ctx context.Context, solution alphametic.Solution) (lesson puzzle.Reasons, err error) {
	var truth state
	if solution != nil {
		truth = t.truthOf(solution)
	}
	_, lesson.Steps, err = t.prover(ctx, effort).shortest(truth)
	if err == nil && lesson.Steps == nil && !t.isSettledAsGiven(truth) {
		lesson.Steps, _, err = t.write(t.prover(ctx, 0).usefulStart(t.opening()), truth)
		lesson.Steps = t.endInTrial(lesson.Steps, truth)
	}
	lesson.Legend = t.legend()
	if solution != nil {
		lesson.Level = levelOf(lesson.Steps)
	}
	return lesson, cmp.Or(ctx.Err(), err)
}

// shortest tries a few orders, and gives up on each once it is too long. It returns nil if all are.
func (p *prover) shortest(truth state) (proof []line, best []puzzle.Step, err error) {
	from, maximum := p.opening(), maxLines
	for try := 0; try < maxOrders && p.Err == nil; try++ {
		if try > 0 {
			p.noise = new(random.New(uint64(try)))
		}
		lines, ok := p.finish(from, truth, maximum+maximum/8)
		if !ok {
			continue
		}
		lines = p.tidy(lines, from, p.goal(truth), false)
		if length(lines) > maximum {
			continue
		}
		lines = p.tidy(lines, from, p.goal(truth), true)
		steps, isWhole, err := p.write(lines, truth)
		if err != nil {
			return nil, nil, err
		}
		if isWhole && kind.Lines(steps) <= maxLines && (best == nil || weight(steps) < weight(best)) {
			proof, best, maximum = lines, steps, kind.Lines(steps)
		}
	}
	return proof, best, nil
}

// weight counts a line on two columns, or an assumption, as half as hard again.
func weight(steps []puzzle.Step) (total int) {
	for _, s := range steps {
		total += 2 + weight(s.Steps)
		if len(s.Columns) > 1 || s.Suppose != nil {
			total++
		}
	}
	return total
}

// usefulStart returns the lines that settle what can be without an assumption.
func (p *prover) usefulStart(from state) []line {
	stuck := slices.Clone(from)
	lines := p.toFixpoint(stuck, true)
	return p.tidy(lines, from, func(at state) bool {
		for u, left := range stuck {
			if left.size() <= 1 && at[u] != left {
				return false
			}
		}
		return true
	}, true)
}

func levelOf(steps []puzzle.Step) string {
	switch {
	case len(steps) > 0 && steps[len(steps)-1].Trial:
		return kind.Fiendish
	case kind.Lines(steps) == len(steps):
		return kind.Easy
	case kind.Lines(steps) <= maxMediumLines:
		return kind.Medium
	}
	return kind.Hard
}
