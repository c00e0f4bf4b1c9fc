package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/satpuzzle/satpuzzle/internal/picture"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// A row is one line of working, in letters and in digits, rune for rune.
type row struct {
	sign            string
	letters, digits string
	ruleAbove       bool
}

// working lays out a word that equals some terms in columns, as on paper, and
// anything else with one condition a row.
func working(p *alphametic.Puzzle, s alphametic.Solution) (rows []row) {
	spelled, digits := []rune(p.String()), []rune(p.Format(s))
	cut := func(at string) (parts []row) {
		sign, start := " ", 0
		for i := 0; i <= len(spelled); i++ {
			if i == len(spelled) || strings.ContainsRune(at, spelled[i]) {
				parts = append(parts, row{sign: sign, letters: string(spelled[start:i]), digits: string(digits[start:i])})
				sign, start = string(spelled[i:min(i+1, len(spelled))]), i+1
			}
		}
		return parts
	}
	rows = cut("+-*=")
	equals := slices.IndexFunc(rows, func(r row) bool { return r.sign == "=" })
	mixed := strings.Contains(p.String(), "*") && strings.ContainsAny(p.String(), "+-")
	if len(p.Conditions()) > 1 || mixed || strings.ContainsAny(p.String(), "/^()<>!") ||
		equals != 1 && equals != len(rows)-1 || slices.ContainsFunc(rows, func(r row) bool { return r.letters == "" }) {
		rows = cut(";")
		for i := range rows {
			rows[i].sign = " "
		}
		return rows
	}
	if rows[equals].sign = " "; equals != len(rows)-1 { // the result came first
		rows = append(rows[1:], rows[0])
	}
	rows[len(rows)-1].ruleAbove = true
	return rows
}

func key(p *alphametic.Puzzle, s alphametic.Solution) string {
	pairs := make([]string, len(s))
	for l, letter := range p.Letters() {
		pairs[l] = fmt.Sprintf("%s=%v", standalone(letter), s[l])
	}
	return strings.Join(pairs, " ")
}

// standalone gives a combining mark something to sit on.
func standalone(r rune) string {
	if unicode.IsMark(r) {
		return "◌" + string(r)
	}
	return string(r)
}

// columnsOf returns how many terminal columns s takes.
func columnsOf(s string) (n int) {
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// drawText draws the puzzle beside its digits, above a key.
func drawText(p *alphametic.Puzzle, s alphametic.Solution) string {
	rows := working(p, s)
	var left, right int
	for _, r := range rows {
		left, right = max(left, columnsOf(r.letters)), max(right, len(r.digits))
	}
	var b strings.Builder
	for _, r := range rows {
		if r.ruleAbove {
			fmt.Fprintf(&b, "%s    %s\n", strings.Repeat("─", left+2), strings.Repeat("─", right+2))
		}
		fmt.Fprintf(&b, "%s %*s%s    %s %*s\n", r.sign, left-columnsOf(r.letters), "", r.letters, r.sign, right, r.digits)
	}
	return b.String() + "\n" + key(p, s)
}

// drawPicture draws what drawText does.
func drawPicture(p *alphametic.Puzzle, s alphametic.Solution) *picture.Picture {
	const step, lead, keySize = 22, 32, 13
	rows, legend, longest := working(p, s), key(p, s), 0
	for _, r := range rows {
		longest = max(longest, len(r.digits))
	}
	block := float64(longest+2) * step
	out := picture.New(max(2*block+4*step, 0.72*keySize*float64(columnsOf(legend))), float64(len(rows)+1)*lead)
	for i, r := range rows {
		y := (float64(i) + 0.5) * lead
		for side, word := range [2]string{r.letters, r.digits} {
			x, colour := float64(side)*(block+2*step), [2]picture.Colour{picture.Ink, picture.Blue}[side]
			if r.ruleAbove {
				out.Line(colour, 1.5, picture.Point{X: x, Y: y - lead/2}, picture.Point{X: x + block, Y: y - lead/2})
			}
			if r.sign != " " {
				out.Text(r.sign, picture.Point{X: x + step/2, Y: y}, picture.Middle, step, colour)
			}
			symbols := []rune(word)
			for place, symbol := range symbols {
				out.Text(standalone(symbol), picture.Point{X: x + block - (float64(len(symbols)-place)-0.5)*step, Y: y}, picture.Middle, step, colour)
			}
		}
	}
	out.Text(legend, picture.Point{Y: out.Size.Y - lead/2}, picture.Start, keySize, picture.Ink)
	return out
}
