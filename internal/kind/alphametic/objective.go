package alphametic

import (
	"math/big"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// An objective is an expression of a puzzle's letters that is to be maximised.
type objective struct {
	equations.System
	goal  kind.Goal
	value alphametic.Expr
}

func (p adapter) objective(goal kind.Goal) (kind.Objective, error) {
	value, err := p.ParseExpr(goal.Expression)
	if goal.Minimize {
		value = equations.Apply(alphametic.Negation, value)
	}
	return objective{p.System, goal, value}, err
}

func (o objective) Value(s kind.Solution) (*big.Rat, error) {
	return o.Puzzle.Value(o.value, s.(Solution).ByLetter)
}

func (o objective) Above(bound *big.Rat) *kind.Puzzle {
	// Without a bound, the condition is value*0 = 0, which holds wherever there is a value.
	scale, relation, right := new(big.Int), alphametic.Equal, new(big.Int)
	if bound != nil {
		scale, relation, right = bound.Denom(), alphametic.Greater, bound.Num()
	}
	above := adapter{o.Where(equations.Apply(alphametic.Product, o.value, o.Number(scale)), relation, o.Number(right))}.table()
	above.Bound = &kind.Bound{Goal: o.goal, Above: bound}
	return above
}
