package primes_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

const square = "11351\n14033\n30323\n53201\n13313\n"

var elevenOne = primes.Puzzle{Sum: 11, Corner: 1}

func TestParseTakesInputAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{"11 1", "11\r1\r", "\ufeff11,\u00a01\r\n", "# title\n\n011;1;;\n", "\xfe\xff\x001\x001\x00\t\x001"} {
		if p, err := primes.Parse(text); err != nil || p != elevenOne {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

var badPuzzles = map[string]string{
	"": "empty", "11": "corner digit is missing", "11\n10": "line 2, column 1: the corner digit must be 0 to 9",
	"-11 1": "line 1, column 1: the digit sum", "11 1.0": "the corner digit",
	"11 1\n13 4": "line 2, column 1: unexpected", "Sum Corner\n11 1": "line 1",
}

func TestParseNamesTheError(t *testing.T) {
	for text, want := range badPuzzles {
		_, err := primes.Parse(text)
		testkit.WantError(t, err, want)
	}
}

func TestObstacleGivesTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"11 0": "starts with 0", "12 1": "divisible by 3", "99999999999999999999999 1": "at most 45",
		"10 7": "at least 11", "10 1": "its sum is odd", "any any": "", "11 1": "",
	} {
		testkit.WantRemark(t, text, testkit.Must(primes.Parse(text))(t).Obstacle(), want)
	}
}

func TestThereAre8363FiveDigitPrimes(t *testing.T) {
	total := 0
	for sum := range 46 {
		total += len(primes.Puzzle{Sum: sum}.Primes())
	}
	if total != 8363 {
		t.Errorf("got %d", total)
	}
}

func TestCheckRefusesEveryChangeOfOneDigit(t *testing.T) {
	right := testkit.Must(elevenOne.ScanAnswer(strings.NewReader(square)))(t)[0]
	for cell := range right {
		for digit := range primes.Digit(11) {
			changed := slices.Clone(right)
			if changed[cell] = digit; (elevenOne.Check(changed) == nil) != slices.Equal(changed, right) {
				t.Errorf("wrong verdict on\n%v", changed)
			}
		}
	}
}

func TestScanAnswerNamesTheError(t *testing.T) {
	for answer, want := range map[string]string{
		square + "\n" + square:              "line 7: this square repeats the one on line 1",
		square + "11351":                    "only 1 row",
		square + "end":                      `line 6: "end" cannot be read`,
		"NONE\n" + square:                   "line 2: unexpected",
		"11315\n14033\n30323\n53201\n13313": "row 1, 11315, is not prime",
		"11351\n04133\n30323\n53201\n13313": "row 2, 04133, starts with 0",
	} {
		_, err := elevenOne.ScanAnswer(strings.NewReader(answer))
		testkit.WantError(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("11 1", square)
	for text := range badPuzzles {
		f.Add(text, "NONE")
	}
	f.Fuzz(func(t *testing.T, text, answer string) {
		p, err := primes.Parse(text)
		if err != nil {
			return
		}
		if again, err := primes.Parse(p.String()); err != nil || again != p {
			t.Errorf("%v reads back as %v, %v", p, again, err)
		}
		if squares, _ := p.ScanAnswer(strings.NewReader(answer)); p.Obstacle() != "" && len(squares) > 0 {
			t.Errorf("%v has a square, despite: %s", p, p.Obstacle())
		}
	})
}

func TestPinsAreReadAndJudged(t *testing.T) {
	for typed, want := range map[string]string{
		"R3C3 = 4": "", "r1c2=0": "r1c2 is the first digit", "r5c2=5": "r5c2 is the last digit", "r1c1=2": "both 1 and 2",
		"r6c1=3": "outside a 5x5 square", "r3c3=10": "one digit", "r3c3": "as in r3c3=5", "r3c3=3x": "as in",
	} {
		pin, err := primes.ParsePin(typed)
		p, outside := elevenOne.WithPins(pin)
		if err = cmp.Or(err, outside); err != nil {
			testkit.WantError(t, err, want)
		} else {
			testkit.WantRemark(t, typed, p.Obstacle(), want)
		}
	}
	testkit.WantError(t, primes.Puzzle{Size: 8}.Validate(), "2 to 7")
}

func TestCheckNamesTheRule(t *testing.T) {
	open := primes.Puzzle{Sum: primes.AnySum, Corner: primes.AnyCorner, Size: 2}
	reversible, distinct, pinned := open, open, testkit.Must(open.WithPins(primes.Pin{Row: 2, Col: 1, Digit: 3}))(t)
	reversible.Reversible, distinct.Distinct = true, true
	for want, p := range map[string]primes.Puzzle{
		"row 1 backwards, 91, is not prime": reversible, "contradicts the pin r2c1=3": pinned,
		"4 digits, but the square has 25 cells": elevenOne,
	} {
		testkit.WantError(t, p.Check(primes.Square{1, 9, 7, 7}), want)
	}
	testkit.WantError(t, distinct.Check(primes.Square{1, 3, 1, 1}), "column 1, 11, is the same prime as row 2")
}
