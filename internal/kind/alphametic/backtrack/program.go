package backtrack

import (
	"math/big"

	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

type opcode int

const (
	load opcode = iota
	add
	subtract
	multiply
	divide // The division must be exact.
	modulo
	squareRoot // The root must be exact.
)

// A register is the index of the step that computes its value.
type register int

// The first two registers of every program.
const zero, unit register = 0, 1

type step struct {
	op   opcode
	word []alphametic.Symbol
	x, y register
}

// A program decides a condition with integer arithmetic only, by keeping numerators and
// denominators apart.
type program struct {
	steps      []step
	difference register // difference is the numerator of the left side minus the right.
	sign       register // sign compares with 0 as the left side does with the right.
	demands    []demand
	divides    bool // divides is true if a step divides, which makes modular arithmetic useless.
}

// A demand is something that must hold of a value.
type demand struct {
	of    register
	holds func(*big.Int) bool
}

// A ratio is a numerator and a denominator.
type ratio struct{ top, bottom register }

func compile(c alphametic.Condition) program {
	p := program{steps: []step{zero: {op: load}, unit: {op: load, word: []alphametic.Symbol{{IsDigit: true, Digit: 1}}}}}
	left := p.ratio(c.Left)
	difference := p.combine(subtract, left, p.ratio(c.Right))
	p.difference, p.sign = difference.top, difference.top
	if c.Relation != alphametic.Equal {
		p.sign = p.emit(multiply, difference.top, difference.bottom)
	}
	return p
}

func (p *program) emit(op opcode, x, y register) register {
	switch {
	case op == multiply && x == unit:
		return y
	case (op == multiply || op == divide) && y == unit:
		return x
	}
	p.divides = p.divides || op == divide || op == modulo || op == squareRoot
	p.steps = append(p.steps, step{op: op, x: x, y: y})
	return register(len(p.steps) - 1)
}

func (p *program) combine(op opcode, a, b ratio) ratio {
	if op != multiply {
		a.top, b.top = p.emit(multiply, a.top, b.bottom), p.emit(multiply, b.top, a.bottom)
	}
	return ratio{p.emit(op, a.top, b.top), p.emit(multiply, a.bottom, b.bottom)}
}

func (p *program) ratio(e alphametic.Expr) (r ratio) {
	if len(e.Args) > 0 {
		r = p.ratio(e.Args[0])
	}
	switch e.Op {
	case alphametic.Word:
		p.steps = append(p.steps, step{op: load, word: e.Symbols})
		r = ratio{register(len(p.steps) - 1), unit}
	case alphametic.Sum:
		r = p.fold(add, r, e.Args[1:])
	case alphametic.Product:
		r = p.fold(multiply, r, e.Args[1:])
	case alphametic.Negation:
		r.top = p.emit(subtract, zero, r.top)
	case alphametic.Reciprocal:
		p.demands = append(p.demands, demand{r.top, isNonzero})
		r = ratio{r.bottom, r.top}
	case alphametic.Power:
		r = p.power(r, e.Exponent)
	case alphametic.Remainder:
		r = ratio{p.emit(modulo, p.whole(r), p.whole(p.ratio(e.Args[1]))), unit}
	case alphametic.Root:
		r = ratio{p.emit(squareRoot, p.whole(r), zero), unit}
	case alphametic.Prime:
		r = p.demand(r, isPrime)
	case alphametic.Square:
		r = p.demand(r, isSquare)
	case alphametic.Cube:
		r = p.demand(r, isCube)
	}
	return r
}

func (p *program) whole(r ratio) register { return p.emit(divide, r.top, r.bottom) }

func (p *program) demand(r ratio, holds func(*big.Int) bool) ratio {
	of := p.whole(r)
	p.demands = append(p.demands, demand{of, holds})
	return ratio{unit, unit}
}

func (p *program) fold(op opcode, r ratio, args []alphametic.Expr) ratio {
	for _, arg := range args {
		r = p.combine(op, r, p.ratio(arg))
	}
	return r
}

func (p *program) power(r ratio, exponent int) ratio {
	if exponent == 0 {
		return ratio{unit, unit}
	}
	half := p.power(r, exponent/2)
	square := p.combine(multiply, half, half)
	if exponent%2 == 0 {
		return square
	}
	return p.combine(multiply, square, r)
}
