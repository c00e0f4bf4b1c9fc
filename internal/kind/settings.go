package kind

import "github.com/satpuzzle/satpuzzle/internal/base/settings"

// A kind describes its options, and receives their values, in the types of package settings.
type (
	Arity    = settings.Arity
	Option   = settings.Option
	Settings = settings.Settings
)

// The arities.
const (
	OneValue = settings.OneValue
	Switch   = settings.Switch
	Repeated = settings.Repeated
	Document = settings.Document
)

// NewSettings returns settings with no option set.
func NewSettings() *Settings { return settings.New() }

// FindOption looks an option up by its name.
func FindOption(options []Option, name string) (Option, bool) { return settings.Find(options, name) }
