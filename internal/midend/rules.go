package midend

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A file carries its rules in a comment, such as "# satpuzzle: base=12 leading-zeros".
// This is a stored format: see docs/puzzles.md.
const rulesMark, rulesVersion = "satpuzzle:", "1"

// RulesLine returns the line that stands above puzzles with these options, or "" for none.
func RulesLine(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "# " + rulesMark + " " + strings.Join(words, " ") + "\n"
}

// rulesOn returns the words of a line of rules.
func rulesOn(line scan.Line) (words []string, isRules bool) {
	comment := strings.TrimLeftFunc(line.Comment, func(r rune) bool { return r == '#' || unicode.IsSpace(r) })
	if len(comment) < len(rulesMark) || !strings.EqualFold(comment[:len(rulesMark)], rulesMark) {
		return nil, false
	}
	for _, field := range (scan.Line{Text: comment[len(rulesMark):]}).Fields() {
		words = append(words, field.Text)
	}
	return words, true
}

// under returns a reader that also keeps to a line of rules.
func (r Reader) under(line int, words []string) (Reader, error) {
	s := kind.NewSettings()
	for name, values := range r.settings.Values {
		s.Values[name] = slices.Clip(values)
	}
	s.Off = r.settings.Off
	for _, word := range words {
		s.Fail(addRule(s, r.Kind, word))
	}
	ruled := Reader{Kind: r.Kind, settings: s, parse: r.Kind.Parser(s), timeout: r.timeout}
	if s.Err != nil {
		return r, note.New("line %d: the line of rules: %w", line, s.Err)
	}
	return ruled, nil
}

func addRule(s *kind.Settings, k *kind.Kind, word string) error {
	name, value, _ := strings.Cut(word, "=")
	o, isKnown := kind.FindOption(k.Options, name)
	switch {
	case name == "v" && value == rulesVersion:
	case name == "v":
		return fmt.Errorf("version %s is unknown; a newer satpuzzle may read it", text.Quote(value))
	case !isKnown:
		return fmt.Errorf("%s is no rule of this kind of puzzle%s", text.Quote(name), rulesOf(k))
	case slices.Contains(s.Off, name):
		return note.New("it has %s, but %v is turned off", name, note.Set(name))
	case o.Arity == kind.OneValue && s.Has(name) && !isSameValue(s.Text(name), value):
		return note.New("%s contradicts %v", text.Quote(word), note.SetTo(name, text.Shorten(s.Text(name), 40)))
	case o.Arity != kind.Repeated || !slices.Contains(s.Values[name], value):
		s.SetWords(k.Options, []string{word})
	}
	return nil
}

func rulesOf(k *kind.Kind) string {
	var names []string
	for _, o := range k.Options {
		names = append(names, o.Name)
	}
	if names == nil {
		return ", which has none"
	}
	return ", which has " + text.List(names, "and")
}

func isSameValue(a, b string) bool {
	plain := func(value string) string { return strings.ReplaceAll(strings.TrimLeft(value, "0"), "×", "x") }
	return strings.EqualFold(plain(a), plain(b))
}
