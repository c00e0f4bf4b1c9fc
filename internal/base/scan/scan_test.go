package scan_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func TestLinesAreTheSameHoweverTheyWereSaved(t *testing.T) {
	want := []scan.Line{{Number: 1, Text: "é"}, {Number: 3, Text: "b", Comment: "#c"}}
	for name, input := range map[string]string{
		"LF": "é\n\nb#c\n", "CRLF": "é\r\n\r\nb#c\r\n", "CR": "é\r\rb#c", "BOM": "\ufeffé\n\nb#c",
		"comment line": "é\n# title\nb#c", "empty spreadsheet row": "é\n,\"\";\nb#c",
		"UTF-16LE": "\xff\xfe\xe9\x00\n\x00\n\x00b\x00#\x00c\x00", "UTF-16BE": "\xfe\xff\x00\xe9\x00\n\x00\n\x00b\x00#\x00c",
	} {
		var streamed []scan.Line
		for line, err := range scan.Each(iotest.OneByteReader(strings.NewReader(input))) {
			streamed = append(streamed, testkit.Must(line, err)(t))
		}
		if whole := testkit.Must(scan.Lines(input))(t); !slices.Equal(whole, want) || !slices.Equal(streamed, want) {
			t.Errorf("%s: Lines gives %v, and Each gives %v", name, whole, streamed)
		}
	}
}

func TestLinesRefusesWhatIsNotAPuzzle(t *testing.T) {
	for input, want := range map[string]string{
		"a\n\xe9": "line 2: these bytes are not valid text", "a\x00": "line 1: these bytes", strings.Repeat("a", scan.MaxBytes+1): "1 MiB",
	} {
		_, err := scan.Lines(input)
		testkit.WantError(t, err, want)
	}
}

func TestEachGoesOnAfterABadLineButNotAfterAReadError(t *testing.T) {
	input := strings.NewReader(strings.Repeat("a", 2*scan.MaxBytes) + "\r\n\xff\ngood\n")
	var got []string
	for line, err := range scan.Each(io.MultiReader(input, iotest.ErrReader(io.ErrClosedPipe))) {
		_, hasPlace := errors.AsType[*scan.ParseError](err)
		got = append(got, fmt.Sprintf("%d %q %v %v", line.Number, line.Text, hasPlace, errors.Is(err, io.ErrClosedPipe)))
	}
	if want := []string{`1 "" true false`, `2 "" true false`, `3 "good" false false`, `4 "" false true`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJoinKeepsLineNumbersAndComments(t *testing.T) {
	const input = "\n# title\na # b\n\n\nc"
	if got := scan.Join(testkit.Must(scan.LinesWithComments(input))(t)); got != input {
		t.Errorf("got %q", got)
	}
}

func TestFieldsKnowTheirColumns(t *testing.T) {
	got := scan.Line{Number: 7, Text: "é,\"12\";\t é"}.Fields()
	want := []scan.Field{{Line: 7, Column: 1, Text: "é"}, {Line: 7, Column: 4, Text: "12"}, {Line: 7, Column: 10, Text: "é"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNumbersAreDecimalAndUnsigned(t *testing.T) {
	if n := testkit.Must(scan.Field{Text: "010"}.Number("it"))(t); n != 10 {
		t.Errorf("010 is %d", n)
	}
	for text, want := range map[string]string{"-1": "must be", "+1": "must be", "1.0": "must be", strings.Repeat("9", 20): "is too large"} {
		_, err := scan.Field{Line: 2, Column: 3, Text: text}.Number("the size")
		testkit.WantError(t, err, "line 2, column 3: the size "+want)
	}
}

func TestEachLongLinePassesOnEveryLineUnchanged(t *testing.T) {
	want := []string{"a # b", "", strings.Repeat("x", 2*scan.MaxBytes), "c"}
	var got []string
	err := scan.EachLongLine(strings.NewReader("a # b\r\n\n"+want[2]+"\rc"), func(_ int, line []byte) error {
		got = append(got, string(line))
		return nil
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %.20q and %v", got, err)
	}
}

func TestLimitedAllowsExactlyItsLimit(t *testing.T) {
	testkit.Must(io.ReadAll(scan.Limited(strings.NewReader("abc"), 3, "a map")))(t)
	_, err := io.ReadAll(scan.Limited(strings.NewReader("abcd"), 3, "a map"))
	testkit.WantError(t, err, "for a map")
}

func TestAnswerTellsADenialFromLinesAndFromNonsense(t *testing.T) {
	for input, want := range map[string]string{
		"none\n":      "true [] <nil>",
		"1\n\n--\n2":  "false [1 2] <nil>",
		"NONE\n1":     `line 2: unexpected "1" after NONE`,
		"1\nNONE":     `line 2: "NONE" cannot be read (it is no number); an answer is numbers, or NONE`,
		"# nothing\n": "the answer is empty",
	} {
		var lines []string
		denied, err := scan.Answer(strings.NewReader(input), scan.Form{Denial: "NONE", Sample: "numbers"}, func(line scan.Line) error {
			switch {
			case line.Text == "--":
				return scan.ErrFiller
			case !line.Fields()[0].IsNumber():
				return scan.Unreadable{Cause: "it is no number"}
			}
			lines = append(lines, line.Text)
			return nil
		})
		testkit.WantRemark(t, input, fmt.Sprint(denied, lines, err), want)
	}
}
