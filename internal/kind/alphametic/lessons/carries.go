package lessons

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/alphametic/equations"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// This file names the carries, and says where they are drawn.

// nameCarries gives each constraint an initial that neither the puzzle nor another constraint has.
func (b *model) nameCarries() {
	taken := map[string]bool{}
	for l := range variable(b.letters) {
		taken[b.name(l)] = true
	}
	for _, c := range b.carries {
		r, initials := c.constraint, strings.Split("ckdefghjmnpqrstuvwyz", "")
		if r.borrows {
			initials = slices.Insert(initials, 0, "b")
		}
		for i := 0; r.initial == ""; i++ {
			if initial := initials[i%len(initials)] + strings.Repeat("′", i/len(initials)); !taken[initial] {
				r.initial, taken[initial] = initial, true
			}
		}
	}
}

func (b *model) legendOfCarries() (sentences []string) {
	var carried, borrowed []string
	for _, r := range b.constraints {
		name := r.initial + "₁"
		if r.row > 0 {
			name += fmt.Sprint(" in row ", r.row)
		}
		if r.initial != "" && r.borrows {
			borrowed = append(borrowed, name)
		} else if r.initial != "" {
			carried = append(carried, name)
		}
	}
	if carried != nil {
		sentences = append(sentences, text.List(carried, "or")+" is the carry from column 1, and so on.")
	}
	if borrowed != nil {
		sentences = append(sentences, text.List(borrowed, "or")+" is what column 1 borrows, and so on.")
	}
	if slices.ContainsFunc(b.carries, func(c carry) bool { return c.loan > 0 }) {
		sentences = append(sentences,
			"So that no carry is negative, a column's left side borrows from the next column, which pays on its right side.")
	}
	return sentences
}

// Carries says where to draw each carry: under the last row of its constraint, in the column that
// receives it.
func (t *Tutor) Carries() (carries []kind.Carry) {
	for i, c := range t.carries {
		inColumns := slices.DeleteFunc(slices.Clone(c.constraint.stretches), func(s stretch) bool { return s.isWhole })
		if len(inColumns) > 0 {
			last := slices.MaxFunc(inColumns, func(a, b stretch) int { return a.row - b.row })
			carries = append(carries, kind.Carry{Name: t.name(variable(t.letters + i)), Row: last.row, Places: c.column - last.pad})
		}
	}
	return carries
}

// CarryVariables returns what each carry variable of the textbook formula states, by its name. Only
// sums of words have such variables.
func (t *Tutor) CarryVariables() map[string]kind.CarryValue {
	variables := map[string]kind.CarryValue{}
	sums, _ := equations.SumsAmong(t.puzzle.Conditions())
	for i, c := range t.carries {
		sum, _ := equations.SumOf(c.constraint.condition)
		at := slices.IndexFunc(sums, func(other equations.Sum) bool { return reflect.DeepEqual(sum, other) })
		if at < 0 || c.loan != 0 {
			continue
		}
		column := fmt.Sprint("column ", c.column)
		if len(sums) > 1 {
			column += fmt.Sprint(" of sum ", at+1)
		}
		for value := range len(sum.Addends) {
			variables[fmt.Sprint(column, " carries ", value)] = kind.CarryValue{Name: t.name(variable(t.letters + i)), Value: value}
		}
	}
	return variables
}

// carried returns the carries that are known, by name.
func (b *model) carried(at state) map[string]int {
	known := map[string]int{}
	for u := variable(b.letters); int(u) < len(at); u++ {
		if at[u].isSingle() {
			known[b.name(u)] = at[u].min()
		}
	}
	return known
}
