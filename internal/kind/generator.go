package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Generator makes new puzzles. A kind without one has the zero value.
type Generator struct {
	// Options are the settings that the generator takes.
	Options []settings.Option
	// Draws is true if the puzzles that it makes have a picture.
	Draws bool
	// Plants is true if it makes a single puzzle, built around a solution that it chose first.
	Plants bool
	// Plan reads the values of Options, and returns the work that they ask for. Only the work reads
	// documents such as a word list, so a bad option is reported before any file is opened.
	Plan func(*settings.Settings) func(context.Context, Workshop) error
}

// A Workshop receives a generator's output.
type Workshop struct {
	// Take receives each new puzzle. An error stops the generator.
	Take func(Made) error
	// Note receives remarks for the user, such as that few puzzles were found.
	Note func(*note.Note)
	// Progress is called now and then while the generator searches.
	Progress func(Progress)
}

// Made is a new puzzle.
type Made struct {
	// Text is the puzzle in its input format, with a final line end.
	Text string
	// Rules holds the options that differ from the default, each as name or name=value.
	Rules []string
	// Counting is a further option, such as up-to-rotation, under which the solution is unique.
	Counting string
	// Answer is the planted solution with a final line end, or "" if there is none.
	Answer string
	// Picture shows the puzzle for printing. It is nil unless [Generator.Draws] is set.
	Picture *picture.Picture
}

// Progress says how far a generator has come.
type Progress struct {
	// Done counts the things that were tried. Total is their final number, or 0 if that is unknown.
	Done, Total int64
	// Thing is the singular noun for what is counted, such as "board".
	Thing string
}
