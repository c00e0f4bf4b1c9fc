package service

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// settingsOf takes flags as name or name=value, with spaces between them.
func settingsOf(options []settings.Option, flags string) *settings.Settings {
	s := settings.New()
	s.SetWords(options, strings.Fields(flags))
	return s
}

// set passes an argument on to the mid-end, unless it is blank.
func (j *job) set(name, value string) {
	if strings.TrimSpace(value) != "" {
		j.settings.Values[name] = []string{value}
	}
}

func labelOf(o settings.Option) string { return cmp.Or(o.Label, o.Name) }

// wordingOf makes messages refer to a setting by the label of its form field.
func wordingOf(options []settings.Option) note.Wording {
	return func(s note.Setting) string {
		switch o, isKnown := settings.Find(options, s.Name); {
		case s == note.Task("explain"):
			return "“Explain”"
		case s.Name == "map":
			return "“Its map”"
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
