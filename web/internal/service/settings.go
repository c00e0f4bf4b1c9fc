package service

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
)

// settingsOf takes flags as name or name=value, with spaces between them.
func settingsOf(options []kind.Option, flags string, further map[string]string) *kind.Settings {
	s := &kind.Settings{Values: map[string][]string{}, Origins: map[string]string{}}
	for flag := range strings.FieldsSeq(flags) {
		name, value, hasValue := strings.Cut(flag, "=")
		switch o, isKnown := find(options, name); {
		case !isKnown:
			s.Fail(fmt.Errorf("this puzzle has no option %s", text.Quote(name)))
		case o.Arity == kind.Switch:
			s.FailIf(hasValue && value != "true", "%v takes no value", note.Set(name))
			s.Values[name] = []string{}
		case o.Arity == kind.Repeated:
			s.Values[name] = append(s.Values[name], value)
		default:
			s.Values[name] = []string{value}
		}
	}
	for name, value := range further {
		if o, _ := find(options, name); strings.TrimSpace(value) != "" {
			s.Values[name], s.Origins[name] = []string{value}, labelOf(o)
		}
	}
	return s
}

func find(options []kind.Option, name string) (kind.Option, bool) {
	if at := slices.IndexFunc(options, func(o kind.Option) bool { return o.Name == name }); at >= 0 {
		return options[at], true
	}
	return kind.Option{}, false
}

func labelOf(o kind.Option) string { return cmp.Or(o.Label, o.Name) }

// wordingOf words a setting as the label of its field.
func wordingOf(options []kind.Option) note.Wording {
	return func(s note.Setting) string {
		switch o, isKnown := find(options, s.Name); {
		case s == note.Task("explain"):
			return "“Explain”"
		case s == note.SetTo("solver", string(search.Backtrack)):
			return "backtracking"
		case !isKnown || s.IsTask:
			return ""
		case s.Value != "":
			return fmt.Sprintf("“%s: %s”", labelOf(o), s.Value)
		default:
			return "“" + labelOf(o) + "”"
		}
	}
}

// flagsWithout drops flags by their names.
func flagsWithout(flags string, isDropped func(name string) bool) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(flags), func(flag string) bool {
		name, _, _ := strings.Cut(flag, "=")
		return isDropped(name)
	}), " ")
}
