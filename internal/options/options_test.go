package options_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

const sum, tiles = "\nAB+BA=CC", "\na B c D\nb A d C"

func TestAlphameticParseAppliesTheLine(t *testing.T) {
	for _, c := range []struct {
		text        string
		given, want alphametic.Options
	}{
		{"# satpuzzle: base=12" + sum, alphametic.Options{}, alphametic.Options{Base: 12}},
		{"\ufeff\"# satpuzzle: v=1 base=12\",,\r" + sum, alphametic.Options{Base: 12}, alphametic.Options{Base: 12}},
		{sum + " # satpuzzle: leading-zeros", alphametic.Options{Base: 7}, alphametic.Options{Base: 7, LeadingZeros: true}},
		{"# satpuzzle: long" + sum, alphametic.Options{LetterX: true}, alphametic.Options{Base: 10, Long: true, LetterX: true}},
		{"# satpuzzle: base=12\n# satpuzzle:" + sum, alphametic.Options{}, alphametic.Options{Base: 10}},
		{"# satpuzzle: base=12" + sum + "\n# satpuzzle:", alphametic.Options{}, alphametic.Options{Base: 12}},
	} {
		if got := testkit.Must(alphametic.Parse(c.text, c.given))(t).Options(); got != c.want {
			t.Errorf("%q: got %+v, want %+v", c.text, got, c.want)
		}
	}
}

func TestJigsawParseAppliesTheLine(t *testing.T) {
	const line = "# satpuzzle: size=1x2 no-frame match=opposite edges=nswe pin=2@r1c1"
	want := jigsaw.Options{Rows: 1, Cols: 2, NoFrame: true, NoTurn: true, Opposite: true, Edges: "nswe"}
	plain := testkit.Must(jigsaw.Parse(tiles, want))(t)
	for _, given := range []jigsaw.Options{{NoTurn: true}, want} {
		p := testkit.Must(jigsaw.Parse(line+tiles, given))(t)
		if p.Options() != plain.Options() || p.String() != plain.String() || fmt.Sprint(p.Pins()) != "[2@r1c1]" {
			t.Errorf("with %+v: got %+v and the pins %v for\n%v", given, p.Options(), p.Pins(), p)
		}
	}
}

func TestPrimesParseAppliesTheLine(t *testing.T) {
	got := testkit.Must(primes.Parse("# satpuzzle: size=6x6 reversible distinct pin=r6c6=1\n11 1"))(t)
	want := primes.Puzzle{Sum: 11, Corner: 1, Size: 6, Reversible: true, Distinct: true}
	if want = testkit.Must(want.WithPins(primes.Pin{Row: 6, Col: 6, Digit: 1}))(t); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestABadLineIsAParseError(t *testing.T) {
	errorOf := func(_ any, err error) error { return err }
	for cause, err := range map[string]error{
		`"base=12" contradicts`:                        errorOf(alphametic.Parse("\n# satpuzzle: base=12"+sum, alphametic.Options{Base: 10})),
		"from 2 to 36":                                 errorOf(alphametic.Parse("\n# satpuzzle: base=1"+sum, alphametic.Options{})),
		"looks like an options":                        errorOf(alphametic.Parse("\n# satpuzzle base=12"+sum, alphametic.Options{})),
		`"match=same" contradicts`:                     errorOf(jigsaw.Parse("\n# satpuzzle: match=same"+tiles, jigsaw.Options{Opposite: true})),
		`"border=0" contradicts`:                       errorOf(jigsaw.Parse("\n# satpuzzle: border=0"+tiles, jigsaw.Options{BorderLetter: 'r'})),
		`"size=2x1" contradicts`:                       errorOf(jigsaw.Parse("\n# satpuzzle: size=2x1"+tiles, jigsaw.Options{Rows: 1, Cols: 2})),
		`"base" is not an option`:                      errorOf(primes.Parse("\n# satpuzzle: base=12\n11 1")),
		"from 2 to 7":                                  errorOf(primes.Parse("\n# satpuzzle: size=8\n11 1")),
		"resets the options in the middle of a puzzle": errorOf(primes.Parse("11 # satpuzzle: size=4\n# satpuzzle:\n1")),
	} {
		if at, ok := errors.AsType[*puzzle.ParseError](err); !ok || at.Line != 2 || !strings.Contains(at.Cause, cause) {
			t.Errorf("got %v, want %q on line 2", err, cause)
		}
	}
}
