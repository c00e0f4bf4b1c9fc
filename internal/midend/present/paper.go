package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle"
)

// A Paper is a puzzle set out as by hand, for a sheet or a screen.
type Paper struct {
	Lines   []PaperLine `json:"lines"` // Lines are the rows that stand in columns, all of one width.
	Asides  []PaperLine `json:"asides"`
	Letters []Letter    `json:"letters"` // Letters includes the blanks, and is indexed by slot.
	Digits  []string    `json:"digits"`
	Rules   []string    `json:"rules"`
}

// A PaperLine is one row.
type PaperLine struct {
	Row     int      `json:"row"` // from 1
	Squares []Square `json:"squares"`
	IsClue  bool     `json:"isClue"`
	Carries []string `json:"carries"` // Carries names the carry under each square, or is nil.
}

// A Square holds a letter, a digit, a sign or nothing.
type Square struct {
	Text       string   `json:"text"`
	Number     string   `json:"number,omitempty"`     // Number is that of a blank.
	Slot       cnf.Slot `json:"slot"`                 // Slot is kind.Fixed for a digit or a sign.
	Cell       int      `json:"cell"`                 // Cell is as in puzzle.Spot, or -1.
	HasRule    bool     `json:"hasRule,omitempty"`    // HasRule draws a line above it.
	HasBracket bool     `json:"hasBracket,omitempty"` // HasBracket draws a division bracket to its left.
}

// A Letter is what fills one slot.
type Letter struct {
	Name    string `json:"name"`
	IsBlank bool   `json:"isBlank"`
}

var signs = strings.NewReplacer("*", "×", "-", "−", "/", "÷", "<=", "≤", ">=", "≥", "!=", "≠")

// PaperOf sets a puzzle out.
func PaperOf(p *kind.Puzzle) Paper {
	paper := Paper{Lines: []PaperLine{}, Asides: []PaperLine{}, Letters: make([]Letter, p.Slots), Rules: p.Paper.Rules()}
	for digit := range cnf.Value(p.Paper.Base) {
		paper.Digits = append(paper.Digits, kind.Digit(digit))
	}
	rows, width := p.Paper.Rows(), 0
	for _, r := range rows {
		if !r.IsAside {
			width = max(width, max(1, len(r.Divisor))+len(r.Cells)+r.Shift)
		}
		for _, c := range slices.Concat(r.Divisor, r.Cells) {
			if c.Slot != kind.Fixed {
				paper.Letters[c.Slot] = Letter{c.Text + c.Number, c.Number != ""}
			}
		}
	}
	for i, r := range rows {
		if r.IsAside {
			paper.Asides = append(paper.Asides, PaperLine{Row: i + 1, Squares: joinSigns(squaresOf(r)), IsClue: r.IsClue})
		} else {
			paper.Lines = append(paper.Lines, PaperLine{Row: i + 1, Squares: inColumns(rows, i, width)})
		}
	}
	for _, c := range p.Paper.Carries() {
		line := &paper.Lines[c.Row]
		if line.Carries == nil {
			line.Carries = make([]string, width)
		}
		if at := width - 1 - rows[c.Row].Shift - c.Places; at >= 0 && at < width {
			line.Carries[at] = c.Name
		}
	}
	return paper
}

// filled returns the paper with the digits of a position in place of their letters, and no carries.
func (p Paper) filled(at kind.Position) Paper {
	for _, lines := range [][]PaperLine{p.Lines, p.Asides} {
		for i, line := range lines {
			lines[i].Carries = nil
			for j, square := range line.Squares {
				if c, isFilled := at.At(kind.Place(square.Slot)); isFilled {
					line.Squares[j].Text, line.Squares[j].Number = kind.Digit(c.Value), ""
				}
			}
		}
	}
	return p
}

