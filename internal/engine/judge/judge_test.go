package judge_test

import (
	"io"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/engine/judge"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func sum(t *testing.T) *kind.Puzzle {
	t.Helper()
	return testkit.Must(catalog.Restore(kind.Record{Kind: "alphametic", Text: "A+B=C"}))(t)
}

// An endless reader repeats its text for ever.
type endless struct{ text, rest string }

func (e *endless) Read(p []byte) (int, error) {
	if e.rest == "" {
		e.rest = e.text
	}
	n := copy(p, e.rest)
	e.rest = e.rest[n:]
	return n, nil
}

var comment = "#" + strings.Repeat("x", 1<<16) + "\n"

func TestAnEndlessAnswerIsRejected(t *testing.T) {
	const noContent = "line 2: the answer has more than 1000000 lines"
	for _, test := range []struct{ start, repeated, want string }{
		{"Yes\n", comment, noContent},
		{"No\n", strings.Repeat(",", 1000) + "\n\n", noContent},
		{"Yes\n", "\n", noContent},
		{"1\n", "---" + comment, noContent},
		{"", "1111", "line 1: it cannot be read (the line is longer than 1 MiB)"},
		{"", "1+2=3\n", "line 2: this solution repeats"},
	} {
		answer := io.MultiReader(strings.NewReader(test.start), &endless{text: test.repeated})
		testkit.WantRemark(t, test.start, testkit.Must(judge.Answer(t.Context(), sum(t), answer, nil))(t), test.want)
	}
}

func TestARightAnswerMayHaveAnyLength(t *testing.T) {
	stream := judge.NewStream(t.Context(), sum(t), func() { t.Error("the program was stopped") })
	defer stream.Discard()
	padding := []byte(strings.Repeat(comment, 14<<4)) // 14 MiB
	for _, solution := range []string{"1+2=3", "1+3=4", "1+4=5", "1+5=6", "1+6=7"} {
		testkit.Must(stream.Write(padding))(t)
		testkit.Must(io.WriteString(stream, solution+"\n"))(t)
	}
	if got := testkit.Must(stream.Finish())(t); len(got.Solutions) != 5 || !stream.HasDelayed() {
		t.Errorf("got %d solutions; delayed: %v", len(got.Solutions), stream.HasDelayed())
	}
}
