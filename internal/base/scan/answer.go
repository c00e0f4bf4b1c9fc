package scan

import (
	"errors"
	"io"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// A Form says what an answer to one kind of puzzle looks like.
type Form struct {
	Denial string // the word that denies any solution
	Sample string // the forms that can be read, to follow "an answer is"
}

// An Unreadable is a line that is not even a wrong answer.
type Unreadable struct{ Cause string }

func (u Unreadable) Error() string { return u.Cause }

// Answer passes the lines of an answer to visit, up to the first fault. It
// reports whether the answer is just the word that denies any solution.
func Answer(answer io.Reader, form Form, visit func(Line) error) (denied bool, err error) {
	empty := true
	for line, err := range Each(answer) {
		switch fault, hasPlace := errors.AsType[*ParseError](err); {
		case hasPlace:
			err = Unreadable{fault.Cause}
		case err != nil:
		case denied:
			err = line.Unexpected(form.Denial)
		case empty && line.Is(form.Denial):
			denied = true
		default:
			err = visit(line)
		}
		if garbled, ok := errors.AsType[Unreadable](err); ok {
			err = form.unreadable(line, garbled.Cause)
		}
		if err != nil {
			return false, err
		}
		empty = false
	}
	if empty {
		return false, form.unreadable(Line{Number: 1}, "the answer is empty")
	}
	return denied, nil
}

func (f Form) unreadable(line Line, cause string) error {
	what := "it"
	if !line.IsBlank() {
		what = text.Quote(strings.TrimSpace(line.Text))
	}
	return Errorf(line.Number, "%s cannot be read (%s); an answer is %s, or %s", what, cause, f.Sample, f.Denial)
}

// Garbled turns a fault in a line's fields into an Unreadable. It passes nil on.
func Garbled(err error) error {
	if fault, hasPlace := errors.AsType[*ParseError](err); hasPlace {
		return Unreadable{fault.Cause}
	}
	return err
}

// Unexpected returns the error for a line that follows what should be the last.
func (l Line) Unexpected(last string) error {
	return Errorf(l.Number, "unexpected %s after %s", text.Quote(l.Text), last)
}

// Joined returns the line's fields with nothing between them.
func (l Line) Joined() string { return strings.Join(strings.FieldsFunc(l.Text, isSeparator), "") }
