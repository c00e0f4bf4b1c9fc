package settings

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
)

// A file carries its options in a comment, such as "# satpuzzle: base=12 leading-zeros".
// This options line is a stored format: see docs/formats.md.
const lineMark, lineVersion = "satpuzzle:", "1"

// Line returns the options line that stands above puzzles with these options, or "" for none.
func Line(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "# " + lineMark + " " + strings.Join(words, " ") + "\n"
}

// EndLine follows a list of puzzles under an options line, so that another list can be joined to it.
const EndLine = "# " + lineMark + "\n"

// A LineReader reads the options lines of one kind of puzzle.
type LineReader struct {
	Options []Option        // Options are those that a line may name.
	Check   func(*Settings) // Check reads their values, and records an error for an invalid one.
}

// Apply adds all the options lines in the text of one puzzle to the given settings. It also
// returns the text with those lines blanked, so that a parser does not apply them again. If
// the text has no options line, Apply returns its arguments.
func (r LineReader) Apply(given *Settings, input string) (applied *Settings, rest string, err error) {
	if !strings.ContainsAny(input, "#:") {
		return given, input, nil
	}
	lines, err := scan.LinesWithComments(input)
	if err != nil {
		return nil, "", err
	}
	applied, rest = given, input
	hasText, hasOptionsLine, endedAt := false, false, 0
	for i, line := range lines {
		if !line.IsBlank() && endedAt > 0 {
			return nil, "", note.New("%w", scan.Errorf(endedAt,
				"this empty options line resets the options in the middle of a puzzle")).
				Advise("if each line is a puzzle of its own, use %v", note.Set("batch"))
		}
		hasText = hasText || !line.IsBlank()
		words, isOptionsLine, err := r.Words(line)
		switch {
		case !isOptionsLine:
			continue
		case err != nil:
		case words != nil:
			applied, err = r.Add(applied, line.Number, words)
		case !hasText:
			applied = given
		case applied != given:
			endedAt = line.Number
		}
		if err != nil {
			return nil, "", err
		}
		lines[i].Comment, hasOptionsLine = "", true
	}
	if hasOptionsLine {
		rest = scan.Join(lines)
	}
	return applied, rest, nil
}

// Words returns the words of an options line. A misspelled line counts as one too, with an error.
func (r LineReader) Words(line scan.Line) (words []string, isOptionsLine bool, _ error) {
	_, lacksHash := cutMark(line.Text) // The # is lost when a line is copied from rendered Markdown.
	options, isOptionsLine := cutMark(line.Comment)
	if lacksHash || !isOptionsLine && r.isNearMiss(line.Comment) {
		return nil, true, scan.Errorf(line.Number,
			`this looks like an options line, which must start with "# %s"; reword it if it is only a comment`, lineMark)
	}
	for _, field := range (scan.Line{Text: options}).Fields() {
		words = append(words, field.Text)
	}
	return words, isOptionsLine, nil
}

func cutMark(s string) (rest string, hasMark bool) {
	s = strings.TrimLeftFunc(s, func(r rune) bool { return r == '#' || unicode.IsSpace(r) })
	if len(s) < len(lineMark) || !strings.EqualFold(s[:len(lineMark)], lineMark) {
		return "", false
	}
	return s[len(lineMark):], true
}

var nearMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^[#\s]*sat[ _-]?pu[sz]+[le]*s?\b\W*`) })

// isNearMiss reports whether a comment has something like the program's name, and then mostly options.
func (r LineReader) isNearMiss(comment string) bool {
	if !strings.Contains(strings.ToLower(comment), "sat") {
		return false
	}
	rest := nearMark().ReplaceAllString(comment, "")
	fields, options := scan.Line{Text: rest}.Fields(), 0
	for i, field := range fields {
		name, _, _ := strings.Cut(strings.TrimLeft(field.Text, "-"), "=")
		if _, isOption := Find(r.Options, strings.ToLower(name)); isOption || name == "v" {
			options++
		} else if i == 0 {
			return false
		}
	}
	return rest != comment && options > 0 && (2*options >= len(fields) || strings.Contains(fields[0].Text, "="))
}

// Add returns a copy of the settings with the words of the options line that has this number.
// A word that contradicts the settings is an error.
func (r LineReader) Add(given *Settings, number int, words []string) (*Settings, error) {
	s := New()
	s.Off, s.LineWords = given.Off, slices.Concat(given.LineWords, words)
	for name, values := range given.Values {
		s.Values[name] = slices.Clip(values)
	}
	for _, word := range words {
		s.Fail(r.addWord(s, word))
	}
	if r.Check(s); s.Err != nil {
		return nil, lineError{scan.Errorf(number, "the options line: %v", s.Err), s.Err}
	}
	return s, nil
}

// A lineError is a parse error that also unwraps to its cause, which may be a note for a front end to word.
type lineError struct {
	error
	cause error
}

func (e lineError) Unwrap() []error { return []error{e.error, e.cause} }

func (r LineReader) addWord(s *Settings, word string) error {
	name, value, _ := strings.Cut(word, "=")
	o, isKnown := Find(r.Options, name)
	switch {
	case name == "v" && value == lineVersion:
	case name == "v":
		return fmt.Errorf("version %s is unknown; a newer satpuzzle may read it", text.Quote(value))
	case !isKnown:
		return fmt.Errorf("%s is not an option of this kind of puzzle, which has %s", text.Quote(name), r.names())
	case slices.Contains(s.Off, name):
		return note.New("it sets %s, but %v is turned off", name, note.Set(name))
	case o.Arity == OneValue && s.Has(name) && !isSameValue(s.Text(name), value):
		return note.New("%s contradicts %v", text.Quote(word), note.SetTo(name, text.Shorten(s.Text(name), 40)))
	case o.Arity != Repeated || !slices.Contains(s.Values[name], value):
		s.SetWords(r.Options, []string{word})
	}
	return nil
}

func (r LineReader) names() string {
	if len(r.Options) == 0 {
		return "none"
	}
	var names []string
	for _, o := range r.Options {
		names = append(names, o.Name)
	}
	return text.List(names, "and")
}

func isSameValue(a, b string) bool {
	plain := func(value string) string {
		return strings.NewReplacer("×", "x", "X", "x").Replace(strings.TrimLeft(value, "0"))
	}
	a, b = plain(a), plain(b)
	return strings.EqualFold(a, b) || a == b+"x"+b || b == a+"x"+a // The side of a square has two spellings.
}
