package alphametic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

func key(p *alphametic.Puzzle, at kind.Position) string {
	var pairs []string
	for _, c := range at {
		if l := alphametic.Letter(c.Place); p.Letters()[l] != alphametic.Wildcard {
			pairs = append(pairs, standalone(p.Name(l))+"="+kind.Digit(c.Value))
		}
	}
	return strings.Join(pairs, " ")
}

// standalone puts a combining mark on a dotted circle, so that it can be shown alone.
func standalone(letter string) string {
	if r, _ := utf8.DecodeRuneInString(letter); unicode.IsMark(r) {
		return "◌" + letter
	}
	return letter
}

// spell returns a row's places, in letters and in digits.
func spell(r kind.Row, at kind.Position) (letters, digits []string) {
	cells := r.Cells
	if r.Divisor != nil {
		cells = slices.Concat(r.Divisor, fixedCells(" ) "), cells)
	}
	for _, c := range cells {
		digit := c.Text
		if assignment, isFilled := at.At(kind.Place(c.Slot)); isFilled {
			digit = kind.Digit(assignment.Value)
		}
		letters, digits = append(letters, c.Text), append(digits, digit)
	}
	return letters, digits
}

// drawText draws the puzzle beside its digits, above a key.
func drawText(p *alphametic.Puzzle, at kind.Position) string {
	rows := working(p)
	var left, right int
	for _, r := range rows {
		letters, digits := spell(r, at)
		left, right = max(left, text.Width(strings.Join(letters, ""))+r.Shift), max(right, len(digits)+r.Shift)
	}
	var b strings.Builder
	for _, r := range rows {
		if r.RuleAbove {
			fmt.Fprintf(&b, "%s    %s\n", strings.Repeat("─", left+2), strings.Repeat("─", right+2))
		}
		letters, digits := spell(r, at)
		word := strings.Join(letters, "")
		fmt.Fprintf(&b, "%s %*s%s%*s    %s %*s\n",
			r.Sign, left-text.Width(word)-r.Shift, "", word, r.Shift, "", r.Sign, right-r.Shift, strings.Join(digits, ""))
	}
	return strings.TrimRight(b.String()+"\n"+key(p, at), "\n")
}

// drawPicture draws the same layout as drawText, as a picture.
func drawPicture(p *alphametic.Puzzle, at kind.Position) *picture.Picture {
	const step, lead, keySize = 22, 32, 13
	rows, legend, longest := working(p), key(p, at), 0
	for _, r := range rows {
		_, digits := spell(r, at)
		longest = max(longest, len(digits)+r.Shift)
	}
	block := float64(longest+2) * step
	out := picture.New(max(2*block+4*step, 0.72*keySize*float64(text.Width(legend))), float64(len(rows)+1)*lead)
	for i, r := range rows {
		y := (float64(i) + 0.5) * lead
		letters, digits := spell(r, at)
		for side, symbols := range [2][]string{letters, digits} {
			x, colour := float64(side)*(block+2*step), [2]picture.Colour{picture.Ink, picture.Blue}[side]
			if r.RuleAbove {
				out.Line(colour, 1.5, picture.Point{X: x, Y: y - lead/2}, picture.Point{X: x + block, Y: y - lead/2})
			}
			if r.Sign != " " {
				out.Text(r.Sign, picture.Point{X: x + step/2, Y: y}, picture.Middle, step, colour)
			}
			for place, symbol := range symbols {
				centre := picture.Point{X: x + block - (float64(len(symbols)+r.Shift-place)-0.5)*step, Y: y}
				out.Text(standalone(symbol), centre, picture.Middle, step, colour)
			}
		}
	}
	out.Text(legend, picture.Point{Y: out.Size.Y - lead/2}, picture.Start, keySize, picture.Ink)
	return out
}
