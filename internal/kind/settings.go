package kind

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
)

// An Arity says how many values a flag takes.
type Arity int

// The arities.
const (
	OneValue Arity = iota
	Switch
	Repeated
)

// A Flag is an option of a kind, as the command offers it. The first word of
// its usage in backquotes names its value.
type Flag struct {
	Name  string
	Arity Arity
	Usage string
}

// Settings holds the flags that were given. Its readers keep the first fault.
type Settings struct {
	Values map[string][]string
	Err    error
}

// Has reports whether a flag was given.
func (s *Settings) Has(name string) bool { return s.Values[name] != nil }

// Text returns a flag's value, or "".
func (s *Settings) Text(name string) string { return strings.Join(s.Values[name], "") }

// Number returns a flag's value, or the fallback.
func (s *Settings) Number(name string, fallback, least, most int64) int64 {
	if !s.Has(name) {
		return fallback
	}
	n, err := strconv.ParseInt(s.Text(name), 10, 64)
	if err != nil || n < least || n > most {
		wanted := fmt.Sprintf("from %d to %d", least, most)
		if most == math.MaxInt64 {
			wanted = fmt.Sprintf("of %d or more", least)
		}
		s.Fail(fmt.Errorf("--%s takes a whole number %s, not %s", name, wanted, text.Quote(s.Text(name))))
		return fallback
	}
	return n
}

// Fail records a fault, unless there is one already.
func (s *Settings) Fail(err error) { s.Err = cmp.Or(s.Err, err) }

// FailIf is Fail under a condition.
func (s *Settings) FailIf(bad bool, message string) {
	if bad {
		s.Fail(errors.New(message))
	}
}
