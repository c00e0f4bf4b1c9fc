package alphametic

import (
	"slices"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// refuseCarries refuses a column sum with a row that may hold carry marks and not an addend.
// People write those above the first addend, or just above the rule.
func refuseCarries(lines [][]token) error {
	working, _ := cutConditions(lines)
	rule := slices.IndexFunc(working, isRuleLine)
	addends := working[:max(0, len(working)-1)]
	if rule >= 0 {
		addends = working[:rule]
	}
	isIndented := func(row []token) bool { return row[0].cell > 0 }
	isNoAddend := func(row []token) bool {
		return !has(row, wordToken) ||
			slices.ContainsFunc(row, func(t token) bool { return t.kind != wordToken && t.text != "+" && t.text != "=" })
	}
	if len(addends) < 3 || !slices.ContainsFunc(working, isIndented) || slices.ContainsFunc(addends, isNoAddend) {
		return nil
	}
	marks, last := addends[0], len(addends)-1
	if !mayBeCarries(marks, addends[1:]) {
		if marks = addends[last]; rule < 0 || !mayBeCarries(marks, addends[:last]) {
			return nil
		}
	}
	return marks[0].errorf(
		"this row may be carry marks or an addend; delete the row if it is carry marks, or align it on the right if it is an addend")
}

// mayBeCarries reports whether a row holds only digits that adding the others could carry, and
// ends further left than two or more of them, which line up.
func mayBeCarries(row []token, others [][]token) bool {
	for _, t := range row {
		if !t.isNumber() || slices.ContainsFunc([]byte(t.text), func(digit byte) bool { return int(digit-'0') >= len(others) }) {
			return false
		}
	}
	edges := make([]int, len(others))
	for i, other := range others {
		edges[i] = rightEdge(other)
	}
	slices.Sort(edges)
	units := edges[len(edges)-1]
	return edges[len(edges)-2] == units && rightEdge(row) < units
}

// rightEdge returns the screen column just after the last word of a row, which must have one.
func rightEdge(row []token) (edge int) {
	for _, t := range row {
		if t.kind == wordToken && t.cells != nil {
			symbols := symbolsOf(t.quoted)
			edge = t.cells[len(t.cells)-1] + text.Width(symbols[len(symbols)-1])
		}
	}
	return edge
}
