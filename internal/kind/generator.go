package kind

import (
	"context"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/picture"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Generator makes new puzzles. A kind without one has the zero value.
type Generator struct {
	Options []settings.Option
	Draws   bool // what it makes has a picture
	Plants  bool // it makes one puzzle, around an answer
	// Plan reads the values of Options, and returns the work that they ask for. Only
	// the work reads documents.
	Plan func(*settings.Settings) func(context.Context, Workshop) error
}

// A Workshop takes what a generator has to give.
type Workshop struct {
	Take     func(Made) error
	Note     func(*note.Note)
	Progress func(Progress)
}

// Made is a new puzzle.
type Made struct {
	Text     string   // with its last line end
	Rules    []string // those of the puzzle's options that are not the default, as in settings.Settings.SetWords
	Counting string   // a further option, without which a unique puzzle has more solutions than one
	Answer   string   // the planted solution, if any, with its last line end
	Picture  *picture.Picture
}

// Progress is how many things have been tried, and of how many if that is known.
type Progress struct {
	Done, Total int64
	Thing       string
}
