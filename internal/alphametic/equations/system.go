// Package equations presents an alphametic to the solvers. A [System] is the puzzle's conditions
// together with those that a search adds, such as a cube or a bound. A [Sum] is a condition that
// can be worked column by column.
package equations

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A System is a puzzle with further conditions on its letters. The puzzle's text and checker do not
// include those conditions.
type System struct {
	*alphametic.Puzzle
	conditions []alphametic.Condition
}

// Of returns the puzzle with any further conditions.
func Of(p *alphametic.Puzzle, further ...alphametic.Condition) System {
	return System{p, append(slices.Clip(p.Conditions()), further...)}
}

// Further returns the conditions that are not the puzzle's own.
func (s System) Further() []alphametic.Condition { return s.conditions[len(s.Puzzle.Conditions()):] }

// Conditions returns what must hold. The caller must not change it.
func (s System) Conditions() []alphametic.Condition { return s.conditions }

// Where returns the system with one more condition.
func (s System) Where(left alphametic.Expr, relation alphametic.Relation, right alphametic.Expr) System {
	s.conditions = append(slices.Clip(s.conditions), alphametic.Condition{Left: left, Relation: relation, Right: right})
	return s
}

// Letter returns the word of one letter.
func Letter(l alphametic.Letter) alphametic.Expr {
	return alphametic.Expr{Symbols: []alphametic.Symbol{{Letter: l}}}
}

// Apply returns an operation on its arguments.
func Apply(op alphametic.Op, args ...alphametic.Expr) alphametic.Expr {
	return alphametic.Expr{Op: op, Args: args}
}

// Number returns a constant in the puzzle's base.
func (s System) Number(n *big.Int) (e alphametic.Expr) {
	if n.Sign() < 0 {
		return Apply(alphametic.Negation, s.Number(new(big.Int).Neg(n)))
	}
	base, digit := big.NewInt(int64(s.Options().Base)), new(big.Int)
	for rest := new(big.Int).Set(n); rest.Sign() > 0 || e.Symbols == nil; {
		rest.QuoRem(rest, base, digit)
		e.Symbols = append(e.Symbols, alphametic.Symbol{IsDigit: true, Digit: alphametic.Digit(digit.Int64())})
	}
	slices.Reverse(e.Symbols)
	return e
}

// LettersOf returns the letters of some expressions, each once, in order of appearance.
func LettersOf(expressions ...alphametic.Expr) (letters []alphametic.Letter) {
	var visit func([]alphametic.Expr)
	visit = func(expressions []alphametic.Expr) {
		for _, e := range expressions {
			for _, s := range e.Symbols {
				if !s.IsDigit && !slices.Contains(letters, s.Letter) {
					letters = append(letters, s.Letter)
				}
			}
			visit(e.Args)
		}
	}
	visit(expressions)
	return letters
}