// Draw writes the paper as text, with the numbers of its rows if they are wanted, and its carries.
func (p Paper) Draw(hasNumbers bool) string {
	widest := 0
	for _, line := range p.Lines {
		for _, s := range line.Squares {
			widest = max(widest, text.Width(s.Text+s.Number))
		}
		for _, name := range line.Carries {
			widest = max(widest, text.Width(name))
		}
	}
	var b strings.Builder
	write := func(label, row string) {
		if hasNumbers {
			row = fmt.Sprintf("%-8s%s", label, row)
		}
		fmt.Fprintln(&b, strings.TrimRight("  "+row, " "))
	}
	for _, line := range p.Lines {
		rule, row, carries := line.draw(widest)
		if strings.TrimSpace(rule) != "" {
			write("", rule)
		}
		write(fmt.Sprint("Row ", line.Row), row)
		if line.Carries != nil {
			write("", carries)
		}
	}
	for _, line := range p.Asides {
		write(fmt.Sprint("Row ", line.Row), " "+line.String())
	}
	return b.String()
}

// draw returns a row with what stands above and below it, in squares of a width and a gap before each.
func (l PaperLine) draw(width int) (rule, row, carries string) {
	for _, s := range l.Squares {
		stroke, gap := " ", " "
		if s.HasRule {
			stroke = "─"
		}
		if s.HasBracket {
			gap = ")"
		}
		rule += strings.Repeat(stroke, width+1)
		row += gap + text.Pad(s.Text+s.Number, width)
	}
	for _, name := range l.Carries {
		carries += " " + text.Pad(name, width)
	}
	return rule, row, carries
}

// SpeaksOfRows reports whether any step, or any inner one, refers to a row.
func SpeaksOfRows(steps []puzzle.Step) bool {
	return slices.ContainsFunc(steps, func(s puzzle.Step) bool { return s.Row > 0 || SpeaksOfRows(s.Steps) })
}

func squaresOf(r kind.Row) (squares []Square) {
	for i, c := range slices.Concat(r.Divisor, r.Cells) {
		squares = append(squares, Square{Text: c.Text, Number: c.Number, Slot: c.Slot, Cell: i})
	}
	return squares
}

// joinSigns makes one square of each run of signs.
func joinSigns(squares []Square) (joined []Square) {
	isSign := func(s Square) bool { return s.Slot == kind.Fixed && strings.Trim(s.Text, "0123456789") != "" }
	for _, s := range squares {
		if last := len(joined) - 1; last >= 0 && isSign(s) && isSign(joined[last]) {
			joined[last].Text += s.Text
		} else {
			joined = append(joined, s)
		}
	}
	for i, s := range joined {
		joined[i].Text = signs.Replace(s.Text)
	}
	return joined
}

// inColumns lays out row i. A rule runs across a whole sum, but in a long division only as far as
// the numbers go.
func inColumns(rows []kind.Row, i, width int) []Square {
	r, squares := rows[i], slices.Repeat([]Square{{Slot: kind.Fixed, Cell: -1}}, width)
	start := func(r kind.Row) int { return width - r.Shift - len(r.Cells) }
	copy(squares[start(r)-len(r.Divisor):], squaresOf(r))
	signAt, from, to := 0, 0, width
	switch {
	case r.Divisor != nil:
		from, squares[start(r)].HasBracket = start(r), true
	case len(rows) > 1 && rows[1].Divisor != nil && i > 0:
		signAt, from, to = start(r)-1, min(start(r), start(rows[i-1])), width-min(r.Shift, rows[i-1].Shift)
	}
	if r.Sign != " " {
		squares[signAt].Text = signs.Replace(r.Sign)
	}
	for at := from; r.RuleAbove && at < to; at++ {
		squares[at].HasRule = true
	}
	return squares
}

// RowsOf returns the rows that show the given with an index, in a puzzle that has givens of them.
func (p Paper) RowsOf(given, givens int) (rows []int) {
	lines := p.Lines
	if aside := given - (givens - len(p.Asides)); aside >= 0 {
		lines = p.Asides[aside : aside+1]
	}
	for _, line := range lines {
		rows = append(rows, line.Row)
	}
	return rows
}

// String writes a line as running text.
func (l PaperLine) String() string {
	var b strings.Builder
	for _, s := range l.Squares {
		if s.Slot == kind.Fixed && strings.ContainsAny(s.Text, "+−×÷=<>≤≥≠") {
			s.Text = " " + s.Text + " "
		}
		b.WriteString(s.Text)
	}
	return strings.TrimSpace(b.String())
}
