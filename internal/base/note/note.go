// Package note holds remarks and errors that mention settings. Each front end words a setting in
// its own way: as a flag, or as a field of a form.
package note

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Setting is an option, perhaps with a value.
type Setting struct {
	Name, Value string
	IsTask      bool // IsTask is true if it names another command, such as "explain".
}

// Set names an option.
func Set(name string) Setting { return Setting{Name: name} }

// SetTo names an option and its value.
func SetTo(name, value string) Setting { return Setting{Name: name, Value: value} }

// Task names another command.
func Task(name string) Setting { return Setting{Name: name, IsTask: true} }

// String is the default wording, for a front end that has none of its own.
func (s Setting) String() string { return strconv.Quote(strings.TrimSpace(s.Name + " " + s.Value)) }

// A Wording names a setting, or returns "" if its front end lacks it.
type Wording func(Setting) string

// A Note is a statement together with advice on it. Its Error method returns the statement alone.
type Note struct {
	statement phrase
	advice    []phrase
}

type phrase struct {
	format string
	args   []any
}

// New is like fmt.Errorf, but the arguments may be settings, or errors that hold notes.
func New(format string, args ...any) *Note { return &Note{statement: phrase{format, args}} }

// Advise adds a remedy. A front end that lacks one of its settings leaves it out.
func (n *Note) Advise(format string, args ...any) *Note {
	return &Note{n.statement, append(slices.Clip(n.advice), phrase{format, args})}
}

func (n *Note) Error() string { return n.Unwrap().Error() }

func (n *Note) Unwrap() error { return fmt.Errorf(n.statement.format, n.statement.args...) }

// Word returns an error's message, with the note that it holds in a front end's words.
func (w Wording) Word(err error) string {
	n, ok := errors.AsType[*Note](err)
	if !ok {
		return err.Error()
	}
	worded, _ := w.phrase(n.statement)
	for _, advice := range n.advice {
		if remedy, isOffered := w.phrase(advice); isOffered {
			worded += "; " + remedy
		}
	}
	return strings.Replace(err.Error(), n.Error(), worded, 1)
}

func (w Wording) phrase(p phrase) (worded string, isOffered bool) {
	args, isOffered := slices.Clone(p.args), true
	for i, arg := range args {
		switch arg := arg.(type) {
		case Setting:
			args[i], isOffered = cmp.Or(w(arg), arg.String()), isOffered && w(arg) != ""
		case error:
			args[i] = errors.New(w.Word(arg))
		}
	}
	return fmt.Errorf(p.format, args...).Error(), isOffered
}
