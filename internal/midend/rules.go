package midend

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// A file carries its rules in a comment, such as "# satpuzzle: base=12 leading-zeros".
// This is a stored format: see docs/formats.md.
const rulesMark, rulesVersion = "satpuzzle:", "1"

// RulesLine returns the line that stands above puzzles with these options, or "" for none.
func RulesLine(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "# " + rulesMark + " " + strings.Join(words, " ") + "\n"
}

// EndOfRules follows a list of puzzles under a line of rules, so that another list can be joined to it.
const EndOfRules = "# " + rulesMark + "\n"

var nearMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^[#\s]*sat[ _-]?pu[sz]+[le]*s?\b\W*`) })

// refuseNearMiss refuses a comment that has our name and then mostly rules, but not the mark.
func refuseNearMiss(line scan.Line, k *kind.Kind) error {
	if !strings.Contains(strings.ToLower(line.Comment), "sat") {
		return nil
	}
	rest := nearMark().ReplaceAllString(line.Comment, "")
	fields, rules := scan.Line{Text: rest}.Fields(), 0
	for i, field := range fields {
		name, _, _ := strings.Cut(strings.TrimLeft(field.Text, "-"), "=")
		if _, isRule := kind.FindOption(k.Options, strings.ToLower(name)); isRule || name == "v" {
			rules++
		} else if i == 0 {
			return nil
		}
	}
	if rest == line.Comment || rules == 0 || 2*rules < len(fields) && !strings.Contains(fields[0].Text, "=") {
		return nil
	}
	return nearMiss(line)
}

func nearMiss(line scan.Line) error {
	return scan.Errorf(line.Number, `this looks like a line of rules, which must start with "# %s"; reword it if it is only a comment`, rulesMark)
}

func cutMark(s string) (rest string, hasMark bool) {
	s = strings.TrimLeftFunc(s, func(r rune) bool { return r == '#' || unicode.IsSpace(r) })
	if len(s) < len(rulesMark) || !strings.EqualFold(s[:len(rulesMark)], rulesMark) {
		return "", false
	}
	return s[len(rulesMark):], true
}

// rulesOn returns the words of a line of rules. One that is misspelled counts too, with an error.
func (r Reader) rulesOn(line scan.Line) (words []string, isRules bool, _ error) {
	if _, lacksHash := cutMark(line.Text); lacksHash { // as when it is copied from rendered Markdown
		return nil, true, nearMiss(line)
	}
	rules, isRules := cutMark(line.Comment)
	if !isRules {
		err := refuseNearMiss(line, r.Kind)
		return nil, err != nil, err
	}
	for _, field := range (scan.Line{Text: rules}).Fields() {
		words = append(words, field.Text)
	}
	return words, true, nil
}

// underRulesOf returns a reader for one puzzle, to which all its lines of rules apply.
func (r Reader) underRulesOf(input string) (Reader, error) {
	ruled, hasRules, hasText, endedAt := r, false, false, 0
	for line, err := range scan.WithComments(strings.NewReader(input)) {
		if err != nil { // the parser reports what is no text
			continue
		}
		if !line.IsBlank() && endedAt > 0 {
			return r, note.New("line %d: the rules end here, but the puzzle goes on", endedAt).Advise("if each line is a puzzle of its own, use %v", note.Set("batch"))
		}
		hasText = hasText || !line.IsBlank()
		switch words, isRules, err := r.rulesOn(line); {
		case err != nil:
			return r, err
		case words != nil:
			if ruled, err = ruled.under(line.Number, words); err != nil {
				return r, err
			}
			hasRules = true
		case isRules && !hasText:
			ruled, hasRules = r, false
		case isRules && hasRules:
			endedAt = line.Number
		}
	}
	return ruled, nil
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
	plain := func(value string) string {
		return strings.NewReplacer("×", "x", "X", "x").Replace(strings.TrimLeft(value, "0"))
	}
	a, b = plain(a), plain(b)
	return strings.EqualFold(a, b) || a == b+"x"+b || b == a+"x"+a // the side of a square has two spellings
}
