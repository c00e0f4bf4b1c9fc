package jigsaw_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle"
	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
)

const (
	board    = "2 3\n10 0 p q 0\n4 r 0 0 s\n7 0 t u p\n9 v 0 0 q\n2 0 0 s t\n31 u r 0 v\n"
	assembly = "10 0 p q 0\n7 0 t u p\n2 0 0 s t\n9 q v 0 0\n31 u r 0 v\n4 s 0 0 r\n"
	solvable = "2 3\n" + assembly
)

func parse(t *testing.T, text string) *jigsaw.Puzzle {
	t.Helper()
	return testkit.Must(jigsaw.Parse(text, jigsaw.Options{}))(t)
}

func asUTF16(s string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		b.Write([]byte{byte(unit), byte(unit >> 8)})
	}
	return b.String()
}

func TestParseTakesInputAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(board, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(board, "\n", "\r"),
		"UTF-16":           asUTF16(board),
		"spreadsheet":      strings.NewReplacer(" ", ";", "\n", ";;\n;;;;\n", "p", `"p"`).Replace(board),
		"no-break spaces":  strings.ReplaceAll(board, " ", "\u00a0"),
		"one line":         strings.ReplaceAll(board, "\n", " "),
		"one field a line": strings.ReplaceAll(board, " ", "\n"),
		"comments":         "# title\n" + strings.ReplaceAll(board, "\n", " # note\n\n"),
		"upper case":       strings.ToUpper(strings.TrimSpace(board)),
	} {
		if p, err := jigsaw.Parse(text, jigsaw.Options{}); err != nil || p.String() != board {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
	}
}

func TestParseTakesTheBenchmarkLayout(t *testing.T) {
	const two, four = "0 0 0 300\n0 300 0 0\n", "0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n"
	for _, c := range []struct {
		text       string
		options    jigsaw.Options
		rows, cols int
	}{
		{"2 1\n" + two, jigsaw.Options{}, 1, 2},
		{two, jigsaw.Options{Rows: 2, Cols: 1}, 2, 1},
		{"0\n" + four, jigsaw.Options{}, 2, 2},
		{four, jigsaw.Options{}, 2, 2},
	} {
		p := testkit.Must(jigsaw.Parse(c.text, c.options))(t)
		if rows, cols := parse(t, p.String()).Size(); rows != c.rows || cols != c.cols || p.Pieces()[1].Number != 2 {
			t.Errorf("%q read as %v", c.text, p)
		}
	}
}

var badBoards = map[string]string{
	"":                                      "empty",
	"Cow puzzle\n" + board:                  "line 1: expected the size",
	"0 3\n":                                 "line 1: a board needs",
	"2 -3\n":                                "the number of columns",
	"33 32\n":                               "limit of 1024",
	"4294967296 4294967296\n":               "limit of 1024",
	"2 3\n":                                 "needs 6, but the input ends after 0",
	board + "5 0 0 a a\n":                   "line 8: too many pieces",
	"\xff\x00":                              "not valid text",
	"1\n0 0 0 0\n":                          "hints or with another edge order",
	"0 0 0 1\n0 1 0 0\n":                    "the size must be given",
	"2 1\n0 0 0 1\n0 1 0\n":                 "line 3: expected four colour numbers",
	strings.Replace(board, "7 0", "4 0", 1): "line 4: piece number 4 is already used on line 3",
	strings.Replace(board, "t u p", "t u", 1):   "line 4: a piece needs a number and four edges",
	strings.Replace(board, "t u p", "t 1 p", 1): "an edge must be a letter",
	strings.ReplaceAll(board, " 0", " O"):       "not the letter O",
}

func TestParseNamesTheError(t *testing.T) {
	for text, want := range badBoards {
		_, err := jigsaw.Parse(text, jigsaw.Options{})
		testkit.WantError(t, err, want)
	}
	_, err := jigsaw.Parse(board, jigsaw.Options{Rows: 3, Cols: 3})
	testkit.WantError(t, err, "the size given is 3x3")
	_, err = jigsaw.Parse(board+strings.Repeat(" ", 1<<20), jigsaw.Options{})
	testkit.WantError(t, err, "1 MiB")
}

func TestAParseErrorHasItsPlace(t *testing.T) {
	_, err := jigsaw.Parse("1 1\n\n7  0 0 ? 0", jigsaw.Options{})
	if parseErr, ok := errors.AsType[*puzzle.ParseError](err); !ok || parseErr.Line != 3 || parseErr.Column != 8 {
		t.Errorf("got %#v", err)
	}
}

