package audit_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/audit"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// listing returns a formula whose models are just those given, each as its true assignments. The
// further assignments are in the map too.
func listing(models []string, further ...string) io.Reader {
	assignments := slices.Compact(slices.Sorted(slices.Values(append(strings.Fields(strings.Join(models, " ")), further...))))
	var b strings.Builder
	fmt.Fprintf(&b, "p cnf %d %d\n", len(assignments)+len(models), len(assignments)*len(models)+1)
	for i, assignment := range assignments {
		fmt.Fprintf(&b, "c %d %s\n", i+1, assignment)
		for m, model := range models {
			lit := map[bool]int{true: i + 1, false: -i - 1}[slices.Contains(strings.Fields(model), assignment)]
			fmt.Fprintf(&b, "-%d %d 0\n", len(assignments)+m+1, lit)
		}
	}
	for m := range models {
		fmt.Fprint(&b, len(assignments)+m+1, " ")
	}
	return strings.NewReader(b.String() + "0\n")
}

func outcome(v audit.Verdict, err error) string {
	switch {
	case err != nil:
		return err.Error()
	case v.Faithful:
		return "faithful"
	}
	return fmt.Sprintf("wrong %v lost %v", v.Wrong, v.Lost)
}

func TestAssignmentsAboutBoards(t *testing.T) {
	const (
		twins       = "1 3\n1 0 a 0 0\n2 0 a 0 a\n3 0 a 0 0" // its one assembly has four spellings
		plain       = "1 3\n1 0 a 0 0\n2 0 b 0 a\n3 0 0 0 b"
		ahead, back = "1@r1c1+0 2@r1c2+0 3@r1c3+0", "3@r1c1+180 2@r1c2+180 1@r1c3+180"
	)
	for _, c := range []struct {
		text, option string
		models       []string
		want         string
	}{
		{twins, "", []string{"1@r1c1+0 2@r1c2+0 3@r1c3+180"}, "faithful"},
		{twins, "", []string{"3@r1c1+0 2@r1c2+180 1@r1c3+180", "1@r1c1+0 2@r1c2+0 3@r1c3+180"}, "faithful"},
		{twins, "", []string{"1@r1c1+0 2@r1c2+0 3@r1c3+180", "1@r1c1+0 2@r1c2+0 1@r1c3+180"}, "used twice"},
		{twins, "pin", []string{"1@r1c1+0 2@r1c2+0 3@r1c3+180"}, "faithful"},
		{twins, "pin", []string{"1@r1c1+0 2@r1c2+0 3@r1c3+180", "3@r1c1+0 2@r1c2+0 1@r1c3+180"},
			"the pin 1@r1c1 does not hold} lost <nil>"},
		{plain, "", []string{ahead, back}, "faithful"},
		{plain, "", []string{ahead}, "wrong <nil> lost &{3 0 b 0 0"},
		{plain, "turns", []string{ahead}, "faithful"},
		{plain, "turns", []string{back}, "faithful"},
		{plain, "turns", []string{ahead, back}, "faithful"},
		{plain, "", []string{"1@r1c1 2@r1c2 3@r1c3", "3@r1c1 2@r1c2 1@r1c3"}, "faithful"},
		{plain, "turns", []string{"1@r1c1 2@r1c2+0 3@r1c3", "2@r1c1 1@r1c2 3@r1c3"},
			"in any rotation: the pin 2@r1c1 cannot hold: " +
				"the piece's border edges would not line up with the rim at that cell} lost <nil>"},
		{plain, "", []string{ahead + " 1@r1c1", back}, "faithful"},
		{plain, "", []string{ahead + " 1@r1c1", back, back + " 1@r1c1"}, "1@r1c1 disagrees"},
		{plain, "", []string{"4@r1c1+0"}, "no piece 4"},
		{plain, "", []string{"1@r0c1+0"}, "count from 1"},
		{plain, "", []string{"1@r1c1+1"}, "a rotation must be"},
	} {
		p := testkit.Must(jigsaw.Parse(c.text, jigsaw.Options{UpToRotation: c.option == "turns"}))(t)
		if c.option == "pin" {
			p = testkit.Must(p.WithPins(jigsaw.Pin{Number: 1, Row: 1, Col: 1}))(t)
		}
		testkit.WantRemark(t, fmt.Sprint(c.option, c.models), outcome(audit.Formula(t.Context(), p, listing(c.models), nil)), c.want)
	}
}

func TestAssignmentsAboutDigits(t *testing.T) {
	for _, c := range []struct {
		text        string
		base        int
		model, want string
	}{
		{"A+A=18", 16, "a=c", "faithful"}, {"A+A=18", 16, "A=12", "written 0 to F"}, {"?+1=A;A=3", 10, "?1=2 A=3", "faithful"},
		{"🍎+🍎=4", 10, "🍎=2", "faithful"}, {"A+A=4", 10, "A=2 A=3", "A has two values"}, {"A+A=4", 10, "A=2 carry=1 x=true", "faithful"},
		{"A+A=4", 10, "A=2 Q=1", `no "Q"`},
		{"A+A=4", 10, "A=3", "the arithmetic is wrong: column 1 does not work out: 3 + 3 ends in 6, not 4} lost &{2+2=4 []}"},
		{"A+A=4", 10, "carry=1", "no comment says what a variable stands for"},
	} {
		testkit.WantRemark(t, c.model, outcome(audit.Formula(t.Context(), sum(t, c.text, c.base), listing([]string{c.model}), nil)), c.want)
	}
	var squares []string
	for _, digits := range []string{"1135114033303235320113313", "1135133203303231403333311", "1331313043323035023113331"} {
		assignments := ""
		for cell, digit := range digits {
			assignments += fmt.Sprintf("r%dc%d=%c ", cell/5+1, cell%5+1, digit)
		}
		squares = append(squares, assignments)
	}
	p := primes.Puzzle{Sum: 11, Corner: 1}
	testkit.WantRemark(t, "all", outcome(audit.Formula(t.Context(), p, listing(squares), nil)), "faithful")
	testkit.WantRemark(t, "two",
		outcome(audit.Formula(t.Context(), p, listing(squares[:2], strings.Fields(squares[2])...), nil)), "lost &{13313")
}

func TestAssignmentsTellLettersApartAsThePuzzleDoes(t *testing.T) {
	for text, assignments := range map[string][2]string{
		"A=1;Ａ=2": {"A=1 Ａ=2", "Ａ=1"}, "i=1;İ=2": {"i=1 İ=2", "İ=1"}, "é=1;♥=2": {"E\u0301=1 ♥\ufe0f=2", "♥=1"},
	} {
		testkit.WantRemark(t, text,
			outcome(audit.Formula(t.Context(), sum(t, text, 10), listing(assignments[:1], assignments[1]), nil)), "faithful")
	}
}

func TestABadMapNamesItsLine(t *testing.T) {
	for assignments, want := range map[string]string{
		"1 A=2\r\n\r\n2,A=3\r\n": "faithful", "1 A = 2\nc a remark": "faithful",
		"1 A=2\n1 A=3": "line 2: variable 1 already stands for", "1 A=2\n2 a=2": "line 2: \"a=2\" already has the variable 1",
		"1 A=2\n3 A=3": "line 2: the formula's variables are 1 to 2", "-1 A=2": "line 1: the formula's",
		"A=2 1": "line 1: expected", "": "the map is empty",
	} {
		got := outcome(audit.Formula(t.Context(), sum(t, "A+A=4", 10), strings.NewReader("p cnf 2 2\n1 0 -2 0"),
			strings.NewReader(assignments)))
		testkit.WantRemark(t, assignments, got, want)
	}
}
