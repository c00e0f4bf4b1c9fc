// The caller must have had a solver decide the puzzle. Each conclusion outside an assumption is
// checked against that solution.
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
	maxCharacters  = 359 // maxCharacters limits the text of one line.

	maxOrders = 6
	effort    = 100_000 // effort limits the states that the search for one proof may visit.
)

// A Tutor teaches one puzzle.
type Tutor struct{ *model }

// New returns a tutor for a puzzle, whose rows are given as they are printed. If the puzzle cannot
// be taught in lines, it returns nil, perhaps with the reason.
func New(p *alphametic.Puzzle, rows []kind.Row) (t *Tutor, excuse string) {
	switch b := newModel(p, rows); {
	case b.isTooLarge:
		return nil, fmt.Sprintf("the puzzle is too large to explain in steps: the limit is %d addends and %d columns",
			maxWords-1, maxColumns)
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

// HasLevel reports whether a puzzle with one solution has the given level. It skips the proof if
// propagation alone shows that the answer is no.
func (t *Tutor) HasLevel(ctx context.Context, solution alphametic.Solution, level string) bool {
	at := t.opening()
	t.prover(ctx, 0).toFixpoint(at, true)
	if t.isSettled(at) != (level == kind.Easy) {
		return false
	}
	lesson, err := t.Teach(ctx, solution)
	return err == nil && lesson.Level == level
}

// Teach returns the steps to the only solution or, if solution is nil, to a contradiction.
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

// shortest searches for a proof several times with different noise, and keeps the easiest. It
// returns nil if all are too long.
func (p *prover) shortest(truth state) (proof []line, best []puzzle.Step, err error) {
	from, limit := p.opening(), maxLines
	for try := 0; try < maxOrders && p.Err == nil; try++ {
		if try > 0 {
			p.noise = new(random.New(uint64(try)))
		}
		lines, ok := p.finish(from, truth, limit+limit/8)
		if !ok {
			continue
		}
		lines = p.tidy(lines, from, p.goal(truth), false)
		if length(lines) > limit {
			continue
		}
		lines = p.tidy(lines, from, p.goal(truth), true)
		steps, isWhole, err := p.write(lines, truth)
		if err != nil {
			return nil, nil, err
		}
		if isWhole && kind.Lines(steps) <= maxLines && (best == nil || weight(steps) < weight(best)) {
			proof, best, limit = lines, steps, kind.Lines(steps)
		}
	}
	return proof, best, nil
}

// weight measures how hard steps are. A line on two columns, or an assumption, counts half as much
// again as another.
func weight(steps []puzzle.Step) (total int) {
	for _, s := range steps {
		total += 2 + weight(s.Steps)
		if len(s.Columns) > 1 || s.Suppose != nil {
			total++
		}
	}
	return total
}

// usefulStart returns the lines that settle all that can be settled without an assumption.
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