func TestNewMakesWhatParseDoes(t *testing.T) {
	pieces := parse(t, board).Pieces()
	if p := testkit.Must(jigsaw.New(pieces, jigsaw.Options{Rows: 2, Cols: 3}))(t); p.String() != board {
		t.Errorf("got %v", p)
	}
	for want, pieces := range map[string][]jigsaw.Piece{
		"cannot fill a square board": pieces,
		"repeated":                   make([]jigsaw.Piece, 4), "negative edge": {{Face: jigsaw.Face{-1}}}, "0 pieces": nil,
	} {
		_, err := jigsaw.New(pieces, jigsaw.Options{})
		testkit.WantError(t, err, want)
	}
}

func TestParseTakesOtherPeoplesFiles(t *testing.T) {
	for _, c := range []struct {
		text    string
		options jigsaw.Options
		want    string
	}{
		{"1\n1 3 4 2", jigsaw.Options{Edges: "NSWE"}, "1 1\n1 2 3 4\n[]"},
		{"1 2\n7 0 30 0 0\n8 0 0 0 30", jigsaw.Options{}, "1 2\n7 0 30 0 0\n8 0 0 0 30\n[]"},
		{"1 0 0 0 5", jigsaw.Options{}, "1 1\n0 0 0 5\n[]"},
		{"6682 @\r\n2337\r\n9957\r\n3898@", jigsaw.Options{Edges: "nwes"}, "2 2\n6 8 2 6\n2 3 7 3\n9 5 7 9\n3 9 8 8\n[1@r1c1 4@r2c2]"},
		{"aBcD", jigsaw.Options{Opposite: true}, "1 1\n1 a B c D\n[]"},
		{"a B c O", jigsaw.Options{NoFrame: true}, "1 1\n1 a b c o\n[]"},
		{"1 -2 −3 0", jigsaw.Options{Opposite: true}, "1 1\n1 -2 -3 0\n[]"},
	} {
		if p, err := jigsaw.Parse(c.text, c.options); err != nil || fmt.Sprint(p, p.Pins()) != strings.Replace(c.want, "\n[", "\n [", 1) {
			t.Errorf("%q: got %v, %v", c.text, p, err)
		}
	}
	p := testkit.Must(jigsaw.Parse("2 1\n6 0 6 6\n6 6 6 0", jigsaw.Options{BorderNumber: 6, Opposite: true}))(t)
	if a, err := p.Assemble([]jigsaw.Edge{6}); err != nil || p.Format(a) != "1 6 0 6 6\n2 6 6 6 0" {
		t.Errorf("with another border: %v, %v", a, err)
	}
}

func pinned(p *jigsaw.Puzzle, spelled string) (*jigsaw.Puzzle, error) {
	var pins []jigsaw.Pin
	for word := range strings.FieldsSeq(spelled) {
		pin, err := jigsaw.ParsePin(word)
		if err != nil {
			return nil, err
		}
		pins = append(pins, pin)
	}
	return p.WithPins(pins...)
}

func TestPinsSayWhyTheyCannotHold(t *testing.T) {
	p := parse(t, solvable)
	for pins, want := range map[string]string{
		"10@r1c1+0 7@R1C2 10@r1c1": "", "7@r1c1": "border", "10@r1c1+90": "border", "10@r1c1 10@r1c3": "two cells",
		"10@r1c1 2@r1c1": "two pieces", "10@r1c1 31@r1c2": "do not match",
	} {
		testkit.WantRemark(t, pins, testkit.Must(pinned(p, pins))(t).Obstacle(), want)
	}
	for _, pin := range []string{"99@r1c1", "10@r3c1", "10@r1c0", "10@r1c1+45", "r1c1"} {
		_, err := pinned(p, pin)
		testkit.WantError(t, err, `"`+pin+`"`)
	}
}

func TestAPinnedTwinIsTheOneInItsCell(t *testing.T) {
	p := testkit.Must(pinned(parse(t, "1 2\n1 0 a 0 0\n2 0 a 0 0"), "2@r1c1"))(t)
	if a := testkit.Must(p.Assemble([]jigsaw.Edge{1}))(t); a[0].Number != 2 || a[1].Number != 1 {
		t.Errorf("got %v", a)
	}
	_, err := p.ScanAnswer(strings.NewReader("1 0 a 0 0\n2 0 0 0 a"))
	testkit.WantError(t, err, "the pin 2@r1c1 does not hold")
}

