// Package grade says how many columns of a sum must be looked at together. Its
// values are promised not to change.
package grade

import (
	"context"
	"math/bits"
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/view/sums"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

const (
	mostColumns, mostAddends = 16, 16

	widest = 3

	// Trial is the grade of a sum that no three columns at a time solve.
	Trial = widest + 1
)

// Values have bit v set for the value v.
type values uint64

func (v values) least() int { return bits.TrailingZeros64(uint64(v)) }
func (v values) most() int  { return bits.Len64(uint64(v)) - 1 }

// A column's terms add up to 0. Their unknowns are the letters, and then the carries.
type column struct {
	terms    []term
	constant int
}

type term struct{ unknown, factor int }

// A window is some columns, and ways in which they were seen to add up.
type window struct {
	columns []column
	ways    [][]values
}

// Of returns the fewest columns at a time that settle a sum with one solution, given that
// letters differ. It returns 0 for a puzzle that is no plain sum, or is too large.
func Of(ctx context.Context, p *alphametic.Puzzle) (int, error) {
	sum, ok := sums.Of(p.Conditions()[0])
	if !ok || len(p.Conditions()) > 1 || len(p.Letters()) == 0 || slices.Contains(p.Letters(), alphametic.Wildcard) ||
		sum.Columns() > mostColumns || len(sum.Addends) > mostAddends {
		return 0, nil
	}
	s := &search{Meter: kind.NewMeter(ctx, kind.Scope{}), letters: len(p.Letters())}
	columns, left := columnsOf(p, sum)
	var windows []*window
	for width := 1; width <= widest; width++ {
		windows = append(windows, windowsOf(columns, width)...)
		for next := 0; next < len(windows) && s.Err == nil; next++ {
			if s.narrow(windows[next], left) {
				next = -1 // narrow windows are the cheapest
			}
			if !slices.ContainsFunc(left[:s.letters], func(v values) bool { return v&(v-1) != 0 }) {
				return width, s.Err
			}
		}
	}
	return Trial, s.Err
}

func columnsOf(p *alphametic.Puzzle, sum sums.Sum) (columns []column, left []values) {
	base := p.Options().Base
	for l := range p.Letters() {
		if left = append(left, 1<<base-1); p.Nonzero(alphametic.Letter(l)) {
			left[l] &^= 1
		}
	}
	for n := 1; n <= sum.Columns(); n++ {
		var c column
		if n > 1 {
			c.terms = append(c.terms, term{len(left) - 1, 1})
		}
		if n < sum.Columns() {
			c.terms, left = append(c.terms, term{len(left), -base}), append(left, 1<<len(sum.Addends)-1)
		}
		for _, word := range sum.Addends {
			c.add(word, n, 1)
		}
		c.add(sum.Total, n, -1)
		c.terms = slices.DeleteFunc(c.terms, func(t term) bool { return t.factor == 0 })
		columns = append(columns, c)
	}
	return columns, left
}

func (c *column) add(word sums.Word, n, sign int) {
	symbol, _ := word.At(n)
	switch at := slices.IndexFunc(c.terms, func(t term) bool { return t.unknown == int(symbol.Letter) }); {
	case symbol.IsDigit:
		c.constant += sign * int(symbol.Digit)
	case at >= 0:
		c.terms[at].factor += sign
	default:
		c.terms = append(c.terms, term{int(symbol.Letter), sign})
	}
}

func windowsOf(columns []column, width int) (windows []*window) {
	for chosen := range uint(1) << len(columns) {
		if bits.OnesCount(chosen) != width {
			continue
		}
		w := new(window)
		for rest := chosen; rest != 0; rest &= rest - 1 {
			w.columns = append(w.columns, columns[bits.TrailingZeros(rest)])
		}
		windows = append(windows, w)
	}
	return windows
}
