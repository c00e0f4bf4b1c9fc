package alphametic

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func key(p *alphametic.Puzzle, s alphametic.Solution) string {
	var pairs []string
	for l, letter := range p.Letters() {
		if letter != alphametic.Wildcard {
			pairs = append(pairs, fmt.Sprintf("%s=%v", standalone(letter), s[l]))
		}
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
		n += text.Width(r)
	}
	return n
}

// drawText draws the puzzle beside its digits, above a key.
func drawText(p *alphametic.Puzzle, s alphametic.Solution) string {
	rows := working(p, s)
	var left, right int
	for _, r := range rows {
		left, right = max(left, columnsOf(r.Letters)+r.Shift), max(right, len(r.Digits)+r.Shift)
	}
	var b strings.Builder
	for _, r := range rows {
		if r.RuleAbove {
			fmt.Fprintf(&b, "%s    %s\n", strings.Repeat("─", left+2), strings.Repeat("─", right+2))
		}
		fmt.Fprintf(&b, "%s %*s%s%*s    %s %*s\n", r.Sign, left-columnsOf(r.Letters)-r.Shift, "", r.Letters, r.Shift, "", r.Sign, right-r.Shift, r.Digits)
	}
	return strings.TrimRight(b.String()+"\n"+key(p, s), "\n")
}

// drawPicture draws what drawText does.
func drawPicture(p *alphametic.Puzzle, s alphametic.Solution) *picture.Picture {
	const step, lead, keySize = 22, 32, 13
	rows, legend, longest := working(p, s), key(p, s), 0
	for _, r := range rows {
		longest = max(longest, len(r.Digits)+r.Shift)
	}
	block := float64(longest+2) * step
	out := picture.New(max(2*block+4*step, 0.72*keySize*float64(columnsOf(legend))), float64(len(rows)+1)*lead)
	for i, r := range rows {
		y := (float64(i) + 0.5) * lead
		for side, word := range [2]string{r.Letters, r.Digits} {
			x, colour := float64(side)*(block+2*step), [2]picture.Colour{picture.Ink, picture.Blue}[side]
			if r.RuleAbove {
				out.Line(colour, 1.5, picture.Point{X: x, Y: y - lead/2}, picture.Point{X: x + block, Y: y - lead/2})
			}
			if r.Sign != " " {
				out.Text(r.Sign, picture.Point{X: x + step/2, Y: y}, picture.Middle, step, colour)
			}
			symbols := []rune(word)
			for place, symbol := range symbols {
				out.Text(standalone(symbol), picture.Point{X: x + block - (float64(len(symbols)+r.Shift-place)-0.5)*step, Y: y}, picture.Middle, step, colour)
			}
		}
	}
	out.Text(legend, picture.Point{Y: out.Size.Y - lead/2}, picture.Start, keySize, picture.Ink)
	return out
}
