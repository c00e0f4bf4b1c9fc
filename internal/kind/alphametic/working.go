package alphametic

import (
	"cmp"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/alphametic/lessons"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// working lays out the first statement in columns, if it can be, and each other statement on one
// row.
func working(p *alphametic.Puzzle) (rows []kind.Row) {
	for i, s := range p.Statements() {
		words, whole := make([]kind.Row, len(s.Words)), kind.Row{Sign: " ", IsAside: true}
		for w, word := range s.Words {
			words[w] = kind.Row{Sign: cmp.Or(s.Signs[w], " "), Cells: cellsOf(p, word, s.Spellings[w])}
			whole.Cells = append(append(whole.Cells, fixedCells(s.Signs[w])...), words[w].Cells...)
		}
		whole.Cells = append(whole.Cells, fixedCells(s.Signs[len(words)])...)
		whole.IsClue = len(p.Statements()) > 1 && lessons.IsClue(s)
		switch {
		case i == 0 && s.Long && s.Signs[1] == "*":
			rows = longMultiplication(words)
		case i == 0 && s.Long:
			rows = longDivision(words)
		case i == 0 && fitsColumns(s):
			rows = inColumns(words)
		default:
			rows = append(rows, whole)
		}
	}
	return rows
}

func cellsOf(p *alphametic.Puzzle, word []alphametic.Symbol, spelling []string) []kind.Cell {
	cells := make([]kind.Cell, len(word))
	for i, s := range word {
		cells[i] = kind.Cell{Text: s.Digit.String(), Slot: kind.Fixed}
		if !s.IsDigit {
			cells[i] = kind.Cell{Text: spelling[i], Slot: cnf.Slot(s.Letter)}
			if number, isBlank := strings.CutPrefix(p.Name(s.Letter), "?"); isBlank {
				cells[i].Text, cells[i].Number = "?", number
			}
		}
	}
	return cells
}

func fixedCells(signs string) (cells []kind.Cell) {
	for _, r := range signs {
		cells = append(cells, kind.Cell{Text: string(r), Slot: kind.Fixed})
	}
	return cells
}

// isZero reports whether a row is a lone 0, which the school method leaves out.
func isZero(row kind.Row) bool { return slices.Equal(row.Cells, fixedCells("0")) }

// fitsColumns reports whether a statement equates a word with a sum or a product of words.
func fitsColumns(s alphametic.Statement) bool {
	signs := strings.Join(s.Signs, "")
	terms := strings.TrimSuffix(signs, "=")
	if terms == signs {
		terms = strings.TrimPrefix(signs, "=")
	}
	return len(s.Words) > 2 && len(terms) == len(s.Words)-2 && len(signs) == len(terms)+1 &&
		(strings.Trim(terms, "+-") == "" || strings.Trim(terms, "*") == "")
}

func inColumns(rows []kind.Row) []kind.Row {
	equals := slices.IndexFunc(rows, func(r kind.Row) bool { return r.Sign == "=" })
	rows[equals].Sign = " "
	if equals == 1 { // The result came first.
		rows = append(rows[1:], rows[0])
	}
	rows[len(rows)-1].RuleAbove = true
	return rows
}

func longMultiplication(words []kind.Row) []kind.Row {
	rows := words[:2:2]
	for place, partial := range words[2 : len(words)-1] {
		if !isZero(partial) {
			partial.Sign, partial.Shift, partial.RuleAbove = " ", place, len(rows) == 2
			rows = append(rows, partial)
		}
	}
	total := words[len(words)-1]
	total.Sign, total.RuleAbove = " ", true
	return append(rows, total)
}

func longDivision(words []kind.Row) []kind.Row {
	dividend, divisor, quotient := words[0], words[1], words[2]
	quotient.Sign = " "
	rows := []kind.Row{quotient, {Sign: " ", Divisor: divisor.Cells, Cells: dividend.Cells, RuleAbove: true}}
	shift := len(quotient.Cells)
	for _, word := range words[3:] {
		if word.Sign == "=" {
			word.Sign, word.RuleAbove = " ", true
			rows = append(rows, word)
			continue
		}
		shift--
		last := &rows[len(rows)-1]
		if len(rows) > 2 && last.RuleAbove {
			last.Shift = shift
		}
		word.Shift = shift
		if !isZero(word) {
			rows = append(rows, word)
		}
	}
	if last := rows[len(rows)-1]; !last.RuleAbove { // A remainder of 0 need not be typed, but lessons refer to it.
		rows = append(rows, kind.Row{Sign: " ", Cells: fixedCells("0"), RuleAbove: true})
	}
	return rows
}
