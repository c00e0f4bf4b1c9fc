package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/puzzle"
)

// Errorf returns a *puzzle.ParseError for a whole line.
func Errorf(line int, format string, args ...any) error {
	return &puzzle.ParseError{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// A Remedy is an error that an option would cure. The library leaves it to the
// command to name the option's flag.
type Remedy struct {
	Err    error
	Option string
}

func (r Remedy) Error() string { return r.Err.Error() }
func (r Remedy) Unwrap() error { return r.Err }

// Quote makes a user's text short and safe for a message.
func Quote(s string) string {
	return strconv.Quote(Shorten(s, 40))
}

// Shorten cuts s to at most n characters, and marks the cut.
func Shorten(s string, n int) string {
	if utf8.RuneCountInString(s) <= n {
		return s
	}
	return string([]rune(s)[:n-3]) + "..."
}

// Printable escapes whatever a terminal would obey instead of showing.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Count puts a number before a noun, in the plural where it is due.
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// NothingAfter returns an error for any line past the first n, which end in
// what is named by last.
func NothingAfter(lines []Line, n int, last string) error {
	if len(lines) <= n {
		return nil
	}
	return Errorf(lines[n].Number, "unexpected %s after %s", Quote(lines[n].Text), last)
}
