package scan

import (
	"io"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// Answer passes the lines of an answer to visit, up to the first fault. It
// reports whether the answer is just the word that denies any solution.
func Answer(answer io.Reader, denial string, visit func(Line) error) (denied bool, err error) {
	empty := true
	for line, err := range Each(answer) {
		switch {
		case err != nil:
		case denied:
			err = line.Unexpected(denial)
		case empty && line.Is(denial):
			denied = true
		default:
			err = visit(line)
		}
		if err != nil {
			return false, err
		}
		empty = false
	}
	if empty {
		return false, Errorf(1, "the answer is empty")
	}
	return denied, nil
}

// Unexpected returns the error for a line that follows what should be the last.
func (l Line) Unexpected(last string) error {
	return Errorf(l.Number, "unexpected %s after %s", text.Quote(l.Text), last)
}

// Joined returns the line's fields with nothing between them.
func (l Line) Joined() string { return strings.Join(strings.FieldsFunc(l.Text, isSeparator), "") }
