package alphametic_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// wantRefusals takes texts and the line that the error of each must name.
func wantRefusals(t *testing.T, cause string, lines map[string]int) {
	t.Helper()
	for text, line := range lines {
		_, err := alphametic.Parse(text, alphametic.Options{})
		if at, ok := errors.AsType[*puzzle.ParseError](err); !ok || at.Line != line || !strings.Contains(at.Cause, cause) {
			t.Errorf("%q: got %v, want %q on line %d", text, err, cause, line)
		}
	}
}

func wantReadings(t *testing.T, readings map[string]string) {
	t.Helper()
	for text, want := range readings {
		if p, err := alphametic.Parse(text, alphametic.Options{}); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, p, err, want)
		}
	}
}

func TestAHashThatMayBeADigitIsRefused(t *testing.T) {
	wantRefusals(t, "# may be a missing digit", map[string]int{
		"A7 + B5 = 1#2":                           1,
		"A7 + B5 = 1#":                            1,
		"A7+B5=?#":                                1,
		"★+★=♥#":                                  1,
		"TO+GO=OUT#classic":                       1,
		" TO\r\n+G#\r\n---\r\nOUT":                2,
		"  A7\n  #5\n+ B5\n----\n  72":            2,
		"  ##\n  A7\n+ B5\n----\n  72":            1,
		"  A7\n   #\n+ B5\n----\n  72":            2,
		"  A7\n+ #5\n----\n  72":                  2,
		"  A7\n  B5\n  #5 +\n----\n  72":          3,
		" A7\n B5\n C5\n#72":                      4,
		"  A 7\n+ B #\n-----\n  7 2":              2,
		"  A 7\n  # 5\n+ B 5\n-----\n  7 2":       2,
		"  A #\n+ B #\n-----\n  7 #":              1,
		"\tA\t7\n\t#\t5\n+\tB\t5\n---\n\t7\t2":    2,
		"A7\n#123\n+B5\n---\n172":                 2,
		"  AB\n× CD\n----\n  EF\n ##\n----\n GHF": 5,
	})
	if _, err := parse(t, "A+B=C").ParseExpr("A#B"); err == nil {
		t.Error("an expression was cut short at its #")
	}
}

func TestOrdinaryCommentsStayComments(t *testing.T) {
	const sum = "TO+GO=OUT"
	wantReadings(t, map[string]string{
		"TO+GO=OUT # a classic":                 sum,
		"TO+GO=OUT #1":                          sum,
		"#classic\nTO+GO=OUT":                   sum,
		"#12345678\nTO+GO=OUT":                  sum,
		"#to\n TO\n+GO\n---\nOUT":               sum,
		"#1\n TO\n+GO\n---\nOUT":                sum,
		"##########\n TO\n+GO\n---\nOUT\n#":     sum,
		"# SUM\n   TO\n+  GO\n-----\n  OUT":     sum,
		" TO\n# the second row\n+GO\n---\nOUT":  sum,
		" TO\n#NOTE\n+GO\n---\nOUT":             sum,
		" TO #1\n+GO #2\n--- #\nOUT #3":         sum,
		"  T O # 1\n+ G O\n-----\nO U T":        sum,
		"TO\n# SECOND ROW\nGO\nOUT # THE TOTAL": sum,
		"A+B=C\n#1234\nA<B":                     "A+B=C;A<B",
	})
}

func TestARowThatMayBeCarriesIsRefused(t *testing.T) {
	wantRefusals(t, "carry marks", map[string]int{
		"   1 1\n   A 7 B\n + 2 C 8\n -------\n   6 3 2": 1,
		"  1\n  AB\n+ 2B\n----\n  62":                    1,
		"  1\n  AB\n+ 2B\n  62":                          1,
		" 1 1\n A7BC\n+2C8D\n-----\n 6320":               1,
		"101\n A7B\n+2C8\n----\n1632; A<B":               1,
		"  2\n  A9\n  B9\n+ 19\n----\n  87":              1,
		"\t1\n\tA\tB\n+\t2\tB\n---\n\t6\t2":              1,
		"  AB\n+ 2B\n  1\n----\n  62":                    3,
	})
}

func TestOtherShortRowsAreAddends(t *testing.T) {
	wantReadings(t, map[string]string{
		"   1\n  AB\n+ 2B\n----\n  63": "1+AB+2B=63",
		"  2\n  AB\n+ 2B\n----\n  62":  "2+AB+2B=62",
		"  1 +\n  AB +\n  2B\n--\n 63": "1+AB+2B=63",
		"  1\n  ABC\n+ 2B\n----\n 163": "1+ABC+2B=163",
		"1\nAB\n2B\n--\n63":            "1+AB+2B=63",
		"1\nABC\n+2B\n---\n163":        "1+ABC+2B=163",
		" 1\n+AB\n---\n CD":            "1+AB=CD",
	})
}
