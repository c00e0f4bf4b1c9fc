package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/encode"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

// This file is a whole fourth puzzle: put n queens on an n×n board, so that none attacks another.
// A slot is a row, and its value is the column of that row's queen. testdata/queens.txtar runs it.

func mainWithQueens() {
	catalog.Kinds = append(catalog.Kinds, queensKind())
	main()
}

func queensKind() *kind.Kind {
	return &kind.Kind{Name: "queens", OneLine: true, No: "NONE", Parser: func(*settings.Settings) kind.Parser { return parseQueens }}
}

type queens int

func parseQueens(input string) (kind.Reading, error) {
	n, err := strconv.Atoi(strings.TrimSpace(input))
	if err != nil || n < 1 || n > 50 {
		return kind.Reading{}, fmt.Errorf("expected a number of queens from 1 to 50, not %q", input)
	}
	q := queens(n)
	record := func() kind.Record { return kind.RecordOf(q.source()) }
	return kind.Reading{Puzzle: &kind.Puzzle{Kind: queensKind(), Slots: n, Record: record, Encode: q.encode, Solution: q.decode}}, nil
}

func (q queens) source() cnf.Source { return cnf.Source{Kind: "queens", Text: strconv.Itoa(int(q))} }

func (q queens) encode(context.Context, encode.Options) (*cnf.Formula, error) {
	f := &cnf.Formula{Source: q.source()}
	for row := range cnf.Slot(q) {
		var somewhere []cnf.Lit
		for column := range cnf.Value(q) {
			queen := cnf.Fact{Var: f.NewVar(), Slot: row, Value: column}
			for _, other := range f.Facts {
				down, across := int(row-other.Slot), int(column-other.Value)
				if down == 0 || across == 0 || down == across || down == -across {
					f.Add(-queen.Var.Lit(), -other.Var.Lit())
				}
			}
			f.Facts, somewhere = append(f.Facts, queen), append(somewhere, queen.Var.Lit())
		}
		f.Add(somewhere...)
	}
	return f, nil
}

func (q queens) decode(_ context.Context, columns kind.Values) (kind.Solution, error) {
	return placement(columns), q.check(columns)
}

func (q queens) check(columns kind.Values) error {
	taken := map[string]bool{}
	for row, column := range kind.Convert[int](columns) {
		lines := []string{fmt.Sprint("column ", column), fmt.Sprint("diagonal ", row-column), fmt.Sprint("antidiagonal ", row+column)}
		for _, line := range lines {
			if taken[line] || column < 0 || column >= int(q) {
				return fmt.Errorf("the queen of row %d is attacked, or off the board", row)
			}
			taken[line] = true
		}
	}
	return nil
}

type placement kind.Values

func (p placement) Values() kind.Values { return kind.Values(p) }
func (p placement) Text() string        { return strings.Trim(fmt.Sprint(p.Values()), "[]") }
