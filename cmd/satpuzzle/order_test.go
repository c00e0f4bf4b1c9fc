package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/engine/trace"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestTheManualHasTheGridsAndNodesOfEachOrder(t *testing.T) {
	manual := readPage(t, "../../docs/comparison.md")
	manual = strings.Join(strings.Fields(strings.ReplaceAll(manual, ",", "")), " ")
	grid := string(testkit.Must(os.ReadFile("../../testdata/orders/corner.txt"))(t))
	own := make([]string, 25)
	for name, order := range map[string]search.Order{
		"`rows`": {Name: "rows", Text: "rows"}, "`columns`": {Name: "columns", Text: "columns"},
		"`corner.txt`": {Name: "grid", Text: grid}, "our own": {},
	} {
		row := "| " + name + " |"
		for _, text := range []string{"11 1", "23 7"} {
			p := testkit.Must(catalog.Restore(kind.Record{Kind: "primes", Text: text}))(t)
			traced := trace.Search{Puzzle: p, Request: search.Request{Solver: search.Backtrack, Order: order}}
			summary := testkit.Must(trace.Run(t.Context(), traced, trace.Viewer{Next: trace.Never}))(t)
			row += fmt.Sprintf(" %d |", summary.Stats.Nodes)
			for depth, cell := range summary.Order {
				if order.Name == "" {
					own[5*(cell[1]-'1')+cell[3]-'1'] = fmt.Sprint(depth + 1)
				}
			}
		}
		if !strings.Contains(manual, row) {
			t.Errorf("the manual lacks the row %s", row)
		}
	}
	for i := range 5 {
		if row := strings.Join(append(strings.Fields(grid)[5*i:][:5], own[5*i:][:5]...), " "); !strings.Contains(manual, row) {
			t.Errorf("the manual's grids lack the row %s", row)
		}
	}
}
