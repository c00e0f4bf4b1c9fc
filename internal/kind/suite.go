package kind

import (
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Suite is puzzles that reveal the usual slips of an encoder.
type Suite struct {
	Options []settings.Option
	// Texts reads the values of Options. Its puzzles are small, and some have no solution.
	Texts func(*settings.Settings) []string
}
