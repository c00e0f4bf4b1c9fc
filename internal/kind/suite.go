package kind

import (
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
)

// A Role says what a user's command does with a puzzle. Its value is the flag that names the command.
type Role string

// The roles.
const (
	Encoder Role = "encoder" // An encoder prints a formula.
	Program Role = "program" // A program prints the contest's answer.
)

// A Suite is a set of puzzles that reveal the usual bugs of a user's command.
type Suite struct {
	// Options are the settings that choose among the puzzles.
	Options []settings.Option
	// Texts reads the values of Options, and returns the puzzles. An encoder's puzzles are small
	// enough to list every model. A program's puzzles keep the promises of the problem statement, and
	// are small enough for a plain backtracker in a scripting language.
	Texts func(*settings.Settings, Role) []string
}
