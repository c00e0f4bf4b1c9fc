package catalog

import (
	"fmt"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/decode"
	"github.com/satpuzzle/satpuzzle/internal/split"
	"github.com/satpuzzle/satpuzzle/sat"
)

// common holds what most kinds do alike.
type common struct{ kind *Kind }

func (c common) Kind() *Kind                  { return c.kind }
func (common) Remarks() Remarks               { return Remarks{} }
func (common) Digits(Solution) map[string]int { return nil }

func convert[To, From ~int | ~uint8](from []From) []To {
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}

// digitsOf converts values that may come from outside.
func digitsOf[D ~uint8](values []split.Value, count int) ([]D, error) {
	if len(values) != count {
		return nil, fmt.Errorf("%d values for %d slots", len(values), count)
	}
	for _, value := range values {
		if split.Value(D(value)) != value {
			return nil, fmt.Errorf("%d is not a digit", value)
		}
	}
	return convert[D](values), nil
}

func decoderOf[P, S any](
	f *cnf.Formula, open func(*cnf.Formula) (*decode.Decoder[P, S], error), values func(S) Solution,
) (func(cnf.Model) (Solution, error), error) {
	decoder, err := open(f)
	if err != nil {
		return nil, err
	}
	return func(model cnf.Model) (Solution, error) {
		solution, err := decoder.Solution(model)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", sat.ErrFailed, err)
		}
		return values(solution), nil
	}, nil
}

// A gate lets only checked candidates of a backtracker through.
type gate struct {
	puzzle Puzzle
	yield  func(Solution) bool
	fault  error
}

func (g *gate) offer(candidate []split.Value) bool {
	if err := g.puzzle.Verify(candidate); err != nil {
		g.fault = fmt.Errorf("%w: backtracking broke the puzzle's rules: %w", sat.ErrFailed, err)
		return false
	}
	return g.yield(candidate)
}

// close passes on a backtracker's results, or the fault that stopped it.
func (g *gate) close(nodes int64, err error) (int64, error) {
	if g.fault != nil {
		return nodes, g.fault
	}
	return nodes, err
}
