// Package scan reads text as people save it: with byte order marks, any line
// ends, comments and spreadsheet separators.
package scan

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes limits the text of one puzzle.
const MaxBytes = 1 << 20

// ErrTooLong refuses a puzzle of more than MaxBytes.
var ErrTooLong = errors.New("the text is longer than the limit of 1 MiB per puzzle")

// A Line is one line of text, split into its content and its comment.
type Line struct {
	// Number counts from 1.
	Number  int
	Text    string
	Comment string // Comment runs from the first # to the end, or is "".
}

// Lines returns the lines of one puzzle that are not blank, and stops at the first error.
func Lines(input string) ([]Line, error) {
	lines, err := LinesWithComments(input)
	return slices.DeleteFunc(lines, Line.IsBlank), err
}

func decoder() transform.Transformer { return encoding.BOMOverride(transform.Nop) }

// Decode drops a byte order mark and turns UTF-16 into UTF-8.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, decoder())
}

// Each yields the lines of r in constant memory, and skips empty and comment
// lines. A line that is too long or is not text yields a parse error and the scan
// goes on; a read error ends it.
func Each(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range WithComments(r) {
			if (err != nil || !line.IsBlank()) && !yield(line, err) {
				return
			}
		}
	}
}

// WithComments is like Each, but it also yields the lines that hold only a comment.
func WithComments(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range everyLine(r) {
			if (err != nil || !line.IsBlank() || line.Comment != "") && !yield(line, err) {
				return
			}
		}
	}
}

// everyLine is like WithComments, but it also yields blank lines.
func everyLine(r io.Reader) iter.Seq2[Line, error] { return scan(bufio.NewReader(Decode(r))) }

func scan(in io.ByteReader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := lineReader{in: in}
		for number := 1; ; number++ {
			raw, err := lines.next()
			if err != nil && !errors.Is(err, io.EOF) {
				yield(Line{Number: number}, err)
				return
			}
			if !yield(clean(number, raw)) || err != nil {
				return
			}
		}
	}
}

type lineReader struct {
	in      io.ByteReader
	line    []byte
	afterCR bool
	tooLong bool // The rest of the current line is to be skipped.
}

// next reads up to an LF, CR or CRLF, or returns early once it has MaxBytes+1 bytes, since the
// line may never end. The next call then skips the rest of that line.
func (r *lineReader) next() (string, error) {
	r.line = r.line[:0]
	for {
		b, err := r.in.ReadByte()
		if err != nil {
			return string(r.line), err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case endsCRLF:
		case r.tooLong:
			r.tooLong = b != '\n' && b != '\r'
		case b == '\n' || b == '\r':
			return string(r.line), nil
		default:
			r.line = append(r.line, b)
			if r.tooLong = len(r.line) > MaxBytes; r.tooLong {
				return string(r.line), nil
			}
		}
	}
}

func clean(number int, raw string) (Line, error) {
	if len(raw) > MaxBytes {
		return Line{Number: number}, Errorf(number, "%v", ErrTooLong)
	}
	for _, r := range raw {
		if r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return Line{Number: number}, Errorf(number, "these bytes are not valid text; save the file as UTF-8")
		}
	}
	content, _, _ := strings.Cut(raw, "#")
	return Line{number, content, raw[len(content):]}, nil
}

// IsBlank reports whether the line holds nothing but separators, as a spreadsheet's empty row does.
func (l Line) IsBlank() bool { return strings.TrimFunc(l.Text, isSeparator) == "" }

// Errorf returns a *ParseError for a whole line.
func Errorf(line int, format string, args ...any) error {
	return &ParseError{Line: line, Cause: fmt.Sprintf(format, args...)}
}
