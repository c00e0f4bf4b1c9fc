package alphametic

import (
	"math/big"
	"slices"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/recipe"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A condition over few letters may need huge numbers. Listing its cases is then far
// cheaper than its arithmetic.

const maxCases, maxDigitsInAll = 200_000, 20_000_000

// hasFewCases reports whether a condition has fewer cases than its arithmetic is likely to have
// clauses.
func (a *algebra) hasFewCases(c alphametic.Condition) bool {
	if isLinear(c.Left) && isLinear(c.Right) {
		return false
	}
	cases, distinct, base := 1.0, 0, float64(a.puzzle.Options().Base)
	for _, l := range equations.LettersOf(c.Left, c.Right) {
		if a.unknowns[l].isFree {
			cases *= base
		} else {
			cases, distinct = cases*max(1, base-float64(distinct)), distinct+1
		}
	}
	digits := max(workingDigits(c.Left), workingDigits(c.Right))
	return cases <= min(maxCases, maxDigitsInAll/digits, base*digits*digits*digits)
}

func isLinear(e alphametic.Expr) bool {
	varying := slices.DeleteFunc(slices.Clone(e.Args), func(arg alphametic.Expr) bool { return equations.LettersOf(arg) == nil })
	scales := e.Op == alphametic.Sum || e.Op == alphametic.Negation || e.Op == alphametic.Product && len(varying) < 2
	return len(varying) == 0 || scales && !slices.ContainsFunc(varying, func(arg alphametic.Expr) bool { return !isLinear(arg) })
}

// workingDigits estimates the length of the longest number that the arithmetic needs.
func workingDigits(e alphametic.Expr) float64 {
	const withAux = 3
	longest, total := float64(len(e.Symbols)), 0.0
	for _, arg := range e.Args {
		digits := workingDigits(arg)
		longest, total = max(longest, digits), total+digits
	}
	switch e.Op {
	case alphametic.Word, alphametic.Sum, alphametic.Negation, alphametic.Reciprocal:
	case alphametic.Product:
		return total
	case alphametic.Power:
		return longest * float64(e.Exponent)
	case alphametic.Remainder, alphametic.Prime, alphametic.Square, alphametic.Cube, alphametic.Root:
		return longest * withAux
	}
	return longest
}

// listedCasesHold says, for each way to give digits to all letters of a condition but one,
// which digits the last can have.
func (e *encoder) listedCasesHold() {
	e.Begin("a condition on few letters takes one of its listed solutions")
	if len(e.listed) == 1 && len(e.comparisons) == 0 {
		e.Begin(recipe.ListedWhole)
	}
	digits := make([]int, len(e.letters))
	for _, c := range e.listed {
		letters := equations.LettersOf(c.Left, c.Right)
		slices.Sort(letters)
		var extend func(clause []cnf.Lit, taken uint64)
		extend = func(clause []cnf.Lit, taken uint64) {
			l, isLast := letters[len(clause)], len(clause) == len(letters)-1
			for i, digit := range e.letters[l].values {
				bit := uint64(1) << digit
				digits[l] = digit
				if e.letters[l].isFree {
					bit = 0
				}
				switch {
				case taken&bit != 0:
				case !isLast:
					extend(append(clause, -e.letters[l].lits[i]), taken|bit)
				case e.holds(c, digits):
					clause = append(clause, e.letters[l].lits[i])
				}
			}
			if isLast {
				e.Clause(clause...)
			}
		}
		extend(nil, 0)
	}
}

func (e *encoder) holds(c alphametic.Condition, digits []int) bool {
	left, right := e.evaluate(c.Left, digits), e.evaluate(c.Right, digits)
	return left != nil && right != nil && c.Relation.Holds(left.Cmp(right))
}

// evaluate returns the value of an expression, or nil if it has none, as after a division by zero.
// The puzzle's checker has its own arithmetic, so that it can catch a bug in this one.
func (e *encoder) evaluate(x alphametic.Expr, digits []int) *big.Rat {
	e.Poll()
	args := make([]*big.Rat, len(x.Args))
	for i, arg := range x.Args {
		args[i] = e.evaluate(arg, digits)
		if args[i] == nil {
			return nil
		}
	}
	value, whole := new(big.Rat), new(big.Int)
	areWhole := !slices.ContainsFunc(args, func(arg *big.Rat) bool { return !arg.IsInt() })
	switch x.Op {
	case alphametic.Word:
		for _, s := range x.Symbols {
			digit := int(s.Digit)
			if !s.IsDigit {
				digit = digits[s.Letter]
			}
			whole.Add(whole.Mul(whole, e.algebra.base), big.NewInt(int64(digit)))
		}
		return value.SetInt(whole)
	case alphametic.Sum:
		return fold(args, (*big.Rat).Add)
	case alphametic.Product:
		return fold(args, (*big.Rat).Mul)
	case alphametic.Negation:
		return value.Neg(args[0])
	case alphametic.Power:
		exponent := big.NewInt(int64(x.Exponent))
		return value.SetFrac(whole.Exp(args[0].Num(), exponent, nil), new(big.Int).Exp(args[0].Denom(), exponent, nil))
	case alphametic.Reciprocal:
		if args[0].Sign() != 0 {
			return value.Inv(args[0])
		}
	case alphametic.Remainder:
		if areWhole && args[1].Sign() != 0 {
			return value.SetInt(whole.Mod(args[0].Num(), args[1].Num()))
		}
	case alphametic.Root:
		if areWhole && args[0].Sign() >= 0 && exactRoot(args[0].Num(), 2) != nil {
			return value.SetInt(exactRoot(args[0].Num(), 2))
		}
	case alphametic.Prime, alphametic.Square, alphametic.Cube:
		if n := args[0].Num(); areWhole && (x.Op == alphametic.Prime && n.ProbablyPrime(0) ||
			x.Op == alphametic.Square && n.Sign() >= 0 && exactRoot(n, 2) != nil ||
			x.Op == alphametic.Cube && exactRoot(whole.Abs(n), 3) != nil) {
			return value.SetInt64(1)
		}
	}
	return nil
}

func fold(args []*big.Rat, op func(z, x, y *big.Rat) *big.Rat) *big.Rat {
	for _, arg := range args[1:] {
		op(args[0], args[0], arg)
	}
	return args[0]
}

// exactRoot descends by Newton's method, and returns nil unless n is such a power.
func exactRoot(n *big.Int, degree int) *big.Int {
	root := new(big.Int).Lsh(one, uint(n.BitLen()/degree+1))
	for {
		lower := new(big.Int).Exp(root, big.NewInt(int64(degree-1)), nil)
		excess := new(big.Int).Mul(lower, root)
		switch excess.Sub(excess, n).Sign() {
		case 0:
			return root
		case -1:
			return nil
		}
		slope := times(lower, degree)
		root.Sub(root, excess.Quo(excess.Add(excess, slope).Sub(excess, one), slope))
	}
}
