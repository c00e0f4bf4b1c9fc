package kind

import (
	"context"
	"io"
	"time"
)

// A Generator makes new puzzles. A kind without one has the zero value.
type Generator struct {
	Flags []Flag

	// Plan reads the values of Flags, and returns the work that they ask for.
	Plan func(*Settings) func(context.Context, Workshop) error
}

// A Workshop is what the command lends to a generator.
type Workshop struct {
	Out io.Writer

	// Read passes the text of a file, or of standard input for "-", to parse.
	Read func(path string, parse func(content string) error) error

	Note         func(remark string)
	ShowProgress func(status func(elapsed time.Duration) string) (stop func())
}
