package alphametic

import (
	"errors"
	"iter"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// This file reads typed text, and lists what else it might mean.

// maxGuardedBytes limits the search for alternative readings, since a longer text was not typed by
// hand.
const maxGuardedBytes = 4 << 10

func newParser(s *settings.Settings) kind.Parser {
	options := readOptions(s)
	return func(input string) (kind.Reading, error) {
		typed := draft{options: options}
		if len(input) <= maxGuardedBytes {
			typed.text = withoutComments(input)
		}
		readings, err := alphametic.Readings(input, options)
		if errors.Is(err, alphametic.ErrQuestion) || err != nil && strings.Contains(input, "#") && typed.isPuzzle() {
			// The error names both meanings of a ? or a #, so another reading would only distract.
			return kind.Reading{}, err
		} else if err != nil {
			return kind.Reading{Possible: alternativesOf(typed, nil)}, err
		}
		p := readings[0].Puzzle
		if err := refuseFactorial(p, typed.text); err != nil {
			return kind.Reading{}, err
		}
		r := kind.Reading{Puzzle: Of(p), Name: p.String(), Notes: notesOn(p), Possible: alternativesOf(typed, readings)}
		for _, other := range readings[1:] {
			r.Guessed = append(r.Guessed, kind.Alternative{
				Puzzle: Of(other.Puzzle), Name: other.String(), How: other.How, Remedy: note.New("%s", other.Remedy),
			})
		}
		return r, nil
	}
}

func withoutComments(input string) string {
	lines, _ := scan.Lines(input) // Input that is not text has no readings, so the error does not matter.
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = line.Text
	}
	return strings.Join(rows, "\n")
}

func notesOn(p *alphametic.Puzzle) (notes []*note.Note) {
	for _, warning := range p.Warnings() {
		notes = append(notes, note.New("%s", warning))
	}
	if p.SpansLines() {
		notes = append(notes, note.New("the lines were read as one puzzle with several equations").
			Advise("if each line is a puzzle of its own, use %v", note.Set("batch")))
	}
	return notes
}

// alternativesOf parses each draft only when it is asked for, and leaves out those that mean the same as a known reading.
func alternativesOf(typed draft, known []alphametic.Reading) iter.Seq[kind.Alternative] {
	return func(yield func(kind.Alternative) bool) {
		tried, known := []draft{typed}, slices.Clip(known)
		for _, r := range rewritings {
			for _, d := range r.drafts(typed) {
				if slices.Contains(tried, d) {
					continue
				}
				tried = append(tried, d)
				readings, _ := alphametic.Readings(d.text, d.options) // A draft need not be a valid puzzle.
				for _, reading := range readings {
					if slices.ContainsFunc(known, func(other alphametic.Reading) bool { return meanTheSame(reading, other) }) {
						continue
					}
					known = append(known, reading)
					if !yield(r.alternative(reading.Puzzle)) {
						return
					}
				}
			}
		}
	}
}

func meanTheSame(a, b alphametic.Reading) bool {
	return a.Options().Base == b.Options().Base && slices.Equal(a.Letters(), b.Letters()) &&
		reflect.DeepEqual(a.Conditions(), b.Conditions())
}

// refuseFactorial refuses A!=BCD, which makes a far better puzzle as a factorial.
func refuseFactorial(p *alphametic.Puzzle, typed string) error {
	if len(p.Conditions()) != 1 || p.Conditions()[0].Relation != alphametic.NotEqual {
		return nil
	}
	at := strings.IndexAny(typed, "!！")
	if at < 0 || strings.TrimRightFunc(typed[:at], unicode.IsSpace) != typed[:at] {
		return nil
	}
	left, right, _ := strings.Cut(p.String(), "!=")
	return note.New(`factorials are not supported; if you mean "differs", put spaces around the sign: %s != %s`,
		text.Shorten(left, 40), text.Shorten(right, 40))
}
