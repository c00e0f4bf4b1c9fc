package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file spells variables, values and equations.

func (b *model) carryOf(u variable) carry { return b.carries[int(u)-b.letters] }

func (b *model) name(u variable) string {
	if b.isLetter(u) {
		return b.puzzle.Name(alphametic.Letter(u))
	}
	c := b.carryOf(u)
	return c.constraint.initial + strings.Map(func(r rune) rune { return r - '0' + '₀' }, strconv.Itoa(c.column))
}

func (b *model) names(variables []variable) []string {
	names := make([]string, len(variables))
	for i, u := range variables {
		names[i] = b.name(u)
	}
	return names
}

func (b *model) ifLeading(l variable) string {
	if b.puzzle.Nonzero(alphametic.Letter(l)) {
		return ", which starts a word and so cannot be 0"
	}
	return ""
}

func (b *model) legend() string {
	parts := []string{"Columns count from 1 at the right."}
	if len(b.constraints) > 0 && b.constraints[0].row > 0 {
		parts[0] = "Rows count from the top, and columns from 1 at the right of their row."
	}
	parts = append(parts, b.legendOfCarries()...)
	if carries := b.start[b.letters:]; len(carries) > 0 && slices.Min(carries) == between(0, 1) && slices.Max(carries) == between(0, 1) {
		parts = append(parts, "Each is 0 or 1.")
	}
	if len(b.distinct) < b.letters {
		parts = append(parts, "?1, ?2 and so on are the blanks in reading order.")
	}
	if b.hasRowDigits {
		parts = append(parts, "A digit that gives a row of the working is not 0.")
	}
	if b.base > 10 {
		parts = append(parts, "The numbers in these lines are decimal; how a digit above 9 is written follows in brackets.")
	} else if b.base < 10 {
		parts = append(parts, "The numbers in these lines are decimal.")
	}
	return strings.Join(parts, " ")
}

// spellValues writes runs as in "2 to 5 or 8".
func spellValues(s domain, conjunction string, spell func(int) string) string {
	var parts []string
	for s != 0 {
		from, to := s.min(), s.min()
		for to < maxValue && s.has(to+1) {
			to++
		}
		if to < from+3 {
			to, parts = from, append(parts, spell(from))
		} else {
			parts = append(parts, spell(from)+" to "+spell(to))
		}
		s &^= between(from, to)
	}
	return text.List(parts, conjunction)
}

// digit spells a value in decimal, and adds how a digit above 9 is written.
func (b *model) digit(v int) string {
	if v > 9 {
		return fmt.Sprintf("%d (%v)", v, alphametic.Digit(v))
	}
	return strconv.Itoa(v)
}

func (b *model) valuesOf(u variable, s domain) string {
	if b.isLetter(u) {
		return spellValues(s, "or", b.digit)
	}
	return spellValues(s, "or", strconv.Itoa)
}

func (b *model) mustBe(u variable, s domain) string { return "can only be " + b.valuesOf(u, s) }

func (b *model) fact(u variable, left domain) string {
	if left.isSingle() {
		return b.name(u) + " = " + b.valuesOf(u, left)
	}
	return b.name(u) + " is " + b.valuesOf(u, left)
}

// facts puts variables with the same values together.
func (b *model) facts(variables []variable, at state) string {
	var singles, parts []string
	for i, u := range variables {
		alike := slices.DeleteFunc(slices.Clone(variables), func(other variable) bool { return at[other] != at[u] })
		switch {
		case at[u].isSingle():
			singles = append(singles, b.fact(u, at[u]))
		case slices.Index(variables, alike[0]) == i:
			parts = append(parts, text.List(b.names(alike), "and")+text.Agree(len(alike), " is ", " are ")+b.valuesOf(u, at[u]))
		}
	}
	if singles != nil {
		parts = slices.Insert(parts, 0, text.List(singles, "and"))
	}
	return strings.Join(parts, "; ")
}

// spellTerms writes the terms of one side, and a constant if it belongs there.
func (b *model) spellTerms(terms []term, side, constant int) string {
	var parts []string
	for _, t := range terms {
		if t.factor*side <= 0 {
			continue
		}
		part := b.name(t.x)
		if t.y != none {
			part += "×" + b.name(t.y)
		}
		if t.factor*side > 1 {
			part = strconv.Itoa(t.factor*side) + "×" + part
		}
		parts = append(parts, part)
	}
	if constant*side > 0 || parts == nil {
		parts = append(parts, strconv.Itoa(max(0, constant*side)))
	}
	return strings.Join(parts, " + ")
}

