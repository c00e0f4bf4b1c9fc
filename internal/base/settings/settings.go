// Package settings holds the options that a user has set, by name and as text. They come from
// flags, from the page's form, or from the options line of a puzzle's file, which this package
// reads and writes.
package settings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// An Arity says what values an option takes.
type Arity int

// The arities.
const (
	OneValue Arity = iota
	Switch
	Repeated
	Document // A Document is a text of its own, such as a word list, which the front end fetches.
)

// An Option is something that a user can set for a kind. The first word of its
// usage in backquotes names its value.
type Option struct {
	Name    string
	Arity   Arity
	Usage   string
	Choices []string // Choices lists all its values, if they are few.

	// Label is its caption in a form. A form leaves out an option without one.
	Label    string
	Sample   string // Sample is what an empty field shows: the default, or an example.
	IsCommon bool   // IsCommon is true if most users want it.
}

// Settings holds the options that were given. Its methods record the first error in Err, so a
// caller can read many options and check once.
type Settings struct {
	Values map[string][]string
	// Origins says where the text of each Document came from, for messages.
	Origins map[string]string
	// Files holds the text that some values stand for.
	Files map[string]string
	// Off names the switches that were explicitly turned off.
	Off []string
	// LineWords are the words that options lines have added, as they were typed.
	LineWords []string
	Err       error
}

// New returns settings with no option set.
func New() *Settings {
	return &Settings{Values: map[string][]string{}, Origins: map[string]string{}, Files: map[string]string{}}
}

// Find looks an option up by its name.
func Find(options []Option, name string) (Option, bool) {
	if at := slices.IndexFunc(options, func(o Option) bool { return o.Name == name }); at >= 0 {
		return options[at], true
	}
	return Option{}, false
}

// SetWords sets options that are spelled name or name=value, as links and files store them.
func (s *Settings) SetWords(options []Option, words []string) {
	for _, word := range words {
		name, value, hasValue := strings.Cut(word, "=")
		switch o, isKnown := Find(options, name); {
		case !isKnown:
			s.Fail(fmt.Errorf("this puzzle has no option %s", text.Quote(name)))
		case o.Arity == Switch:
			s.FailIf(hasValue && value != "true", "%v takes no value", note.Set(name))
			s.Values[name] = []string{}
		case o.Arity == Repeated:
			s.Values[name] = append(s.Values[name], value)
		default:
			s.Values[name] = []string{value}
		}
	}
}

// SetIf gives an option its value, or turns a switch on, if isGiven is true.
func (s *Settings) SetIf(isGiven bool, name string, value ...string) {
	if isGiven {
		s.Values[name] = append([]string{}, value...)
	}
}

// Has reports whether an option was given.
func (s *Settings) Has(name string) bool { return s.Values[name] != nil }

// Text returns an option's value, or "".
func (s *Settings) Text(name string) string { return strings.Join(s.Values[name], "") }

// Number returns an option's value, or the fallback.
func (s *Settings) Number(name string, fallback, lo, hi int64) int64 {
	if !s.Has(name) {
		return fallback
	}
	n, err := strconv.ParseInt(s.Text(name), 10, 64)
	if err != nil || n < lo || n > hi {
		wanted := fmt.Sprintf("from %d to %d", lo, hi)
		if hi == math.MaxInt64 {
			wanted = fmt.Sprintf("of %d or more", lo)
		}
		s.Fail(note.New("%v takes a whole number %s, not %s", note.Set(name), wanted, text.Quote(s.Text(name))))
		return fallback
	}
	return n
}

// Choice returns the value of an option with choices, or "".
func (s *Settings) Choice(o Option) string {
	value := s.Text(o.Name)
	if s.Has(o.Name) && !slices.Contains(o.Choices, value) {
		s.Fail(note.New("%v takes %s, not %s%s",
			note.Set(o.Name), text.List(o.Choices, "or"), text.Quote(value), text.DidYouMean(value, o.Choices)))
	}
	return value
}

// Fail records an error, unless there is one already.
func (s *Settings) Fail(err error) { s.Err = cmp.Or(s.Err, err) }

// FailIf calls Fail if bad is true, with the arguments of note.New.
func (s *Settings) FailIf(bad bool, format string, args ...any) {
	if bad {
		s.Fail(note.New(format, args...))
	}
}
