package kind

import (
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Suite is a set of puzzles that reveal the usual bugs of an encoder.
type Suite struct {
	// Options are the settings that choose among the puzzles.
	Options []settings.Option
	// Texts reads the values of Options, and returns the puzzles. They are small, and some have no
	// solution.
	Texts func(*settings.Settings) []string
}
