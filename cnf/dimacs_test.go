package cnf_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func written(t *testing.T, f *cnf.Formula, options cnf.WriteOptions) string {
	t.Helper()
	var out strings.Builder
	if err := f.WriteDIMACS(&out, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestHostileTextSurvivesARoundTripAsASCIIComments(t *testing.T) {
	f := testkit.Formula(4, []cnf.Lit{1, -2}, []cnf.Lit{3})
	f.Source = cnf.Source{
		Kind: "k", Text: strings.Repeat("УДАР\n1 0\nc ind 3 0\r\"\\", 9), Options: []string{"a", "b=1"}, Encoding: "e", Shard: "1/2",
	}
	f.Facts = []cnf.Fact{{Var: 2, Slot: 0, Value: 7}, {Var: 1, Slot: 1, Value: 0}}
	f.Name = func(v cnf.Var) string { return strings.Repeat("é\n", int(v)-1) }
	text := written(t, f, cnf.WriteOptions{})
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) || strings.Count(text, "\nc ind ") != 0 {
		t.Errorf("the text leaks into the format:\n%s", text)
	}
	if !strings.HasSuffix(text, "c p show 1 2 0\np cnf 4 2\n1 -2 0\n3 0\n") {
		t.Errorf("wrong projection or clauses:\n%s", text)
	}
	read := testkit.Must(cnf.ReadDIMACS(strings.NewReader(text)))(t)
	if !reflect.DeepEqual(read.Source, f.Source) || written(t, read, cnf.WriteOptions{}) != text {
		t.Errorf("read back as %+v", read)
	}
	if bare := written(t, f, cnf.WriteOptions{NoComments: true}); bare != "p cnf 4 2\n1 -2 0\n3 0\n" {
		t.Errorf("bare DIMACS is %q", bare)
	}
}

func TestReadDIMACSTakesAnyLayout(t *testing.T) {
	for _, text := range []string{
		"p cnf 2 2\n1 -2 0\n0", "c x\r\np  cnf 2 2 \r\n1\r\n\r\n\t-2 0 0\r\n", "\ufeffp cnf 2 2\r1 -2 0\rc fact\r0\r",
	} {
		f := testkit.Must(cnf.ReadDIMACS(strings.NewReader(text)))(t)
		if got := slices.Collect(f.Clauses()); !reflect.DeepEqual(got, [][]cnf.Lit{{1, -2}, {}}) {
			t.Errorf("%q read as %v", text, got)
		}
	}
}

var badDIMACS = map[string]string{
	"":                               "header",
	"1 0\n":                          "line 1: expected the DIMACS header",
	"p cnf 1\n":                      "line 1: the header must",
	"p cnf 1 0\np cnf 1 0\n":         "line 2: the formula has a second header",
	"p cnf 1 1\n2 0\n":               "line 2: variable 2",
	"p cnf 1 1\n1 x\n":               `line 2: "x" is not a literal`,
	"p cnf 1 1\n4294967297 0\n":      "not a literal",
	"p cnf 1 2\n1 0\n":               "cut off after 1 of its 2",
	"p cnf 2 2\n1 2\n-1 -2\n":        "line 2: each clause must end in 0",
	"p cnf 2 2\n1\n-1 -2 0\n":        "line 2: each clause must end in 0",
	"p cnf 1 1\n1":                   "cut off",
	"p cnf 1 1\n1 0\n1 0\n":          "line 3: there are more clauses",
	"p cnf 2000000000 1\n1 0\n":      "says 2000000000 variables",
	"c satpuzzle format 2\n":         "newer satpuzzle",
	"c satpuzzle format 1\nc kind x": "line 2: expected quoted text",
	"c satpuzzle format 1\nc fact 2 0 0\np cnf 1 0\n": "a fact names variable 2",
}

func TestReadDIMACSNamesTheError(t *testing.T) {
	for text, want := range badDIMACS {
		_, err := cnf.ReadDIMACS(strings.NewReader(text))
		testkit.WantError(t, err, want)
	}
}

func TestTextGathersEachFamily(t *testing.T) {
	f := testkit.Formula(2, []cnf.Lit{2})
	f.Name = func(v cnf.Var) string { return []string{"", "S is\x1b9", ""}[v] }
	for i, family := range []string{"a", "b", "a"} {
		f.Begin(family)
		f.Add([]cnf.Lit{-1, 2}[:i]...)
	}
	var out strings.Builder
	const want = "2 variables, 4 clauses\n(variable 2)\n\n# a (2 clauses)\nfalse\nnot (S is\\x1b9) or (variable 2)\n\n" +
		"# b (1 clause)\nnot (S is\\x1b9)\n"
	if err := f.WriteText(&out); err != nil || out.String() != want {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestClonesDoNotShareAdditions(t *testing.T) {
	f := testkit.Formula(2, []cnf.Lit{1})
	a, b := f.Clone(), f.Clone()
	a.Add(2)
	b.Add(-2)
	f.Add(1, 2)
	if a.Check(cnf.Model{true, true}) != nil || b.Check(cnf.Model{true}) != nil || a.NumClauses() != 2 {
		t.Error("a clone saw another's clause")
	}
	testkit.WantError(t, a.Check(cnf.Model{true}), "clause 2")
}

func FuzzReadDIMACS(f *testing.F) {
	f.Add("c satpuzzle format 1\nc kind \"k\"\nc fact 1 0 0\nc name 1 \"x\"\np cnf 2 1\n1 -2 0\n")
	for text := range badDIMACS {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := cnf.ReadDIMACS(strings.NewReader(text))
		if err != nil {
			return
		}
		once := written(t, formula, cnf.WriteOptions{})
		if again := testkit.Must(cnf.ReadDIMACS(strings.NewReader(once)))(t); written(t, again, cnf.WriteOptions{}) != once {
			t.Errorf("%q does not survive a round trip", text)
		}
	})
}
