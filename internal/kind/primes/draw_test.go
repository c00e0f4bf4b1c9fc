package primes

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// readPicture returns a character for each cell twice: the digit in it, and its shade.
func readPicture(t *testing.T, p *picture.Picture) (digits, shades string) {
	t.Helper()
	var svg struct {
		Boxes []struct {
			Fill picture.Colour `xml:"fill,attr"`
		} `xml:"g>polygon"`
		Digits []struct {
			X    float64 `xml:"x,attr"`
			Y    float64 `xml:"y,attr"`
			Text string  `xml:",chardata"`
		} `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(p.String()), &svg); err != nil {
		t.Fatal(err)
	}
	const side = primes.DefaultSize
	cells := slices.Repeat([]string{"."}, side*side)
	for _, d := range svg.Digits {
		cells[int(side*d.Y/p.Size.Y)*side+int(side*d.X/p.Size.X)] = d.Text
	}
	marks := map[picture.Colour]string{picture.Paper: ".", picture.Blush: "!"}
	for _, box := range svg.Boxes {
		shades += cmp.Or(marks[box.Fill], "x")
	}
	return strings.Join(cells, ""), shades
}

func TestAPictureShowsEachDigitInItsCellAndShadesTheDiagonals(t *testing.T) {
	const square = "11351\n14033\n30323\n53201\n13313"
	p := Of(primes.Puzzle{Sum: 11, Corner: 1})
	answer := testkit.Must(p.ReadAnswer(t.Context(), strings.NewReader(square)))(t)
	digits, shades := readPicture(t, p.Looks.Picture(answer.Solutions[0]))
	if digits != strings.ReplaceAll(square, "\n", "") || shades != "x...x"+".x.x."+"..x.."+".x.x."+"x...x" {
		t.Errorf("the digits are %s, and the shades are %s", digits, shades)
	}
}

func TestAPictureMarksALineThatNoPrimeFits(t *testing.T) {
	positions := Of(primes.Puzzle{Sum: 11, Corner: 1}).Positions()
	at := kind.Position{kind.DigitAt(5, 7), kind.DigitAt(7, 5)} // Row 2 already adds up to 12.
	digits, shades := readPicture(t, positions.Draw(at, positions.Clashes(at)))
	if digits != "....."+"7.5.."+strings.Repeat(".", 15) || shades != "x...x"+"!!!!!"+"..x.."+".x.x."+"x...x" {
		t.Errorf("the digits are %s, and the shades are %s", digits, shades)
	}
}
