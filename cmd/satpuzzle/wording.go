package main

import (
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/urfave/cli/v2"
)

// running is the current command. Advice names only the flags that it has.
var running = new(cli.Command)

// wording words a setting as a flag.
var wording note.Wording = func(s note.Setting) string {
	switch {
	case s == note.Task("prove"):
		return "solve --proof FILE --encoding auto+unpruned"
	case s.IsTask:
		return "satpuzzle " + s.Name
	case slices.ContainsFunc(running.Flags, func(flag cli.Flag) bool { return flag.Names()[0] == s.Name }):
		return strings.TrimSpace("--" + s.Name + " " + s.Value)
	}
	return ""
}

func describe(err error) string { return midend.Describe(err, wording) }