func (b *model) spellEquation(e equation) string {
	sign := " = "
	if e.isAtMost {
		sign = " ≤ "
	}
	return b.spellTerms(e.terms, 1, e.constant) + sign + b.spellTerms(e.terms, -1, e.constant)
}

func spellSymbols(symbols []alphametic.Symbol, between string, name func(variable) string) string {
	parts := make([]string, len(symbols))
	for i, s := range symbols {
		parts[i] = s.Digit.String()
		if !s.IsDigit {
			parts[i] = name(variable(s.Letter))
		}
	}
	return strings.Join(parts, between)
}

// spellColumn writes a column as the puzzle has it.
func (b *model) spellColumn(r *constraint, column int, name func(variable) string) string {
	var added, taken, total []string
	for _, a := range r.addends {
		for _, symbols := range a.in(column) {
			switch part := spellSymbols(symbols, "×", name); {
			case a.sign < 0:
				total = append(total, part)
			case part == "0" && r.row > 0 && column < a.columns(): // The 0 may only pad a row.
			case r.borrows && a.isTaken:
				taken = append(taken, part)
			default:
				added = append(added, part)
			}
		}
	}
	if in := r.carries[column-1]; in != none && r.borrows {
		taken = append(taken, name(in))
	} else if in != none {
		added = append(added, name(in))
	}
	if out := r.carries[column]; out != none {
		total = append(total, fmt.Sprint(b.base, "×", name(out)))
	}
	if loan := b.loanOf(r.carries[column]); loan > 0 {
		added = append(added, strconv.Itoa(b.base*loan))
	}
	if owed := b.loanOf(r.carries[column-1]); owed > 0 {
		total = append(total, strconv.Itoa(owed))
	}
	sum := func(parts []string) string { return cmp.Or(strings.Join(parts, " + "), "0") }
	if r.borrows {
		return strings.Join(append([]string{sum(total)}, taken...), " − ") + " = " + sum(added)
	}
	return sum(added) + " = " + sum(total)
}

func (b *model) spellCondition(c alphametic.Condition) string {
	relation := strings.NewReplacer("!=", "≠", "<=", "≤", ">=", "≥").Replace(string(c.Relation))
	properties := map[alphametic.Op]string{alphametic.Prime: "prime", alphametic.Square: "square", alphametic.Cube: "cube"}
	if property := properties[c.Left.Op]; property != "" {
		return b.spellExpr(c.Left.Args[0]) + " is a " + property
	}
	return b.spellExpr(c.Left) + " " + relation + " " + b.spellExpr(c.Right)
}

func (b *model) spellExpr(e alphametic.Expr) string {
	args := make([]string, len(e.Args))
	for i, arg := range e.Args {
		args[i] = b.spellExpr(arg)
		if len(arg.Args) > 1 && (e.Op != alphametic.Sum || arg.Op == alphametic.Sum) {
			args[i] = "(" + args[i] + ")"
		}
	}
	switch e.Op {
	case alphametic.Sum:
		return strings.ReplaceAll(strings.Join(args, " + "), "+ −", "− ")
	case alphametic.Product:
		return strings.ReplaceAll(strings.Join(args, " × "), "× 1/", "÷ ")
	case alphametic.Negation:
		return "−" + args[0]
	case alphametic.Reciprocal:
		return "1/" + args[0]
	case alphametic.Power:
		return fmt.Sprint(args[0], "^", e.Exponent)
	case alphametic.Remainder:
		return "the remainder of " + args[0] + " ÷ " + strings.Replace(args[1], "(1 + 1)", "2", 1)
	case alphametic.Root:
		return "√" + args[0]
	case alphametic.Word, alphametic.Prime, alphametic.Square, alphametic.Cube:
	}
	if len(b.distinct) < b.letters && len(e.Symbols) > 1 { // The number of a blank must not run into a digit.
		return "[" + spellSymbols(e.Symbols, " ", b.name) + "]"
	}
	return spellSymbols(e.Symbols, "", b.name)
}
