// Package options lists the options of each puzzle by name, and converts between their text and
// their values. The command reads its flags with it and the public parsers read an options line
// with it, so a word such as base=12 means the same to both.
//
// The puzzle packages import this one, so it cannot name their types. Alphametic and Jigsaw have
// the same fields as the public Options types, and convert to and from them.
package options

import (
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// apply adds the options lines of a text to the given settings, and checks their values with read.
// It returns nil if the text sets no option, or beside an error.
func apply[T any](
	input string, given *settings.Settings, options []settings.Option, read func(*settings.Settings) T,
) (*settings.Settings, error) {
	lines := settings.LineReader{Options: options, Check: func(s *settings.Settings) { read(s) }}
	applied, _, err := lines.Apply(given, input)
	if applied == given {
		return nil, nil
	}
	return applied, err
}

// cutSize splits a size such as 4x3.
func cutSize(size string) (rows, cols string, hasBoth bool) {
	return strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
}

// ReadPins parses the values of the option "pin", and stops at the first error.
func ReadPins[P any](spelled []string, parse func(string) (P, error)) (pins []P, _ error) {
	for _, word := range spelled {
		pin, err := parse(word)
		if err != nil {
			return nil, err
		}
		pins = append(pins, pin)
	}
	return pins, nil
}
