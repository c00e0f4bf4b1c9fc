package scan

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Form says what an answer to one kind of puzzle looks like.
type Form struct {
	Denial string // Denial is the word that says that there is no solution.
	Sample string // Sample describes the forms that can be read, in words that follow "an answer is".
}

// An Unreadable is the error for a line that cannot be read as an answer at all, right or wrong.
type Unreadable struct{ Cause string }

func (u Unreadable) Error() string { return u.Cause }

// These limit a run of lines with no content. An answer as a whole has no limit, but its
// content is finite, so these limits and the one on a line's length bring an endless answer to an end.
const (
	maxFillerLines = 1_000_000
	maxFillerBytes = 16 << 20
)

// ErrFiller is what a visitor returns for a line that is allowed but says nothing, such as the
// rule under a column sum. Answer treats it as a blank line.
var ErrFiller = errors.New("the line has no content")

// Answer passes the lines of an answer to visit, up to the first error. It
// reports whether the answer only denies that there is a solution, with the form's own word or
// with another that people use, such as "impossible".
func Answer(answer io.Reader, form Form, visit func(Line) error) (denied bool, err error) {
	lastContent, fillerBytes := 0, 0
	for line, err := range everyLine(answer) {
		switch {
		case err != nil:
			err = unreadableLine(err)
		case line.IsBlank():
			err = ErrFiller
		case denied:
			err = line.Unexpected(form.Denial)
		case lastContent == 0 && line.Says(form.Denial, "false", "impossible", "unsolvable", "no solution", "no solutions"):
			denied = true
		default:
			err = visit(line)
		}
		if errors.Is(err, ErrFiller) {
			fillerBytes += len(line.Text) + len(line.Comment)
			if fillerBytes > maxFillerBytes || line.Number-lastContent > maxFillerLines {
				return false, Errorf(lastContent+1, "the answer has more than %d lines or %d MiB with no content, starting here",
					maxFillerLines, maxFillerBytes>>20)
			}
			continue
		}
		if garbled, ok := errors.AsType[Unreadable](err); ok {
			err = form.unreadable(line, garbled.Cause)
		}
		if err != nil {
			return false, err
		}
		lastContent, fillerBytes = line.Number, 0
	}
	if lastContent == 0 {
		return false, form.unreadable(Line{Number: 1}, "the answer is empty")
	}
	return denied, nil
}

// Says reports whether the line is one of some phrases, in any case, with or without a full stop.
func (l Line) Says(phrases ...string) bool {
	said := strings.Join(strings.Fields(strings.TrimSuffix(strings.TrimFunc(l.Text, isSeparator), ".")), " ")
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.EqualFold(said, phrase) })
}

// unreadableLine is like Garbled, but it words the limit on length for a line and not for a puzzle.
func unreadableLine(err error) error {
	if parse, ok := errors.AsType[*ParseError](err); ok && parse.Cause == ErrTooLong.Error() {
		return Unreadable{fmt.Sprintf("the line is longer than %d MiB", MaxBytes>>20)}
	}
	return Garbled(err)
}

func (f Form) unreadable(line Line, cause string) error {
	what := "it"
	if !line.IsBlank() {
		what = text.Quote(strings.TrimSpace(line.Text))
	}
	return Errorf(line.Number, "%s cannot be read (%s); an answer is %s, or %s", what, cause, f.Sample, f.Denial)
}

// Garbled turns an error in a line's fields into an Unreadable. It passes nil on.
func Garbled(err error) error {
	if parseErr, hasPlace := errors.AsType[*ParseError](err); hasPlace {
		return Unreadable{parseErr.Cause}
	}
	return err
}

// Unexpected returns the error for a line that follows what should be the last.
func (l Line) Unexpected(last string) error {
	return Errorf(l.Number, "unexpected %s after %s", text.Quote(l.Text), last)
}

// Joined returns the line's fields with nothing between them.
func (l Line) Joined() string { return strings.Join(strings.FieldsFunc(l.Text, isSeparator), "") }