func TestScanAnswerJudgesAsTheContestDoes(t *testing.T) {
	const mirrored = "2 0 t s 0\n7 0 p u t\n10 0 0 q p\n4 s r 0 0\n31 u v 0 r\n9 q 0 0 v\n"
	p := parse(t, solvable)
	for _, right := range []string{assembly, mirrored, strings.ToUpper(assembly)} {
		if got, err := p.ScanAnswer(strings.NewReader(right)); err != nil || len(got) != 6 {
			t.Errorf("%q: got %v, %v", right, got, err)
		}
	}
	_, err := testkit.Must(jigsaw.Parse(solvable, jigsaw.Options{NoFrame: true}))(t).ScanAnswer(strings.NewReader(mirrored))
	testkit.WantError(t, err, "flipped")
	for answer, want := range map[string]string{
		"":                "empty",
		"NONE\nsorry":     "line 2: unexpected",
		assembly + "done": "line 7: unexpected",
		assembly[:21]:     "ends after 2 of 6",
		strings.Replace(assembly, "4 s", "2 s", 1):                           "line 6: row 2, column 3: piece 2 is used twice",
		strings.Replace(assembly, "4 s", "5 s", 1):                           "no piece 5",
		strings.Replace(assembly, "u r 0 v", "u v 0 r", 1):                   "piece 31 is flipped",
		strings.Replace(assembly, "u r 0 v", "u r 0 z", 1):                   "cannot be rotated",
		strings.Replace(assembly, "0 t u p", "p 0 t u", 1):                   "on the rim",
		"10 0 p q 0\n31 0 v u r\n2 0 0 s t\n9 q v 0 0\n7 u p 0 t\n4 s 0 0 r": "left edge r does not match its neighbour p",
	} {
		_, err := p.ScanAnswer(strings.NewReader(answer))
		testkit.WantError(t, err, want)
	}
}

func TestAssembleRefusesSeamsThatThePiecesCannotShow(t *testing.T) {
	p := parse(t, solvable)
	seams := p.Seams(testkit.Must(p.ScanAnswer(strings.NewReader(assembly)))(t))
	if got := p.Format(testkit.Must(p.Assemble(seams))(t)); got+"\n" != assembly {
		t.Errorf("assembled as %q", got)
	}
	seams[0]++
	_, err := p.Assemble(seams)
	testkit.WantError(t, err, "no unused piece")
}

func TestObstacleGivesTheReason(t *testing.T) {
	pieces := func(size string, faces ...string) string {
		for i, face := range faces {
			size += fmt.Sprintf("\n%d %s", i, strings.Join(strings.Split(face, ""), " "))
		}
		return size
	}
	for text, want := range map[string]string{
		solvable: "",
		pieces("2 2", "00aa", "00aa", "00aa", "0aaa"):                                         "needs 4 corner pieces, but this one has 3",
		pieces("2 2", "00aa", "00aa", "00aa", "00ab"):                                         "a is on an odd number",
		pieces("2 2", "00ab", "00ab", "00aa", "00aa"):                                         "cannot form a ring",
		pieces("2 2", "00bb", "00bb", "00aa", "00aa"):                                         "cannot form one ring",
		pieces("1 3", "000a", "000a", "0b0b"):                                                 "cannot form one ring",
		pieces("3 3", "00aa", "00aa", "00aa", "00aa", "0aba", "0aba", "0aaa", "0aaa", "aaaa"): "b edges facing inward",
	} {
		testkit.WantRemark(t, text, parse(t, text).Obstacle(), want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(solvable, assembly)
	for text := range badBoards {
		f.Add(text, "NONE")
	}
	f.Fuzz(func(t *testing.T, text, answer string) {
		p, err := jigsaw.Parse(text, jigsaw.Options{UpToRotation: true})
		if err != nil {
			return
		}
		if again := parse(t, p.String()); again.String() != p.String() {
			t.Errorf("%q reads back as %q", p, again)
		}
		if a, _ := p.ScanAnswer(strings.NewReader(answer)); p.Obstacle() != "" && a != nil {
			t.Errorf("%q has an assembly, despite: %s", text, p.Obstacle())
		}
	})
}
